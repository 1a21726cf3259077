"""The final check decides alike for a search, a joined template, listed words and a pack."""

import itertools
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import OSA, Levenshtein

import namegen
from namegen import NamegenError, SampleOptions, TooFewNames
from namegen.data.english import content_words
from namegen.data.spelling import Casing
from namegen.naming.constraints.avoid import LONG_NAME, NearNames
from namegen.naming.grammar.slots import Invented, Words

from fake import drawn, joined, offered, request_of, source_of
from support import made_up

TAVERNS = ["The Prancing Pony", "The Green Dragon", "The Drunken Sailor", "The Rusty Anchor"]


@pytest.fixture(params=["listed", "invented"])
def every(request):
    """All the names of a template, whose first slot is of either kind."""

    def names(template, first, *others, **options):
        slot = first if request.param == "listed" else source_of([word.lower() for word in first])
        keys = {"num": 50, "curate": False, "allow_rude": False, "capitalize": True} | options
        return set(joined(template, slot, *others, **keys))

    return names


def test_a_word_does_not_come_twice_even_as_a_stem(every):
    assert every("{a} {b}", ["Gold", "Elm"], ["Golden", "Elm"]) == {"Gold Elm", "Elm Golden"}
    assert every("{a} Rest", ["Rest", "Inn"]) == {"Inn Rest"}


def test_no_letter_comes_three_times_where_parts_meet(every):
    assert every("{a}{b}", ["Trogg", "Zug"], ["gar"]) == {"Zuggar"}
    assert every("{a}ly", ["Bell", "Dor"]) == {"Dorly"}
    assert every("{a}{b}", ["Brrrogg"], ["gar", "ak"]) == {"Brrroggak"}


def test_a_blocklist_too_long_to_steer_by_still_holds(every):
    filler = ["".join(letters) for letters in itertools.permutations("dornva", 3)]
    filler = [word for word in filler if word not in "dorn vale"]
    assert every("{a} {b}", ["Dorn", "Vale"], ["Mill"], blocklist=[*filler, "dorn mill"]) == {
        "Vale Mill"
    }


def test_names_to_avoid_are_whole_names(every):
    assert every("{a} {b}", ["Dorn", "Vale"], ["Mill"], avoid=["Dorn Hill"]) == {"Vale Mill"}


def test_a_or_an_suits_the_word(every):
    assert every("A {a}", ["Owl", "Fox"]) == {"An Owl", "A Fox"}


def test_without_capitals_the_fixed_text_and_listed_words_have_none_either(every):
    assert every("The {a} {b}", ["Dorn"], ["Mill"], capitalize=False) == {"the dorn mill"}


def test_contains_ignores_capitals(every):
    assert every("{a} {b}", ["Dorn"], ["Mill", "Vale"], contains="Mi") == {"Dorn Mill"}


def test_alliteration_is_of_the_first_and_last_main_words(every):
    first, last = ["Dorn", "Émer"], ["Dale", "Elm", "Thorn"]
    assert every("The {a} of the {b}", first, last, alliterate=True) == {
        *("The Dorn of the Dale", "The Émer of the Elm")
    }
    assert every("{a}{b}", ["Raven"], ["rock", "vale"], alliterate=True) == {"Ravenrock"}


def test_a_list_of_several_words_alliterates_too_and_single_words_cannot():
    source = source_of(["dorn dale", "dorn vale", "dorn"])
    assert offered(source, alliterate=True, curate=False) == {"dorn dale"}
    with pytest.raises(NamegenError, match="alliterate=true: these names are single words"):
        namegen.sample(style="fantasy/orc", alliterate=True)


@pytest.mark.parametrize(("style", "least"), [("venue/tavern", 8), ("person/german", 6)])
def test_the_shared_letter_varies(namegen, style, least):
    names = namegen("sample", f"style={style}", "alliterate=true", "seed=0").lines
    initials = [(name.removeprefix("The ")[0], name.split()[-1][0]) for name in names]
    assert all(first == last for first, last in initials) and len(set(initials)) >= least


@pytest.mark.parametrize("symbols", [["1", "2", "3"], ["A", "B", "C"]])
def test_digits_and_single_letters_may_repeat(symbols):
    assert len(joined("{d}{d}{d}", symbols, symbols, symbols, num=30)) == 27


@pytest.mark.parametrize(
    ("template", "name"),
    [("{a}{b}", "Highgrukh"), ("{a}-{b}", "High-Grukh"), ("{a} Mc{b}", "High McGrukh")],
)
def test_an_invented_part_has_no_capital_inside_a_word(template, name):
    assert joined(template, ["High"], source_of(["grukh"]), num=1, capitalize=True) == [name]


def test_capitals_that_the_user_has_kept_stay_inside_a_word():
    source = source_of(["Grukh"])
    object.__setattr__(source.shape, "casing", Casing.KEPT)
    assert joined("{a}{b}", ["High"], source, num=1, capitalize=True) == ["HighGrukh"]
    shouted = Words(["OAK"], may_lose_capital=True)
    assert joined("{a}{b}", ["RED"], shouted, num=1, capitalize=True) == ["REDOAK"]


def test_a_slot_has_its_own_exclude():
    slot = Invented([(source_of(["dorn", "vale"]), 1.0)], exclude="r")
    assert joined("Sir {a}", slot, num=2, curate=False, regex="sir (dorn|vale)") == ["sir vale"]


def test_names_of_words_keep_their_distance_from_the_examples():
    names = namegen.sample(200, examples=TAVERNS, min_distance=8, seed=0)
    pairs = itertools.product(map(str.lower, names), map(str.lower, TAVERNS))
    assert min(itertools.starmap(Levenshtein.distance, pairs)) == 8


def test_an_example_is_not_new():
    keys = {"examples": TAVERNS, "regex": "the green dragon", "words": True}
    assert namegen.sample(1, novel=False, **keys) == ["The Green Dragon"]
    with pytest.raises(TooFewNames, match="novel=false") as few:
        namegen.sample(1, **keys)
    assert few.value.remedies == {"novel": "false"}


def test_nor_does_a_tracery_pack_give_one_back(namegen):
    rules = json.loads(namegen("export", f"examples={','.join(TAVERNS)}", "format=tracery").out)
    for rule in set(rules["names"]):
        pools = [rules.get(piece, [piece]) for piece in rule.split("#")]
        assert set(map("".join, itertools.product(*pools))).isdisjoint(TAVERNS)


def test_a_file_of_examples_in_words_is_like_giving_them():
    Path("own.yaml").write_text(f"examples: {TAVERNS}")
    assert namegen.sample(style="own.yaml", seed=1) == namegen.sample(examples=TAVERNS, seed=1)


@pytest.mark.parametrize(
    "key", ["avoid=Ann,Bo", "cast=true", "like=Heron", "syllables=4", "alliterate=true"]
)
def test_tracery_cannot_promise_what_holds_for_a_whole_name(namegen, key):
    outcome = namegen("export", "styles=venue/tavern", "num=5", "format=tracery", key)
    assert f"{key.partition('=')[0]} holds for whole names" in outcome.err
    assert not any("#" in name for name in json.loads(outcome.out)["venue/tavern"])


def test_a_prefix_that_fits_no_name_is_tried_after_the_article():
    assert all(n.startswith("The S") for n in namegen.sample(style="venue/tavern", prefix="s"))
    assert joined("The {a}", ["Tin", "Oak"], num=2, prefix="t") != ["the tin"]
    assert joined("A {a}", ["Tin", "Oak"], num=2, prefix="o") == ["an oak"]
    assert joined("The {a}", source_of(["dorn", "vale"]), num=1, prefix="v") == ["the vale"]


def test_a_list_that_like_has_emptied_blames_no_length():
    with pytest.raises(TooFewNames, match=r"no other name qualifies; try loosening suffix or like"):
        namegen.sample(examples="Anna,Bertha,Clara", real=True, like="Klara", suffix="ra")


def test_like_narrows_listed_parts():
    first = ["Kalomen", "Vesda", *made_up(30, 0, "bdk", ["u"])]
    names = joined("{a} {b}", Words(first, is_real=True), ["Mill"], num=30, like="Kalorin Mall")
    assert "kalomen mill" in names and "vesda mill" not in names
    assert joined("{a}", Words(first, is_real=True), num=30, like="Kalorin") == ["kalomen"]


def test_like_keeps_to_the_sex_of_a_listed_name_and_says_when_few_are_alike(base):
    notices, options = [], SampleOptions(style="person/nigerian", like="Aliyu Lawal", seed=0)
    names = [name for batch in base.stream(options, notices.append) for name in batch]
    men = base.sample(2500, style="person/nigerian-male")
    assert {name.split()[0] for name in names} <= {name.split()[0] for name in men}
    assert 'few listed names are like "Aliyu"' in notices[0] and "Aliyu Lawal" not in names


texts = st.text("abcde", min_size=2, max_size=8).filter(content_words)


@given(st.lists(texts, max_size=20), texts)
def test_the_quick_search_for_near_names_finds_what_the_plain_one_does(names, name):
    most = [2 if min(len(name), len(other)) >= LONG_NAME else 1 for other in names]
    plain = [i for i, other in enumerate(names) if OSA.distance(name, other) <= most[i]]
    assert sorted(NearNames(names).near(name)) == plain
    assert NearNames(["xy" + name + "abcd"]).near(name + "abcd") == [0]


def test_the_name_to_echo_is_not_given_back():
    assert joined("{a} {b}", ["Red", "Old"], ["Fox"], num=5, like="Red Fox") == ["old fox"]


def test_in_plain_letters_a_name_is_still_known_or_rude_by_its_own_spelling():
    keys = {"ascii": True, "curate": False, "allow_rude": False}
    assert offered(source_of(["þóra", "æsa"], known=["þóra"]), **keys) == {"aesa"}
    assert offered(source_of(["сука", "вера"]), **keys) == {"vera"}


def test_in_plain_letters_so_are_the_blocked_words():
    assert offered(source_of(["þóra", "æsa"]), ascii=True, curate=False, blocklist=["þó"]) == {
        "aesa"
    }


def test_names_get_no_plural_and_real_ones_no_article_either():
    assert joined("{a}s", source_of(["wolf"]), num=1) == ["wolfs"]
    assert joined("Juan a {a}", Words(["Ana"], is_real=True), num=1) == ["juan a ana"]


def test_a_template_of_turkish_parts_keeps_their_dotless_i():
    names = ["Işık", "Ilgın", "İpek", "Çağrı"]
    assert set(joined("{a}!", names, num=4, prefix="I")) == {"ışık!", "ılgın!"}


def test_a_notice_is_given_once():
    notices = []
    request = request_of(notices)
    request.notify("x")
    request.for_slot().notify("x")
    assert notices == ["x"]


def test_a_cast_takes_no_names_from_after_curation_was_loosened_if_it_has_enough():
    good, notices = made_up(150), []
    source = source_of(good + [f"{name}-x" for name in made_up(400)], good)
    cast = drawn(source, notices, num=12, cast=True, temperature=1)
    assert notices == [] and set(cast) <= set(good)
