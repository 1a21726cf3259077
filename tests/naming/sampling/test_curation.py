import re
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import Levenshtein

import namegen
from namegen import NamegenError, SampleOptions, TooFewNames
from namegen.data.rudeness import is_rude
from namegen.naming.constraints.rules import at_a_distance
from namegen.naming.sampling.curation import _Pieces
from namegen.naming.sampling.variety import Variety

from support import QUICK, made_up

NAMES = made_up(120)
FULL = [f"{a.title()} Mc{b.title()}" for a, b in zip(NAMES, made_up(120, 1), strict=True)]


def trained_on(names, *overrides):
    return namegen.train(names, "fast", [*QUICK, "train.steps=60", *overrides])


@pytest.fixture(scope="module")
def generator():
    return trained_on(NAMES)


def notices_of(generator, **options):
    notices = []
    batches = generator.stream(SampleOptions(seed=0, capitalize=False, **options), notices.append)
    return [name for batch in batches for name in batch], notices


def flaws(names):
    shortest = min(map(len, NAMES))
    return Counter(
        flaw
        for name in names
        for flaw, found in {
            "stub": len(name) < shortest,
            "piece": any(name in old for old in NAMES),
            "near-copy": any(Levenshtein.distance(name, old) < 2 for old in NAMES),
            "tripled": re.search(r"(.)\1\1", name),
        }.items()
        if found
    )


def test_curated_names_have_none_of_the_flaws_of_plain_draws(generator):
    assert len(flaws(notices_of(generator, num=4000, curate=False)[0])) == 4
    names, notices = notices_of(generator, num=200)
    assert (flaws(names), notices) == ({}, [])


def test_names_keep_the_lists_words_marks_and_capitals():
    generator = trained_on([*FULL, "Odd (One) Out"])
    shape = re.compile("[A-Z][a-z]+ [A-Za-z]{2,}")
    assert not all(map(shape.fullmatch, generator.sample(100, seed=0, curate=False)))
    names = generator.sample(100, seed=0)
    assert all(map(shape.fullmatch, names))
    assert not any(re.search("Mc[a-z]{3}", name) for name in names)
    assert any(re.search("Mc[A-Z]", name) for name in names)


def test_novel_false_gives_the_same_plain_draws_as_curate_false(generator):
    options = {"seed": 0, "novel": False, "num": 99}
    assert generator.sample(**options) == generator.sample(**options, curate=False, temperature=1)


def test_what_the_user_sets_wins(generator):
    assert {len(name) for name in generator.sample(5, max_length=1, min_distance=0)} == {1}
    assert min(map(len, generator.sample(5, min_length=10, seed=0))) >= 10
    assert flaws(notices_of(generator, num=200, min_distance=1)[0])["near-copy"]
    far, _ = notices_of(generator, min_distance=4, curate=False)
    assert min(Levenshtein.distance(new, old) for new in far for old in NAMES) >= 4
    wild, tame = (
        np.mean(generator.score(generator.sample(99, seed=0, temperature=t))) for t in (2, None)
    )
    assert wild < tame - 2


def test_curation_loosens_with_a_notice_to_give_all_that_plain_draws_can(generator):
    def all_names(**options):
        with pytest.raises(TooFewNames) as few:
            generator.sample(999, regex="[bdk][aeio]{1,2}n?", seed=0, **options)
        return sorted(few.value.names)

    assert all_names() == all_names(curate=False, allow_rude=False)
    names, notices = notices_of(generator, prefix="zzz")
    assert len(names) == 20
    assert notices[-1] == "too few names, so curation is loosened: the list's words and punctuation"


def test_rudeness_is_never_loosened_but_can_be_allowed(generator):
    with pytest.raises(TooFewNames, match=r"found 0 of 3.*allow_rude=true"):
        generator.sample(3, contains="shitt", seed=0)
    assert len(generator.sample(3, contains="shitt", allow_rude=True)) == 3
    assert len(generator.sample(3, contains="shitt", novel=False, unique=False)) == 3
    with pytest.raises(TooFewNames):
        generator.sample(3, contains="shitt", novel=False)


@pytest.mark.parametrize(
    "name",
    ["Fuckley", "Shit", "Marshit", "Nigga", "Big Ass", "Cünt", "Putain", "Сука", "Anal", "Dick"],
)
def test_rude_names_are_recognised(name):
    assert is_rude(name)


def test_innocent_names_that_hold_such_letters_pass():
    innocent = "Cassandra Ishita Scunthorpe Penistone Analise Dickens Hancock Nazir Fukuda Essex"
    innocent += " Titus Nigel Montenegro Draper Fagan Semenov Cumberland Kuntal Matsushita Nigeria"
    innocent += " Harshith Yoshitsune Mahboob"
    assert list(filter(is_rude, innocent.split())) == []


def test_variations_of_one_name_are_turned_down_more_than_other_names():
    variety, others = Variety([]), made_up(40, onsets="fgjpqwx", endings=("", "c", "u"))
    admitted = [(variety.admits(f"marian{n[:2]}"), variety.admits(n)) for n in others]
    variations, unlike = np.mean(admitted, axis=0)
    assert variations < 0.2 < 0.8 < unlike


short = st.lists(st.text("ab.", min_size=1, max_size=5), min_size=1, max_size=9)


@given(short, short, st.integers(1, 3))
def test_the_fast_checks_agree_with_plain_ones(names, known, edits):
    far = [n for n in names if all(Levenshtein.distance(n, old) >= edits for old in known)]
    assert at_a_distance(names, known, edits) == [name in far for name in names]
    pieces = _Pieces(known)
    assert [pieces.lacks(n) for n in names] == [all(n not in old for old in known) for n in names]


def test_like_gives_echoes_that_are_no_respellings(generator):
    def alike(names):
        return np.mean([Levenshtein.normalized_similarity("kalorin", name) for name in names])

    names, _ = notices_of(generator, like="Kalorin", suffix="n")
    assert alike(names) > alike(notices_of(generator, suffix="n")[0]) + 0.15
    assert all(Levenshtein.distance("kalorin", n) >= 2 and n.endswith("n") for n in names)
    with pytest.raises(NamegenError, match="like=李白: has too few characters"):
        generator.sample(like="李白")


def test_percentiles_are_fair_to_length_and_even_on_real_names(trained):
    generator = namegen.NameGenerator.load(trained)
    real = [name for name in made_up(900)[300:] if len(name) < 10]
    ranks = np.array([entry.percentile for entry in generator.assess(real)])
    long = np.array([len(name) > 6 for name in real])
    assert 30 < np.median(ranks[long]) < 70
    assert 30 < np.median(ranks[~long]) < 70
    stub, name = generator.assess(["zv", "bekorilyn"])
    assert stub.logprob > name.logprob
    assert stub.percentile < 5 < name.percentile
    ordered = [e.percentile for e in generator.assess(generator.sample(sort="percentile"))]
    assert ordered == pytest.approx(sorted(ordered, reverse=True), abs=0.11)
