"""Names made of real words: grammar, constraints, variety, and lists of English words."""

import itertools
import math
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import namegen
from namegen import NameGenerator, NamegenError, SampleOptions, TooFewNames
from namegen.data import english
from namegen.data.english import lexicon
from namegen.naming.grammar.fill import fill
from namegen.naming.grammar.slots import Words
from namegen.naming.grammar.template import Template
from namegen.naming.styles import stock
from namegen.naming.styles.induce import induce
from namegen.naming.styles.style import as_yaml

from fake import joined, request_of

TAVERNS = [
    *("The Drunken Badger", "The Copper Kettle", "The Owl and Anchor", "The Cooper's Rest"),
    *("The Three Bells", "The Laughing Hare", "The Broken Drum", "The White Stag"),
    *("The Jolly Friar", "The Crooked Chimney"),
]
OF_WORDS = """venue/tavern venue/shop venue/cafe vessel/sailing-ship vessel/pirate-ship group/guild
group/gang group/band item/weapon item/potion item/spell title/epithet title/quest title/book
fantasy/town fantasy/region fantasy/surname scifi/corporation scifi/handle scifi/station
fantasy/starships music/bands codename/intelligence codename/military-operations""".split()  # noqa: SIM905


def every_name(text, *lists, common=False, **options):
    template = Template(
        text.split("{}"), [Words(words, may_lose_capital=common) for words in lists]
    )
    names = []
    with pytest.raises(TooFewNames):
        for batch in fill(
            [(template, 1.0)], request_of(num=10**5, **{"capitalize": True} | options)
        ):
            names += [name.text for name in batch]
    assert len(set(names)) == len(names)
    return set(names)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A {}", "An Owl, A Unicorn, An Hour, A Wolf, A Fisherman, A Fox, A Pony, A Sheep"),
        ("{}s", "Owls, Unicorns, Hours, Wolves, Fishermen, Foxes, Ponies, Sheep"),
        ("{}s' X", "Owls', Unicorns', Hours', Wolves', Fishermen's, Foxes', Ponies', Sheep's"),
        ("{}'s X", "Owl's, Unicorn's, Hour's, Wolf's, Fisherman's, Fox's, Pony's, Sheep's"),
        ("Sea{}", "Seaowl, Seaunicorn, Seahour, Seawolf, Seafisherman, Seafox, Seapony, Seasheep"),
    ],
)
def test_articles_plurals_possessives_and_capitals_are_right(text, expected):
    words = ["Owl", "Unicorn", "Hour", "Wolf", "Fisherman", "Fox", "Pony", "Sheep"]
    names = {name.removesuffix(" X") for name in every_name(text, words, common=True)}
    assert names == set(expected.split(", "))


def test_plurals_with_a_catch():
    one = "Ox Shaman Monarch Fishwife Day Mastiff Whelk Cutlass Goose Mongoose Man of War"
    many = (
        "Oxen Shamans Monarchs Fishwives Days Mastiffs Whelks Cutlasses Geese Mongooses Men of War"
    )
    assert list(map(english.plural, one.split(" ", 10))) == many.split(" ", 10)


def test_no_word_comes_twice_and_no_letter_three_times():
    assert every_name("{} {}", ["Gold", "Raven"], ["Golden", "Raven", "Elm"]) == {
        *("Gold Raven", "Gold Elm", "Raven Golden", "Raven Elm")
    }
    assert every_name("{} Rest", ["Rest", "Inn"]) == {"Inn Rest"}
    assert every_name("{}{}", ["Moss"], ["stone", "vale"]) == {"Mossvale"}


def test_rudeness_is_judged_on_the_whole_name():
    assert every_name("{}{}", ["Sh", "Bl"], ["it"]) == {"Blit"}
    assert every_name("{}{}", ["Sh", "Bl"], ["it"], allow_rude=True) == {"Blit", "Shit"}


words = st.lists(st.text("abc", min_size=1, max_size=2), min_size=1, max_size=5, unique=True)


@given(
    st.tuples(words, words, words),
    st.sampled_from(
        [{}, {"prefix": "a"}, {"suffix": "-b"}, {"contains": "c b"}, {"exclude": "ab"}]
    ),
    st.sampled_from([{}, {"max_length": 6}, {"min_length": 7}, {"regex": "[^b]*b[^b]*"}]),
)
def test_the_names_that_qualify_are_those_that_a_plain_search_finds(lists, text, other):
    lists, asked = [[f"{word}{i}" for word in some] for i, some in enumerate(lists)], text | other
    lists[2] = [word[-1] + word[:-1] for word in lists[2]]
    asked |= {key: asked[key] + 3 for key in ("min_length", "max_length") if key in asked}
    plain = {
        name
        for name in itertools.starmap("{} {}-{}".format, itertools.product(*lists))
        if name.startswith(asked.get("prefix", ""))
        and name.endswith(asked.get("suffix", ""))
        and asked.get("contains", "") in name
        and not re.search(asked.get("exclude", "$^"), name)
        and re.fullmatch(asked.get("regex", ".*"), name)
        and asked.get("min_length", 0) <= len(name) <= asked.get("max_length", 99)
    }
    assert every_name("{} {}-{}", *lists, **asked) == plain


def test_a_seed_gives_the_same_names_whatever_num_is():
    few, many = (namegen.sample(num, style="venue/tavern", seed=3) for num in (10, 200))
    assert few == many[:10] != namegen.sample(10, style="venue/tavern", seed=4)


def test_without_unique_a_small_style_goes_round_again():
    assert len(namegen.sample(30, style="words/number", unique=False)) == 30


def test_like_keeps_a_word():
    names = namegen.sample(10, style="venue/tavern", like="The Weary Heron", seed=0)
    assert all(re.search("Weary|Heron", name) for name in names) and "The Weary Heron" not in names


@pytest.mark.parametrize("style", OF_WORDS)
def test_a_style_of_words_has_two_thousand(style):
    names = namegen.sample(2000, style=style, seed=0)
    assert len(set(names)) == 2000


def test_an_id_that_is_also_a_list_of_the_base_scores_any_name(base):
    for style in ("music/bands", "music/bands:2,fantasy/starships"):
        assert -math.inf < base.score(["Endurance"], style=style)[0] < 0
    assert len(base.sample(5, style="music/bands,fantasy/orc")) == 5


def test_a_style_of_words_scores_any_name(base):
    own, stranger = base.assess(["The Prancing Goose", "Xqzhk Vvrt"], style="venue/tavern")
    assert own.logprob / len(own.name) > stranger.logprob / len(stranger.name)


def test_french_streets_have_their_rue():
    assert sum(n.startswith("Rue ") for n in namegen.sample(style="street/french", seed=0)) >= 12


def test_the_lexicon_has_the_words_of_our_lists():
    assert all(word.lower() in lexicon() for word in stock.word_list("words/bird").words)
    assert "bird" in lexicon()["badger"].naming and "bird" in lexicon()["wombat"].naming


def is_all_words(name):
    known = lexicon()
    return all(
        word in known or known.keys() & english.singulars(word)
        for word in english.content_words(name)
    )


def test_a_list_of_english_words_gets_real_words_and_says_so(base):
    notices, options = [], SampleOptions(num=300, examples=TAVERNS, seed=0)
    names = [name for batch in base.stream(options, notices.append) for name in batch]
    own = set(english.content_words(" ".join(TAVERNS)))
    assert notices[0].startswith('read as: "The", an adjective, a noun') and not set(names) & set(
        TAVERNS
    )
    assert all(name.startswith("The ") and is_all_words(name) for name in names)
    assert sum(not own.issuperset(english.content_words(name)) for name in names) > 200
    assert base.sample(1, examples=TAVERNS, contains="weary heron") == ["The Weary Heron"]


@pytest.mark.parametrize("off", [{"words": False}, {"curate": False}])
def test_real_words_can_be_turned_off(off):
    assert all(map(is_all_words, namegen.sample(examples=TAVERNS, seed=0)))
    assert not all(map(is_all_words, namegen.sample(examples=TAVERNS, seed=0, **off)))


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_new_words_have_the_capitals_of_the_examples(case):
    names = namegen.sample(examples=list(map(case, TAVERNS[:2] + TAVERNS[5:])), seed=0)
    assert names == list(map(case, names))


def test_a_word_is_an_adjective_before_a_noun_and_a_noun_at_the_end():
    before, after = (as_yaml(induce([name]).style) for name in ("Emerald Fox", "Red Emerald"))
    assert "{words/colour}" in before and "{words/gem}" not in before and "{words/gem}" in after


def test_a_plural_stays_a_plural():
    names = namegen.sample(examples=["The Red Foxes", "The Grey Wolves"], seed=0)
    assert sum(name.endswith("s") for name in names) >= 15


def test_a_word_is_not_used_again_while_there_are_others():
    first, last = ([f"{stem}{i}" for i in range(30)] for stem in "pq")
    names = joined("{a} {b}", first, last, num=15)
    assert len(set(" ".join(names).split())) == 30


def test_joined_words_and_recurring_ones_are_learned():
    towns = namegen.sample(examples=["Ravenhollow", "Stormhaven", "Oakvale", "Mistwood"], seed=0)
    ends = tuple(word.lower() for word in stock.word_list("words/settlement").words)
    assert all(name.istitle() and name.endswith(ends) for name in towns)
    ships = ["HMS Valiant", "HMS Falcon", "HMS Victory", "HMS Swift"]
    assert all(name.startswith("HMS ") for name in namegen.sample(examples=ships))


@pytest.mark.parametrize(
    "names", ["Ysmeri,Olvenna,Tessaly", "Mary,Alice,Emma", "John Smith,Bill Baker,Mark Hill"]
)
def test_other_lists_have_no_words(names):
    with pytest.raises(NamegenError, match="words=true: these names are not made of English"):
        namegen.sample(examples=names, words=True)


def test_a_run_on_phrases_gives_real_words_and_its_own_scores():
    namegen.train(TAVERNS, "fast", ["train.steps=2", "train.pictures=false"]).save("run.pt")
    names = NameGenerator.load("run.pt").sample(seed=0)
    run = NameGenerator.load("run.pt")
    assert run.sample(seed=0) == names and all(map(is_all_words, names))
    assert run.sample(seed=0, words=False, curate=False) != names
    (drawn,) = next(run.stream_scored(SampleOptions(num=1, seed=0)))
    assert drawn.logprob == pytest.approx(run.score(drawn.name)[0])


def test_a_large_cast_is_not_refused_for_its_spare_candidates(base):
    base.stream(SampleOptions(4000, style="venue/tavern", cast=True)).close()
    with pytest.raises(NamegenError, match="at most 5,000"):
        SampleOptions(5001, cast=True)
