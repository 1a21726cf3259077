"""Every remedy that a message offers works."""

import contextlib
import re
import shlex

import pytest

from namegen import TooFewNames
from namegen.data.rudeness import sounds_rude
from namegen.naming.constraints.rules import repeats_a_word

REQUESTS = [
    "style=surname/korean real=true num=1000",
    "style=surname/korean-latin real=true num=300",
    "style=person/american-male born=1950 real=true regex=john.m.* num=500",
    "style=given/welsh-male real=true num=300",
    "style=venue/tavern suffix=sheriff prefix=m num=40",
    "style=fantasy/orc temperature=0 num=2",
    "style=fantasy/orc top_k=1 num=5",
    "style=brand/startup about=childcare",
    "'examples=Ulo Vek Tarn Isk Moru Dath, Eshk Ovu Lir Zan Korr Imu' num=2",
]


@pytest.mark.parametrize("line", REQUESTS)
def test_no_remedy_is_refused(namegen, line, monkeypatch):
    offers = []
    with monkeypatch.context() as patch:
        patch.setattr("namegen.cli.main._fail", lambda text, status: offers.append(text) or status)
        assert namegen("sample", "seed=0", *shlex.split(line)).status in (2, 3)
    remedies = re.findall(r"\b\w+=\w+", offers[0].partition(";")[2] or offers[0])
    remedies += [f"about={subject}" for subject in re.findall(r"subjects are (\w+)", offers[0])]
    assert remedies
    for remedy in remedies:
        assert namegen("sample", "seed=0", *shlex.split(line), remedy, "num=5").status in (0, 3)


def test_the_template_that_is_offered_for_a_subject_takes_it(namegen):
    advice = namegen("sample", "style=fantasy/dwarf", "about=plague").err
    template = re.search("'(template=.*)'", advice)[1]
    assert namegen("sample", template, "about=plague").status == 0


def test_a_search_for_parts_that_takes_too_long_ends_with_what_was_found(base, monkeypatch):
    monkeypatch.setattr("namegen.naming.constraints.request.PATIENCE", 0)
    monkeypatch.setattr("namegen.naming.constraints.request.PATIENCE_PER_NAME", 0)
    with pytest.raises(TooFewNames, match="taking too long"):
        base.sample(500, template="{words/trade} of {place/finland}", seed=0)


@pytest.mark.parametrize("name", ["Spikka", "Klitterix", "Dikkit", "Dycq", "Qlytorr", "Fukk"])
def test_a_name_that_sounds_rude_is_told_however_it_is_spelled(name):
    assert sounds_rude(name)


@pytest.mark.parametrize("name", ["Benedikt", "Spike", "Fukuda", "Kumar", "Ishita", "Kokoro"])
def test_names_that_only_look_so_are_spared(name):
    assert not sounds_rude(name)


def test_no_such_name_is_invented_but_a_real_one_is_still_given(base):
    keys = {"examples": "Tik-Tikka,Chitterix,Zzikt,Kixxi,Skritch", "prefix": "dikk", "seed": 0}
    assert base.sample(3, allow_rude=True, regex="dikki.*", **keys)
    with contextlib.suppress(TooFewNames):
        assert not base.sample(1, regex="dikki.*", **keys)
    assert base.sample(1, examples="Dikkit,Ann,Bo", real=True, prefix="dik") == ["Dikkit"]


def test_a_joined_name_says_nothing_twice():
    assert repeats_a_word(["Fungal", "Mushroom"], ["The ", " ", ""])
    assert repeats_a_word(["Mortal", "Death"], ["", " ", ""])
    assert not repeats_a_word(["Mortal", "Mushroom"], ["", " ", ""])
