"""`namegen world`, and words that have a meaning."""

import csv
import functools
import io
import itertools
import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest
import tracery
from rapidfuzz.distance import Levenshtein

from namegen import NamegenError, SampleOptions
from namegen.data.english import demonym
from namegen.data.spelling import main_script
from namegen.files import write_new
from namegen.naming.styles.style_file import read_style
from namegen.naming.worlds.making import make_world
from namegen.naming.worlds.meanings import modifiers, table
from namegen.naming.worlds.people import People
from namegen.naming.worlds.sounds import Sounds, is_taken

from support import made_up

ORCS = "Grishka,Morzug,Ugthar,Skarn,Drogga"
PLACES = ["town", "river", "mountain", "forest", "lake", "island", "realm"]
PARTS = ["person", "woman", "man", "family", *PLACES, "god"]
SMALL = """\
offers: [river, town]
demonyms: [town]
roots: {black: grod, white: esmo, river: nik, town: ria}
parts:
  river: ["{colour}{water}"]
  town: ["{colour}{settlement}"]
  colour: {meanings: [black, white]}
  water: {meanings: [river]}
  settlement: {meanings: [town]}
  founder: {templates: [Morzug], means: "{}'s"}
  crossing: ["{founder} {water}"]
"""


@functools.cache
def world_of(examples, seed=1):
    return make_world(People(examples.split(",")), None, None, seed, print)


def style_in(text):
    Path("read.yaml").write_text(text, encoding="utf-8")
    return read_style(Path("read.yaml"), print)


def explained(base, text, num, **keys):
    Path("w.yaml").write_text(text, encoding="utf-8")
    batches = base.stream_explained(SampleOptions(num, 0, style="w.yaml", **keys))
    return [entry for batch in batches for entry in batch]


def meanings(base, text, num, **keys):
    return {entry.name: entry.meaning for entry in explained(base, text, num, **keys)}


def test_a_name_means_what_its_roots_do_and_follows_a_changed_root(base):
    assert meanings(base, SMALL, 2) == {"Grodnik": "black river", "Esmonik": "white river"}
    changed = SMALL.replace("river: nik", "river: ash")
    assert meanings(base, changed, 2) == {"Grodash": "black river", "Esmoash": "white river"}
    assert meanings(base, SMALL, 1, part="crossing") == {"Morzug Nik": "Morzug's river"}


def test_a_noun_that_comes_first_is_still_last_in_english(base):
    text = "word_order: noun-first\n" + SMALL.replace("{colour}{water}", "{water}{colour}")
    assert meanings(base, text, 2)["Nikgrod"] == "black river"


def test_only_a_terminal_and_json_get_meanings(namegen, monkeypatch):
    Path("w.yaml").write_text(SMALL)
    line = "sample", "style=w.yaml", "part=town", "prefix=e", "num=1"
    assert namegen(*line).lines == ["Esmoria"]
    found = json.loads(namegen(*line, "format=json").out)
    assert (found["meaning"], found["demonym"]) == ("white town", "Esmorian")
    river = json.loads(namegen("score", "style=w.yaml", "name=Grodnik", "format=json").out)
    assert river["meaning"] == "black river" and "demonym" not in river
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    assert namegen(*line).lines == ["Esmoria (white town; Esmorian)"]


@pytest.mark.parametrize(
    ("change", "keys", "message"),
    [
        (("", ""), {"part": "sea"}, '"sea" is no part; choose from river, town$'),
        (("river: nik, ", ""), {}, 'line 8: "river" has no root'),
        (("river: nik", "river: "), {}, 'line 3: "river" has no root'),
        (("[river, town]", "[river, sea]"), {}, 'line 1: "sea" is no part'),
        (("[Morzug]", '["Old {colour}"]'), {}, "line 10: means is for a part of single words"),
        (("", ""), {"part": "town", "examples": ["Ann", "Bo"]}, "only a style file with parts"),
    ],
)
def test_mistakes_are_named(base, change, keys, message):
    with pytest.raises(NamegenError, match=message):
        explained(base, SMALL.replace(*change), 1, **keys)


def test_part_works_for_any_style_file(base):
    assert sorted(meanings(base, 'templates: "Old {x}"\nparts: {x: [Ash, Elm]}', 2, part="x")) == [
        "Ash",
        "Elm",
    ]
    assert base.sample(1, style="venue/tavern", part="creature")
    with pytest.raises(NamegenError, match="only a style file with parts"):
        base.sample(1, style="fantasy/dwarf", part="river")


DEMONYMS = """Esmoria:Esmorian Drogga:Droggan Maimani:Maimanian Karan:Karanese Grodnik:Grodnikan
Hrogash:Hrogashi Stargil:Stargilian Quenny:Quennian Dikaros:Dikarian Samo:Samoan Norland:Norlander
Saramiah:Saramian Ylänä:Ylänan Domitaliya:Domitalian"""


@pytest.mark.parametrize("pair", DEMONYMS.split())
def test_demonyms(pair):
    place, people = pair.split(":")
    assert demonym(place) == people


@pytest.mark.parametrize(
    ("place", "people"), [("Tora", "Toran"), ("Sema", "Semaite"), ("מרים", None)]
)
def test_a_demonym_is_not_rude_or_without_vowels(base, monkeypatch, place, people):
    monkeypatch.setattr("namegen.naming.grammar.grammar.is_rude", lambda word: word == "Seman")
    text = f"offers: [town]\ndemonyms: [town]\nparts: {{town: [{place}]}}"
    assert explained(base, text, 1, allow_rude=True)[0].demonym == people


def test_a_template_does_not_double_the_vowels_before_ian(base):
    text = 'templates: "{x}ian"\nparts: {x: [Esmoria, Maimani, Karn]}'
    assert sorted(meanings(base, text, 3)) == ["Esmorian", "Karnian", "Maimanian"]


def test_the_command_writes_a_world_and_overwrites_nothing(namegen, monkeypatch):
    monkeypatch.setattr("namegen.cli.world.make_world", lambda *_: world_of(ORCS))
    made = namegen("world", f"examples={ORCS}", "seed=1", "output=orcs.yaml")
    assert [line.split()[0] for line in made.lines[2:]] == PARTS
    assert Path("orcs.yaml").read_text("utf-8") == world_of(ORCS)
    Path("orcs.yaml").write_text("mine")
    again = namegen("world", f"examples={ORCS}", "output=orcs.yaml")
    assert again.status == 2 and "exists already" in again.err
    assert Path("orcs.yaml").read_text() == "mine" and not write_new(Path("orcs.yaml"), b"")
    Path("world.yaml").write_text("mine")
    monkeypatch.setattr("namegen.cli.world._preview", lambda *_: None)
    assert "wrote world-2.yaml" in namegen("world", f"examples={ORCS}").err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "give one of examples="),
        (f"examples={ORCS} style=place/finland", "give one of examples="),
        (f"examples={ORCS} output=orcs.txt", "end its name in .yaml"),
        (f"examples={ORCS} about=xqzzy", "is not known"),
        ("examples=R2-D2,RX-78", "too few different sounds"),
        ("examples=李明,王芳,张伟", "script that the base lacks"),
    ],
)
def test_bad_requests_write_nothing(namegen, line, message):
    done = namegen("world", *line.split())
    assert done.status == 2 and message in done.err and not list(Path().iterdir())


def test_roots_are_short_and_easy_to_tell_apart():
    world = style_in(world_of(ORCS))
    assert world.examples == ORCS.split(",") and world.offers == PARTS
    assert 120 <= len(world.roots) <= 160 and max(map(len, world.roots.values())) <= 5
    pairs = itertools.combinations(world.roots.values(), 2)
    assert min(itertools.starmap(Levenshtein.distance, pairs)) >= 2
    assert max(Counter(root[:3] for root in world.roots.values()).values()) <= 2


@pytest.mark.parametrize("part", ["lake", "realm"])
def test_every_place_shows_its_roots_and_is_no_known_word(base, part):
    roots, found = style_in(world_of(ORCS)).roots, explained(base, world_of(ORCS), 500, part=part)
    assert len({entry.name for entry in found}) == 500
    assert not any(is_taken(word) for e in found for word in e.name.lower().split() if word[5:])
    assert 1 <= sum(entry.meaning is None for entry in found[:20]) <= 8
    for entry in found:
        assert all(
            roots.get(word, word[:-2].lower()) in entry.name.lower()
            for word in (entry.meaning or "").split()
        )
        assert bool(entry.demonym) == (part == "realm")


def test_words_everyday_names_and_rude_names_are_taken():
    assert all(map(is_taken, ["bernie", "berger", "hammers", "mordor", "grodshit"]))
    assert not is_taken("grodnuk")


def test_a_joint_needs_letters_that_the_names_have_together():
    names = [*made_up(200), "gornak", "barnel"]
    sounds = next(
        s
        for s in (Sounds(names, "", Random(seed), 0) for seed in range(20))
        if not (s.joint or s.is_noun_first)
    )
    assert sounds.can_be_said("kor", "nel") and not sounds.can_be_said("kod", "kel")
    assert sounds.can_be_said("ber", "nie") and not sounds.can_join("ber", "nie")


def test_a_first_name_is_no_root():
    sounds = Sounds(
        [f"{start}{end}" for start in ("joel", "koel") for end in made_up(40)], "'", Random(0), 1
    )
    assert "koel" in sounds.words + sounds.nouns and "joel" not in sounds.words + sounds.nouns


def test_worlds_differ_in_word_order_and_joints():
    each = [Sounds(made_up(60), "", Random(seed), 0) for seed in range(12)]
    assert len({(sounds.is_noun_first, sounds.joint) for sounds in each}) >= 4


def test_meanings_suit_their_kind_and_follow_a_subject():
    usual, icy = modifiers(None, Random(0), print), modifiers("ice,whaling", Random(0), print)
    assert "lake" not in usual.get("barren", ()) and "mountain" not in usual.get("swift", ())
    assert "wolf" in usual and "whale" not in usual
    assert {"ice", "whale"} <= icy.keys() and "horse" not in icy
    world = style_in(world_of(ORCS))
    assert "steep" not in world.parts["lake-modifier"].meanings


def test_places_need_no_model(base):
    Path("w.yaml").write_text(world_of(ORCS))
    for part in PLACES:
        templates = base.grammar(SampleOptions(style="w.yaml", part=part)).templates
        assert all(slot.is_listed for template, _ in templates for slot in template.slots)


def test_women_and_men_end_differently(base):
    women, men = (meanings(base, world_of(ORCS), 10, part=part) for part in ("woman", "man"))
    assert {name[-1] for name in women}.isdisjoint(name[-1] for name in men)


@pytest.mark.parametrize(
    ("examples", "woman", "man"),
    [
        ("Rhys ap Owain,Ieuan ap Hywel", "ferch {father}", "ap {father}"),
        ("Grishka gra-Bol,Morzug gro-Khar", "gra-{father}", "gro-{father}"),
        ("Sigrun Ketilsdóttir,Hrolf Ulfsson", "{father}sdóttir", "{father}sson"),
        ("Thrain Ironfoot,Dagna Stonehelm", "{family}", "{family}"),
    ],
)
def test_families_are_as_in_the_examples(examples, woman, man):
    parts = People(examples.split(",")).parts(made_up(50))
    assert parts["woman"].templates[0].text == f"{{given-woman}} {woman}"
    assert parts["man"].templates[0].text == f"{{given-man}} {man}"


def test_given_women_and_men_are_used():
    parts = People(women=["Ysmeri", "Olvenna"], men=["Korvath"]).parts(made_up(50))
    assert parts["given-woman"].examples == ["Ysmeri", "Olvenna"]
    assert parts["given-man"].examples == ["Korvath"]


def test_another_script_with_patronymics(base):
    text = world_of("Ярослав Игоревич,Добрыня Олегович,Любава Борисовна,Ратибор Святославович")
    (town,), (woman,) = (explained(base, text, 1, part=part) for part in ("town", "woman"))
    assert main_script([town.name]) == "CYRILLIC" and town.demonym.isascii()
    assert re.fullmatch(r"\w+ (\w+)[ое]вна", woman.name)[1] == woman.meaning.split()[-1]


def test_a_run_can_stand_in(namegen, trained, monkeypatch):
    monkeypatch.setattr("namegen.naming.worlds.making.DRAWS", 200)
    monkeypatch.setattr("namegen.cli.world._preview", lambda *_: None)
    assert namegen("world", f"style={trained}", "seed=1").status == 0
    assert len(style_in(Path("world.yaml").read_text("utf-8")).examples) == 25


def test_no_three_endings_cover_half_of_a_worlds_towns(base):
    towns = explained(base, world_of(ORCS), 200, part="town")
    for ends in ([town.name[-3:] for town in towns], [town.name[:3] for town in towns]):
        assert sum(count for _, count in Counter(ends).most_common(3)) <= 100
    meanings = [town.meaning.split() for town in towns if town.meaning]
    assert any(words[0][0].isupper() for words in meanings)  # After a founder.
    assert {words[-1] for words in meanings} <= set(table()["nouns"]["town"])
    assert max(len(town.name) for town in towns if town.meaning and town.name.isalpha()) <= 9


def test_a_desert_has_no_ice():
    assert {"ice", "snow", "winter"}.isdisjoint(modifiers("desert", Random(0), print))


def test_in_a_pack_women_and_men_have_different_fathers(namegen):
    Path("w.yaml").write_text(world_of("Wennet ap Odrin,Garrod ap Edrec,Tavrish ap Ulmer"), "utf-8")
    pools = json.loads(namegen("export", "styles=w.yaml", "num=10", "seed=1").out)
    women, men = ([entry["name"].split()[-1] for entry in pools[part]] for part in ("woman", "man"))
    assert sum(hers == his for hers, his in zip(women, men, strict=True)) <= 1


def test_export_keeps_the_parts_apart(namegen):
    Path("w.yaml").write_text(SMALL)

    def export(form, styles="w.yaml"):
        return namegen("export", f"styles={styles}", "num=2", "sort=alphabetical", form).out

    assert json.loads(export("format=json"))["town"][0] == {
        "name": "Esmoria",
        "meaning": "white town",
        "demonym": "Esmorian",
    }
    rows = list(csv.reader(io.StringIO(export("format=csv", "w.yaml,venue/tavern"))))
    assert rows[:2] == [
        ["name", "category", "meaning", "demonym"],
        ["Esmonik", "w/river", "white river", ""],
    ]
    markdown = export("format=markdown")
    assert "| Grodnik | black river |" in markdown and "## Roots" in markdown
    assert "| nik | river |" in markdown
    grammar = tracery.Grammar(json.loads(export("format=tracery")))
    assert {grammar.flatten("#river#") for _ in range(40)} == {"Grodnik", "Esmonik"}
