import pytest
from hypothesis import given
from hypothesis import strategies as st

from namegen.data.capitals import ordinary_capitals
from namegen.data.shape import Shape, outline
from namegen.data.spelling import Casing, normalise

TOWNS = [
    *("McAllister", "McKinley Falls", "Stoke-on-Trent", "Henley-on-Thames", "Villa de la Cruz"),
    *("IJsbrand", "IJmuiden", "King's Lynn", "O'Brien", "Upper Ashford", "de la Mare", "Deal"),
    *("Macclesfield", "Machen", "MacDuff", "Denby Dale", "Ashby-de-la-Zouch", "Port AB"),
]


def shape_of(typed, casing=Casing.USUAL):
    return Shape.of({casing.lower(name): name for name in typed}, casing)


def test_a_lists_own_names_get_their_capitals_back():
    shape = shape_of(TOWNS)
    assert [shape.capitalise(name.lower()) for name in TOWNS] == TOWNS


@pytest.mark.parametrize(
    "name",
    [
        "McBride",
        "Ashton-on-Sea",
        "de la Vega",
        "IJssel",
        "Bishop's End",
        "O'Hara",
        "Macken",
        "Denton",
    ],
)
def test_new_names_follow_the_lists_capitals(name):
    assert shape_of(TOWNS).capitalise(name.lower()) == name


def test_later_words_stay_small_if_the_lists_do():
    shape = shape_of(["Homo sapiens", "Canis lupus", "Felis catus"])
    assert shape.capitalise("ursus major") == "Ursus major"


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_a_list_in_all_capitals_or_none_gets_ordinary_ones(case):
    assert shape_of(map(case, TOWNS)).capitalise("mcfoo-on-sea") == "Mcfoo-On-Sea"


@pytest.mark.parametrize("typed", [["İpek", "Işık"], ["İPEK", "IŞIK"]])
def test_turkish_capitals_keep_their_dots(typed):
    shape = shape_of(typed, Casing.TURKISH)
    assert [shape.capitalise(name) for name in ("inci", "ılgaz", "ali ince")] == [
        "İnci",
        "Ilgaz",
        "Ali İnce",
    ]


@given(st.text(max_size=12) | st.text("iıİIßǆmc-' σΣ\u0307", max_size=9), st.sampled_from(Casing))
def test_capitals_never_turn_a_name_into_another(text, casing):
    name = normalise(text, casing)
    for shown in (shape_of(TOWNS, casing).capitalise(name), ordinary_capitals(name, casing)):
        assert normalise(shown, casing) == name


@given(st.text("mcijdeab", min_size=1, max_size=8))
def test_the_short_cut_for_one_word_agrees_with_the_rules(name):
    shape = shape_of(TOWNS)
    assert shape.capitalise(name) == shape.capitals.apply(name, Casing.USUAL)


@pytest.mark.parametrize("name", ["Mary-Jane O'Neil", "Macy's", "İzmir", "Éowyn", "3m", "ßa"])
def test_format_1_puts_capitals_where_it_did(name):
    assert ordinary_capitals(normalise(name, Casing.DOTTED), Casing.DOTTED) == name


def test_joiners_stay_where_they_are_part_of_the_spelling():
    assert normalise("علی\u200cرضا", Casing.USUAL) == "علی\u200cرضا"


def test_an_outline_shows_words_and_marks_in_any_script():
    assert [outline(name) for name in ("st. mary's (2nd)", "राम कुमार")] == ["a. a'a (0a)", "a a"]


def test_a_shape_leaves_out_oddities_and_survives_saving():
    names = [f"{a}{b}x {b}{a}y" for a in "abcdefghij" for b in "klmnopqrstuvw"]
    shape = shape_of([*names, "q", "open (bracket of great length"])
    assert (shape.outlines, shape.lengths, shape.longest) == (["a a"], [7, 7, 7], 29)
    assert Shape.from_plain(shape.to_plain()) == shape
