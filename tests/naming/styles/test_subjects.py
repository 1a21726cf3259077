"""`about`, the subject that examples have of themselves, and the filter for hateful names."""

import itertools
import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import namegen
from namegen import NamegenError, SampleOptions
from namegen.bundled import VECTORS
from namegen.data.english import content_words
from namegen.data.rudeness import is_hateful, is_rude
from namegen.naming.styles import stock
from namegen.naming.styles.search import search_styles
from namegen.naming.styles.topic import topic_of
from namegen.naming.words.identities import is_an_identity
from namegen.naming.words.subjects import KINDS, places_of_words, subjects, subjects_by_name
from namegen.naming.words.vectors import vectors

LODGES = """
templates: ["The {mood} {emblem} {hall}"]
parts:
  mood: [Silent, Crimson, Hidden]
  emblem: [Key, Lantern, Candle]
  hall: [Lodge, Tower]
"""


def sample(num=40, **keys):
    return namegen.sample(num, seed=0, **keys)


def words_of(*names, kinds=KINDS):
    own = (subjects_by_name()[name].by_kind for name in names)
    return {word.lower() for by_kind in own for kind in kinds for word in by_kind[kind]}


def has_one_of(words, name):
    return any(word[:-1] in name.lower() for word in words)  # Its plural may differ at the end.


def test_every_subject_has_every_kind_and_no_rude_word():
    assert len(subjects()) >= 150
    assert all(set(subject.by_kind) == set(KINDS) for subject in subjects())
    words = {word for subject in subjects() for word in subject.words}
    assert [word for word in {*words, *vectors().words} if is_rude(word) or is_hateful(word)] == []
    assert VECTORS.stat().st_size <= 6_000_000


@pytest.mark.parametrize("style", ["venue/tavern", "group/guild", "item/weapon", "brand/startup"])
def test_every_name_is_on_the_subject_and_no_word_is_worn_out(style):
    names = sample(style=style, about="whaling, ice")
    assert [name for name in names if not has_one_of(words_of("whaling", "ice"), name)] == []
    uses = Counter(word for name in names for word in content_words(name))
    assert max(uses.values()) <= 6


def test_the_rest_of_a_name_suits_the_style_and_the_subject():
    names = sample(60, style="venue/cafe", about="ice")
    assert sum(bool(re.search("Bakery|Bistro|Caf|Coffee|Kitchen|Tea", n)) for n in names) >= 15
    assert not re.search("Camel|Monkey|Parrot", str(sample(300, style="venue/tavern", about="ice")))


def test_without_a_subject_a_style_keeps_to_its_own_words_and_loads_no_vectors():
    script = """import namegen
from namegen.naming.words.vectors import vectors
print(namegen.sample(2000, style="venue/tavern"))
print(namegen.sample(5, examples="Mocha,Latte,Espresso"))
print(vectors.cache_info().currsize)"""
    out = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert (re.search("Compiler|Harpoon", out), out[-2:]) == (None, "0\n")


def test_the_users_own_word_is_in_a_few_names():
    names = sample(style="venue/tavern", about="kumquats")
    assert 1 <= sum("Kumquat" in name for name in names) <= 6


def test_a_word_that_names_no_subject_is_placed_by_its_vector_and_its_neighbours():
    def words(text):
        return set(map(str.lower, itertools.chain(*topic_of(text, print).telling.values())))

    assert len(words("volleyball") & words_of("sport", "golf")) >= 15
    assert words("cheesemaking") == words("cheese")
    assert "embroidered" in words("knitting") < words("weaving")
    assert words("an ice cream") <= words_of("sweet")
    assert "guitar" in words("bass, drums") - words("trout")


def test_an_unknown_word_gets_near_spellings(base):
    notices = []
    base.grammar(SampleOptions(style="venue/tavern", about="whalling,ice"), notices.append)
    assert re.fullmatch(r'about: "whalling" is not known; did you mean .*whaling.*\?', notices[0])
    for text in ("whalling", "the", "fuck"):
        with pytest.raises(NamegenError, match=r"^about: ") as refusal:
            sample(style="venue/tavern", about=text)
        assert refusal.value.keys == ("about",)


def test_it_steers_only_words(namegen):
    assert "about cannot apply" in namegen("sample", "style=person/irish", "about=ice").err
    trades = words_of("sea", kinds=["people"])
    names = sample(5, template="{fantasy/dwarf} the {words/trade}", about="sea")
    assert {name.split()[-1].lower() for name in names} <= trades
    blend = sample(20, style="fantasy/dwarf,venue/tavern", about="sea")
    assert 6 <= sum(" " not in name for name in blend) <= 14


def test_a_pack_carries_it_and_passes_over_a_style_without_words(namegen):
    line = "export styles=venue/tavern,person/irish about=whaling format=tracery"
    outcome = namegen(*line.split())
    assert "person/irish: about cannot apply" in outcome.err
    assert {"venue/tavern", "person/irish"} <= json.loads(outcome.out).keys()
    assert "Harpooner" in outcome.out


def test_a_files_parts_take_their_own_kinds_unless_it_says_which():
    def column(text, index):
        Path("lodges.yaml").write_text(LODGES + text)
        return {name.split()[index].lower() for name in sample(style="lodges.yaml", about="ice")}

    assert column("", 1) - {"silent", "crimson", "hidden"} <= words_of("ice", kinds=["adjectives"])
    assert column("", 2) & words_of("ice", kinds=["things"])
    assert column("takes: {emblem: creatures}", 2) <= words_of("ice", kinds=["creatures"])
    assert column("takes: {emblem: creatures}", 3) == {"lodge", "tower"}
    with pytest.raises(NamegenError, match='line 7: "beasts" is no kind'):
        column("takes: {emblem: beasts}", 2)


def test_a_subjects_words_are_spelled_and_narrowed_as_the_part_is():
    Path("s.yaml").write_text(
        'templates: ["{first}ly {many}"]\ntakes: {first: stuff, many: creatures}\nparts:\n'
        '  first: {templates: [Mint, Salt], regex: ".*t"}\n  many: [Wolves, Bears]'
    )
    first, many = zip(*map(str.split, sample(style="s.yaml", about="ice")), strict=True)
    assert set(first) <= {"Mintly", "Saltly", "Frostly", "Sleetly"}
    assert {"Walruses", "Huskies"} <= set(many)


def test_a_brand_is_made_of_the_word_that_it_must_contain():
    names = sample(20, style="brand/startup", contains="log")
    assert sum(name.startswith("Log") or " Log" in name for name in names) >= 18


def test_a_judge_puts_joints_that_can_be_said_first():
    Path("s.yaml").write_text(
        'templates: ["{words/brand}{end}"]\njudge: brand/tech\nparts: {end: [ly, io, o, zqk, xjv]}'
    )
    assert not re.search("zqk|xjv", str(sample(12, style="s.yaml")))


@pytest.mark.parametrize(
    ("examples", "subject"),
    [
        ("Mocha, Latte, Espresso, Macchiato", "coffee"),
        ("Ash, Smokey, Pebble, Misty, Sterling", "grey"),
        ("Sons of the Drowned Moon, Order of the Last Tide, Circle of the Salt Crown", "sea"),
    ],
)
def test_examples_take_their_subject_from_themselves(namegen, examples, subject):
    outcome = namegen("sample", f"examples={examples}", "seed=0", "num=15")
    assert f"about {subject}" in outcome.err
    assert all(has_one_of(words_of(subject), name) for name in outcome.lines)
    namegen("inspect", f"examples={examples}", "format=yaml", "output=s.yaml")
    assert namegen("sample", "style=s.yaml", "seed=0", "num=15").out == outcome.out


@pytest.mark.parametrize(
    ("examples", "kind"), [("Ruby, Garnet, Opal, Jasper", "gem"), ("Willow, Hazel, Rowan", "tree")]
)
def test_first_names_that_are_all_words_of_one_kind_give_more_of_it(examples, kind):
    assert set(sample(10, examples=examples)) <= set(stock.word_list(f"words/{kind}").words)


def test_examples_outside_any_one_subject_are_placed_by_their_vectors():
    names = sample(10, examples="Fugue, Etude, Concerto, Minuet")
    assert sum(name.lower() in words_of("music", "jazz", "opera") for name in names) >= 7


@pytest.mark.parametrize(
    "name", ["Society of the Black Sun", "The White Order", "The Ironguard", "White-Knights"]
)
def test_a_hate_groups_name_is_known_as_a_whole_phrase(name):
    assert is_hateful(name)
    assert not any(map(is_hateful, ["The Black Sunflower", "The White Hart", "Sheila Orderly"]))


def test_no_style_or_pack_gives_one(namegen):
    Path("s.yaml").write_text(
        'templates: ["The {a} {b}"]\nparts: {a: [White, Iron, Red], b: [Order, Guard, Hart]}'
    )
    line = ["sample", "style=s.yaml", "num=9"]
    for keys in ([], ["curate=false"]):
        missing = set(namegen(*line, "allow_rude=true").lines) - set(namegen(*line, *keys).lines)
        assert missing == {"The White Order", "The White Guard", "The Iron Guard"}

    rules = json.loads(namegen("export", "styles=group/guild", "format=tracery").out)
    for rule in set(rules["group/guild"]):
        pieces = rule.split("#")
        pools = [rules[piece] if i % 2 else [piece] for i, piece in enumerate(pieces)]
        assert not any(is_hateful("".join(words)) for words in itertools.product(*pools))


@pytest.mark.parametrize(
    "word",
    [
        *("african", "Kurds", "native american", "African-Americans", "black people", "mormons"),
        *("women", "lesbian", "transgender", "autism", "deaf people", "leprosy", "diabetic"),
    ],
)
def test_a_word_for_a_group_of_people_is_refused_without_a_subject_of_its_own(base, word):
    with pytest.raises(NamegenError, match="no subject has been written") as error:
        base.sample(1, style="group/guild", about=word)
    assert "did you mean" not in str(error.value)


def test_the_refusal_points_to_that_peoples_styles(base):
    with pytest.raises(NamegenError, match="style=person/hungarian or style=place/hungary"):
        base.sample(1, style="venue/tavern", about="hungarian")


def test_no_such_word_has_a_vector_or_a_near_spelling(base):
    assert [word for word in vectors().words if is_an_identity(word)] == []
    with pytest.raises(NamegenError, match=r"did you mean jewish\?"):
        base.sample(1, style="venue/tavern", about="jewsh")
    assert search_styles("autistic") == search_styles("hmong") == []
    assert [style.about for style in search_styles("kurdish tavern")[:1]] == [""]


@pytest.mark.parametrize("word", ["muslim", "Jews", "japanese", "irish"])
def test_a_culture_gives_its_own_words_and_never_its_name(base, word):
    topic = topic_of(word, print)
    assert topic.centre is None and topic.typed == []
    own = {word.lower()[:4] for words in topic.fitting.values() for word in words}
    for name in base.sample(30, style="group/guild", about=word, seed=0):
        assert any(start in name.lower() for start in own), name


def test_no_other_word_leads_to_a_culture():
    cultural = {
        word for word, ((subject, _), *_) in places_of_words().items() if subject.is_a_culture
    }
    for term in ("terrorist", "greed", "immigration", "spices"):
        found = {w.lower() for words in topic_of(term, print).fitting.values() for w in words}
        assert found.isdisjoint(cultural)
