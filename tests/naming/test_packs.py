"""`namegen export`."""

import csv
import io
import itertools
import json
import random
import re
from pathlib import Path

import pytest
import tracery
from hypothesis import given
from hypothesis import strategies as st

from namegen.data.english import content_words
from namegen.lists.data_config import DataConfig
from namegen.lists.reader import read_names
from namegen.naming.constraints.rules import repeats_a_word
from namegen.naming.packs.pools import as_csv, as_markdown
from namegen.naming.packs.tracery import _sharing_a_stem
from namegen.naming.scoring.scores import ScoredName

ODD = [
    "C# Minor",
    "[x]",
    "a\\b",
    "=1+1",
    "A|B",
    "St*r*",
    "Smith, Jr.",
    'Jo "Q" Li',
    "a.b:c",
    "<i>",
]


def odd_style():
    Path("odd.yaml").write_text(f"templates: {json.dumps(ODD)}")
    return "odd.yaml"


def expansions(text, rule="#origin#", count=400):
    random.seed(0)
    grammar = tracery.Grammar(json.loads(text))
    return [grammar.flatten(rule) for _ in range(count)]


def test_json_and_csv_hold_the_names_of_sample_by_style(namegen, trained):
    sources = {"person/irish": "style", "venue/tavern": "style", str(trained): "checkpoint"}
    keys = "num=6", "seed=1", "contains=a"
    expected = {
        label: namegen("sample", f"{key}={label}", *keys).lines for label, key in sources.items()
    }
    styles = "styles=" + ",".join(sources)
    assert json.loads(namegen("export", styles, *keys).out) == expected
    rows = list(csv.reader(io.StringIO(namegen("export", styles, *keys, "format=csv").out)))
    assert rows[1:] == [[name, label] for label, names in expected.items() for name in names]


@pytest.mark.parametrize("form", ["json", "csv", "markdown"])
@pytest.mark.parametrize("styles", ["odd.yaml", "odd.yaml,title/epithet,person/russian"])
def test_namegen_reads_a_pack_back(namegen, form, styles):
    odd_style()
    argv = "export", f"styles={styles}", "num=10", "seed=1"
    file = Path("pack." + form)
    file.write_text(namegen(*argv, f"format={form}").out, encoding="utf-8")
    expected = [name for names in json.loads(namegen(*argv).out).values() for name in names]
    assert read_names(DataConfig(path=str(file))).typed == expected


@pytest.mark.parametrize("sign", "=+-@")
def test_each_sign_that_starts_a_formula_is_guarded(sign):
    assert (
        as_csv({f"{sign}x": [ScoredName(f"{sign}A", None, True)]}).splitlines()[1]
        == f"'{sign}A,'{sign}x"
    )


def test_no_cell_is_a_formula(namegen):
    assert "\n'=1+1," in namegen("export", f"styles={odd_style()}", "num=10", "format=csv").out


@pytest.mark.parametrize(("num", "die"), [(20, 20), (3, 6), (50, 100), (7, 8), (2000, 10_000)])
def test_a_dice_table_gives_each_face_one_name(num, die):
    table = as_markdown({"x": [ScoredName("A", None, True)] * num})
    spans = re.findall(r"\| (\d+)(?:–(\d+))? \| A", table)
    faces = [face for first, last in spans for face in range(int(first), int(last or first) + 1)]
    assert (f"| d{die} |" in table, len(spans), faces) == (True, num, list(range(1, die + 1)))


def test_a_style_with_too_few_gives_what_it_has(namegen):
    outcome = namegen("export", f"styles={odd_style()},venue/tavern", "num=12")
    assert list(map(len, json.loads(outcome.out).values())) == [10, 12]
    assert (outcome.status, "odd.yaml: found 10 of 12" in outcome.err) == (0, True)


@pytest.mark.parametrize(
    ("argv", "status", "advice"),
    [
        ([], 2, "styles is missing"),
        (["styles=venue/tavern,venue/tavrn"], 2, "did you mean venue/tavern"),
        (["styles=venue/tavern", "style=venue/shop"], 2, "leave out style"),
        (["styles=venue/tavern", "prefix=zz"], 3, "loosen the constraints"),
    ],
)
def test_a_pack_that_cannot_be_made_writes_nothing(namegen, argv, status, advice):
    outcome = namegen("export", *argv)
    assert (outcome.status, outcome.out, advice in outcome.err) == (status, "", True)


def test_tracery_gives_many_more_names_than_the_file_holds_and_they_agree(namegen):
    text = namegen("export", "styles=person/icelandic,venue/tavern", "num=5", "format=tracery").out
    rules, names = json.loads(text), expansions(text, count=2000)
    assert rules["origin"] == ["#person/icelandic#", "#venue/tavern#"] and len(set(names)) > 1700
    women = set(namegen("sample", "style=given/icelandic-female", "real=true", "num=2000").lines)
    assert all(name.split()[0] in women for name in names if name.endswith("dóttir"))
    assert all(len(set(words)) == len(words) for words in map(content_words, names))


def test_tracery_invents_its_pools_of_parts(namegen):
    argv = "styles=person/russian-female", "real=false", "ascii=true", "num=8", "format=tracery"
    names = expansions(namegen("export", *argv).out)
    assert all(
        re.fullmatch(r"[A-Z][a-z-]+ [A-Z][a-z]+na [A-Z][a-z]+a", name, re.I) for name in names
    )
    assert len({name.split()[0] for name in names}) <= 8 < len(set(names))


def test_tracerys_signs_are_escaped(namegen):
    Path("a.b.yaml").write_text(f"templates: ['#{{x}}]']\nparts:\n  x: {json.dumps(ODD)}")
    text = namegen("export", f"styles={odd_style()},a.b.yaml", "num=10", "format=tracery").out
    assert set(expansions(text)) == {*ODD, *(f"#{name}]" for name in ODD)}


def test_tracery_keeps_weights_and_grammar_and_leaves_out_what_clashes(namegen):
    Path("s.yaml").write_text(
        "templates: {'A {x}': 3, '{a}{b}': 1}\nparts:\n  x: [Owl, Fox]\n  a: [Sh, Bl, Moss]\n"
        "  b: [it, sun, ow]"
    )
    names = expansions(namegen("export", "styles=s.yaml", "format=tracery").out)
    assert 270 < names.count("An Owl") + names.count("A Fox") < 330
    assert "Blow" in names and not {"Shit", "Mosssun"} & set(names)


def test_a_constraint_on_the_whole_name_makes_a_pool(namegen):
    outcome = namegen("export", "styles=venue/tavern", "contains=heron", "num=9", "format=tracery")
    assert all("Heron" in name for name in expansions(outcome.out)) and "a pool" in outcome.err


texts = st.lists(st.text("ab ", min_size=1, max_size=7), max_size=6, unique=True)


@given(texts, texts)
def test_the_quick_search_for_repeats_finds_what_the_plain_one_does(some, others):
    some, others = [(w, w) for w in some], [(w, w) for w in others]
    plain = {(a, b) for a, b in itertools.product(some, others) if repeats_a_word([a[1], b[1]], [])}
    assert set(_sharing_a_stem(some, others)) >= plain


def test_a_csv_file_has_the_mark_that_spreadsheets_need(namegen):
    argv = "export", "styles=person/icelandic", "num=2", "seed=1"
    for form, start in (("csv", b"\xef\xbb\xbfname,"), ("json", b"{")):
        assert namegen(*argv, f"format={form}", "output=pack").out == ""
        assert Path("pack").read_bytes().startswith(start)
    assert namegen(*argv, "format=csv").out.startswith("name,")


def test_tracery_keeps_every_escape_of_a_name(namegen):
    Path("a.yaml").write_text(r"templates: ['A\B\C [#1]']")
    rules = json.loads(namegen("export", "styles=a.yaml", "num=1", "format=tracery").out)
    assert tracery.Grammar(rules).flatten("#origin#") == r"A\B\C [#1]"
