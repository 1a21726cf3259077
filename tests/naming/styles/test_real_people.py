"""Real names by how common they are, by year and in plain letters; and nobody famous."""

import itertools
import json
import re
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import namegen
from namegen import NamegenError, SampleOptions, TooFewNames
from namegen.naming.constraints.fame import is_a_person
from namegen.naming.grammar.paths import Paths
from namegen.naming.styles import stock
from namegen.naming.styles.real_names import real_slot, slot_born
from namegen.naming.styles.search import search_styles
from namegen.naming.words.romanisation import language_of

from support import random_checkpoint


def sample(num=50, **keys):
    return namegen.sample(num, seed=0, **keys)


def share(names, pattern):
    return sum(bool(re.match(pattern, name)) for name in names) / len(names)


def all_of(**keys):
    with pytest.raises(TooFewNames) as shortage:
        sample(5000, **keys)
    return shortage.value.names


def test_weighted_paths_match_counting_them_all():
    moves = [np.array([[0, 1, 1]]), np.array([[0, 1], [1, 0]])]
    weights, accepting = [np.array([5.0, 2, 1]), np.array([1.0, 3])], np.array([False, True])
    plain = {
        (a, b): weights[0][a] * weights[1][b]
        for a, b in itertools.product(range(3), range(2))
        if accepting[moves[1][moves[0][0, a], b]]
    }
    drawn = Paths(moves, accepting).weighted(np.random.default_rng(0), weights, unique=False)
    counts = Counter(map(tuple, itertools.islice(drawn, 20_000)))
    assert {way: n / 20_000 for way, n in counts.items()} == pytest.approx(
        {way: weight / sum(plain.values()) for way, weight in plain.items()}, abs=0.01
    )


@pytest.mark.parametrize(
    ("style", "pattern", "expected"),
    [("korean-latin", "(Kim|Lee|Park) ", 0.44), ("vietnamese", "Nguyễn ", 0.38)],
)
def test_common_names_keep_their_share_among_thousands_of_different_people(
    style, pattern, expected
):
    assert share(sample(2000, style=f"person/{style}"), pattern) == pytest.approx(
        expected, abs=0.05
    )


def test_every_people_draws_its_names_by_weight():
    for label, (path, sex) in stock.style_paths().items():
        if label.startswith("person/") and not sex and label != "person/saints":
            text = path.read_text("utf-8")
            ids = re.findall(r"given/[\w-]+", text)
            assert (ids or "{person/" in text) and all(real_slot(i).weights for i in ids), label


def test_temperature_evens_the_weights_and_every_name_can_still_be_had():
    keys = {"style": "surname/korean-latin", "real": True}
    kims = [share(sample(1000, unique=False, temperature=t, **keys), "Kim") for t in (0, 1, 5)]
    assert kims == pytest.approx([1, 0.21, 0.04], abs=0.04)
    assert set(all_of(**keys)) == set(stock.real_names("surname/korean-latin"))


def test_a_real_name_beside_an_invented_one_is_weighted_too():
    Path("s.yaml").write_text(
        'templates: ["{kin} {fantasy/orc}"]\nparts: {kin: {style: surname/german, real: true}}'
    )
    commonest = set(stock.real_names("surname/german")[:200])
    assert sum(name.split()[0] in commonest for name in sample(20, style="s.yaml")) >= 14


def test_a_pack_keeps_the_weights_and_joins_nobody_famous(namegen):
    line = "export styles=person/korean-latin,person/american-male format=tracery"
    rules = json.loads(namegen(*line.split()).out)
    family, _ = (rules[symbol] for symbol in rules["person/korean-latin"][0].split("#")[1::2])
    assert share(family, "Kim$") == pytest.approx(0.21, abs=0.04)
    given, family = (set(rules[s]) for s in rules["person/american-male"][0].split("#")[1::2])
    assert "Michael" in given
    assert not any(map(is_a_person, itertools.product(given, family)))


@pytest.mark.parametrize(
    ("style", "born", "usual", "unheard_of"),
    [
        ("person/american-female", 1955, "Debra", "Madison"),
        ("given/american-female", "2000-2010", "Madison", "Debra"),
        ("person/british-male", "1920s", "Ronald", "Jayden"),
    ],
)
def test_given_names_are_those_of_the_year(style, born, usual, unheard_of):
    given = {name.split()[0] for name in sample(300, style=style, born=born, unique=False)}
    assert (usual in given, unheard_of in given) == (True, False)


def test_a_year_outside_the_tables_takes_the_nearest_and_another_people_has_none(namegen):
    early, first = (
        namegen("sample", "style=person/british", "seed=0", f"born={year}") for year in (1850, 1904)
    )
    assert (early.out, "nearest" in early.err, first.err) == (first.out, True, "")
    for keys in ({"style": "person/irish", "born": 1950}, {"style": "person/british", "born": "x"}):
        with pytest.raises(NamegenError, match=r"no year") as refusal:
            sample(**keys)
        assert refusal.value.keys == ("born",)
    pack = namegen("export", "styles=person/british,venue/tavern", "born=1950", "num=3")
    assert (pack.status, "venue/tavern: these names have no years" in pack.err) == (0, True)


@pytest.mark.parametrize(
    ("text", "first", "born"),
    [
        ("victorian gentleman", "person/british-male", "1840-1900"),
        ("1920s", "person/american", "1920s"),
        ("1920s Chicago", "person/american", "1880-1909"),
        ("1920s detective", "person/american", "1880-1909"),
        ("1920s baby girl", "given/american-female", "1920s"),
        ("american man born in the 1920s", "person/american-male", "1920s"),
        ("boomers", "person/american", "1946-1964"),
        ("victorian tavern", "venue/tavern", ""),
    ],
)
def test_the_search_takes_an_era_for_a_year(text, first, born):
    found = search_styles(text)[0]
    assert (found.id, found.born) == (first, born)


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ({"style": "person/american-male", "prefix": "michael jack"}, "Michael Jackson"),
        ({"style": "given/german-male", "real": True, "prefix": "ad"}, "Adolf"),
        ({"style": "person/japanese-male", "prefix": "吉田 茂"}, "吉田 茂"),
        (
            {"style": "person/russian-male", "regex": "дмитрий ана.* медведев"},
            "Дмитрий Анатольевич Медведев",
        ),
        ({"template": "Winter{words/settlement}", "suffix": "fell"}, "Winterfell"),
    ],
)
def test_nobody_famous_unless_asked_for(keys, name):
    assert (name in all_of(famous=True, **keys), name in all_of(**keys)) == (True, False)


def test_no_coined_name_is_invented_but_a_users_run_and_words_are_left_alone():
    keys = {"style": "fantasy/dwarf", "prefix": "thro", "max_length": 5, "num": 2}
    assert "Thror" in sample(famous=True, **keys)
    assert "Thror" not in sample(**keys)
    run = namegen.NameGenerator(random_checkpoint(["thor", "rohr", "troth"]))
    keys = {"regex": "thror", "curate": False, "seed": 0}
    assert run.sample(1, **keys) == ["Thror"]
    with pytest.raises(TooFewNames):
        run.sample(1, famous=False, **keys)
    Path("s.yaml").write_text(
        'templates: ["{who}", "{who} Jr"]\nparts: {who: [Gandalf, Tom Hanks]}'
    )
    assert {"Gandalf", "Tom Hanks", "Gandalf Jr"} <= set(all_of(style="s.yaml"))


def test_unisex_names_are_those_that_both_sexes_have():
    given = {name.split()[0] for name in sample(300, style="person/unisex")}
    assert {"Jordan", "Riley"} <= given
    assert {"Michael", "Mary", "John", "Ashley"}.isdisjoint(
        stock.real_names("given/english-unisex")
    )


@pytest.mark.parametrize(
    ("people", "own", "plain"),
    [
        ("japanese", "滝口 沙織", "Takiguchi Saori"),
        ("korean", "박동혁", "Park Dong-hyuk"),
        ("chinese", "曾秀英", "Zeng Xiuying"),
        ("greek", "Μαρία Ιορδανίδου", "Maria Iordanidou"),
        ("armenian", "Արամ Յուզբաշյան", "Aram Yuzbashyan"),
        ("bulgarian", "Петър Вълчев", "Petar Valchev"),
        ("ukrainian", "Юрій Гончаренко", "Yurii Honcharenko"),
        ("georgian", "ნინო ბერიძე", "Nino Beridze"),
        ("hebrew", "דנה לוי", "Dana Levi"),
        ("arabic", "ليلى حداد", "Layla Haddad"),
    ],
)
def test_a_seed_gives_the_same_person_in_plain_letters(base, people, own, plain):
    def drawn(num, **keys):
        options = SampleOptions(num, seed=0, style=f"person/{people}", **keys)
        _, batches = base._draw(options, notices.append, 60, None)
        return [(name.text, name.parts) for batch in batches for name in batch]

    notices = []
    (text, parts), (latin, same) = drawn(1, regex=own)[0], drawn(1, regex=plain, ascii=True)[0]
    assert (text, latin, parts) == (own, plain, same)
    assert [parts for _, parts in drawn(20)] == [parts for _, parts in drawn(20, ascii=True)]
    assert notices == []


def test_invented_names_follow_their_languages_rules():
    assert all(
        name.endswith("ou")
        for name in sample(5, style="surname/greek-female", ascii=True, suffix="ou")
    )
    assert not re.search(
        "kh|shch", str(sample(100, style="given/bulgarian-male", ascii=True)).lower()
    )
    assert language_of("гині").plain("Гриник") == "Hrynyk"
    assert language_of("гины").plain("Гриник") == "Grinik"


@pytest.mark.parametrize("style", ["surname/icelandic", "surname/old-norse-female"])
def test_patronymics_are_real_until_they_run_out(style):
    assert set(sample(30, style=style)) <= set(stock.real_names(style))
    assert len(sample(len(stock.real_names(style)) + 5, style=style)) > len(stock.real_names(style))


def test_typical_names_make_invented_ones_sound_like_their_country():
    assert share(sample(40, style="given/dutch-female"), ".*(ke|je|ijn)$") >= 0.5


def test_only_a_terminal_is_told_that_given_names_are_invented(namegen, monkeypatch):
    line = "sample", "style=given/polish-male", "num=2"
    assert namegen(*line).err == ""
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert ("real=true" in namegen(*line).err, namegen(*line, "real=true").err) == (True, "")


@pytest.mark.parametrize(
    ("examples", "people"),
    [
        ("Erik Lindberg, Anna Svensson, Lars Nilsson", "Swedish"),
        ("Sean Murphy, Aoife Kelly, Niamh Walsh", "Irish"),
        ("Hans Müller, Petra Schmidt, Uwe Becker", "German"),
    ],
)
def test_examples_are_of_the_people_among_whom_they_are_commonest(namegen, examples, people):
    assert f"a real {people} name" in namegen("sample", f"examples={examples}").err


def test_a_range_of_years_takes_its_decades_in_order_so_that_a_seed_repeats():
    label = "given/american-male"
    lines = [line for year in range(1880, 2030, 10) for line in stock.real_lines(f"{label}.{year}")]
    in_order = list(dict.fromkeys(line.split()[0] for line in lines))
    assert slot_born(label, "1880-2029", print).words == in_order
