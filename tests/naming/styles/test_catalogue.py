"""The styles on offer, and the search that finds them."""

import json
import re
from pathlib import Path

import pytest

from namegen import SampleOptions
from namegen.bundled import PEOPLES
from namegen.naming.styles import stock
from namegen.naming.styles.search import search_styles
from namegen.naming.styles.stock import all_styles

import catalogue

SEARCHES = Path(__file__).with_name("searches.tsv").read_text("utf-8").splitlines()


def found(text):
    return [style.id for style in search_styles(text)]


def test_ninety_of_a_hundred_searches_have_a_fitting_style_in_the_first_three():
    rows = [line.split("\t") for line in SEARCHES]
    missed = [
        text for text, fits in rows if not any(re.fullmatch(fits, i) for i in found(text)[:3])
    ]
    assert len(rows) == 100 and len(missed) <= 10, missed


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("taverns", "venue/tavern"),
        ("names for a tavern please", "venue/tavern"),
        ("tavren", "venue/tavern"),
        ("tave", "venue/tavern"),
        ("xyzzy tavern", "venue/tavern"),
        ("CAFÉ", "venue/cafe"),
        ("Polish surnames", "surname/polish"),
        ("finnish towns", "place/finland"),
        ("fantasy/elf-male", "fantasy/elf-male"),
        ("lagos", "place/nigeria"),
        ("seoul", "person/korean"),
        ("wild west town", "site/frontier-town"),
        ("frozen whaling coast", "landform/sea"),
        ("city names", "fantasy/town"),
        ("english names", "given/british-female"),
        ("girl names", "given/american-female"),
        ("gender neutral", "person/unisex"),
        ("samurai", "person/japanese"),
        ("african american woman", "person/african-american-female"),
        ("sikh man", "person/sikh-male"),
        ("filipino nurse", "person/filipino"),
        ("irish pirate", "person/irish"),
        ("elf woman", "fantasy/elf-female"),
        ("Germans", "person/german"),
        ("polish surnames for women", "surname/polish-female"),
        ("dwarf town", "site/dwarf-hold"),
        ("castle", "site/castle"),
    ],
)
def test_a_search_copes_with_how_people_type(text, first):
    assert found(text)[0] == first


@pytest.mark.parametrize(
    ("text", "offer"),
    [
        ("haunted pirate ship", "vessel/pirate-ship about=haunted"),
        ("taverns for a whaling coast", "venue/tavern about=whaling,coast"),
    ],
)
def test_words_left_over_become_the_subject(namegen, text, offer):
    assert f"style={offer}" in namegen("styles", f"search={text}").err


@pytest.mark.parametrize("text", ["xyzzy", "invoice", "native american"])
def test_when_nothing_fits_it_says_so_and_points_to_examples(namegen, text):
    for argv in (["styles", f"search={text}"], ["sample", f"style={text}"]):
        outcome = namegen(*argv)
        assert (outcome.status, outcome.out, "examples=" in outcome.err) == (2, "", True)


@pytest.mark.parametrize("text", ["native american man", "inuit girl", "mongolian nurse"])
def test_a_person_of_a_people_that_no_style_has_gets_no_other(namegen, text):
    outcome = namegen("styles", f"search={text}")
    assert (outcome.status, outcome.out) == (2, "")
    assert outcome.err.startswith(f'namegen: error: namegen has no "{text.rpartition(" ")[0]}"')


def test_a_word_for_a_sex_makes_no_match_beside_an_unknown_word():
    assert found("zorblaxian woman") == []


def test_the_answer_starts_with_a_people_that_it_lacks_and_names_the_unused_words(namegen):
    said = namegen("styles", "search=inuit dragon").err
    assert said.startswith('namegen has no "inuit" names')
    assert "not used for person/filipino: nurse" in namegen("styles", "search=filipino nurse").err


def test_the_most_wanted_come_first_with_titles_that_scripts_need_not_see(namegen):
    lines = namegen("styles").lines
    assert lines[0].startswith("fantasy/") and lines[-1].startswith("nature/beetle")
    assert {line.count("\t") for line in lines} == {1}
    assert (
        "Polish surnames: " in namegen("styles", "search=surname/polish", "format=table").lines[0]
    )
    assert json.loads(namegen("styles", "search=tavern", "format=json").out)["title"]


def test_the_catalogue_is_up_to_date_and_its_titles_are_distinct():
    styles = all_styles()
    assert catalogue.catalogue({style.id: style.examples for style in styles}) == styles
    assert json.loads(json.dumps(catalogue.peoples())) == json.loads(PEOPLES.read_bytes())
    assert len({style.title for style in styles}) == len(styles)


def test_a_hidden_id_keeps_working(base):
    assert "person/painters" not in found("")
    assert len(base.sample(2, style="person/painters")) == 2


def test_every_bundled_file_is_sound_and_has_forty_examples_if_any(base):
    for label, (path, sex) in stock.style_paths().items():
        file = stock.bundled_style(path)
        assert not 0 < len(file.examples) < 40, label
        assert "odel-written" in path.read_text("utf-8").partition("\n")[0], label
        if file.templates and not sex:
            assert base.grammar(SampleOptions(style=label)).templates, label
