import dataclasses
import math
import random
import re
from pathlib import Path

import numpy as np
import pytest
import torch

from namegen import NameGenerator, NamegenError, SampleOptions, TooFewNames

from support import SCHEMES, all_strings, made_up, random_generator, write_list


@pytest.fixture(scope="module")
def generator(trained):
    return NameGenerator.load(trained)


def test_names_are_distinct_new_and_capitalised(generator):
    names = generator.sample(500, seed=0)
    assert len(set(names)) == 500
    assert not {name.lower() for name in names} & set(made_up(300))
    assert all(re.fullmatch("[A-Z][a-z]*", name) for name in names)


def test_plain_draws_repeat_and_recall(generator):
    names = generator.sample(2000, novel=False, unique=False, capitalize=False, seed=0)
    assert len(set(names)) < len(names) == 2000
    assert set(names) & set(made_up(300))


def test_a_seed_repeats_and_no_seed_does_not(generator):
    assert generator.sample(seed=1) == generator.sample(seed=1) != generator.sample(seed=2)
    assert generator.sample() != generator.sample()


def test_it_prints_nothing_and_leaves_global_random_state_alone(trained, capfd):
    def state():
        return random.getstate(), np.random.get_state()[1].tolist(), torch.get_rng_state().tolist()

    before = state()
    generator = NameGenerator.load(trained)
    generator.score(generator.sample(suffix="zzk", sort="likelihood"))
    assert state() == before
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("method", ["auto", "smc"])
def test_all_constraints_combine(generator, method):
    write_list(Path("blocked.txt"), ["EL", "ж", *all_strings("bdz", 5)])
    names = generator.sample(
        prefix="K",
        suffix="LYN",
        contains="m",
        regex="^.[aeo].*$",
        exclude="mi|^ko",
        blocklist="blocked.txt",
        min_length=7,
        max_length=9,
        method=method,
        seed=0,
    )
    assert len(names) == 20
    for name in names:
        assert re.fullmatch("(?=.{7,9}$)(?=.*m)(?!.*(mi|el|[bdz]))K[ae].*lyn", name)


def test_a_long_blocklist_is_obeyed_beyond_the_words_that_steer(generator):
    words = [word for word in all_strings("abdeiklmno", 3) if len(word) == 3]
    names = generator.sample(100, blocklist=str(write_list(Path("b.txt"), words)), seed=0)
    assert not any(word in name.lower() for name in names for word in words)


def test_a_rare_constraint_is_met(generator):
    names = generator.sample(regex="z.*h.*hh", seed=0)
    assert len({name for name in names if re.fullmatch("Z.*h.*hh", name)}) == 20


def test_when_few_names_exist_all_are_found_and_the_rest_explained(generator):
    with pytest.raises(TooFewNames, match=r"found 4 of 20.*no other name.*loosening regex") as few:
        generator.sample(regex="[zv]{2}", sort="alphabetical")
    assert few.value.names == ["Vv", "Vz", "Zv", "Zz"]


def test_unlikely_names_are_found_once_the_likely_ones_are_used_up(generator, monkeypatch):
    monkeypatch.setattr("namegen.naming.sampling.source_search.PARTICLES", (256, 256))
    assert len(set(generator.sample(600, regex="[bdklm]{4}", seed=0))) == 600  # Of 625.


@pytest.mark.parametrize("options", [{"top_k": 1}, {"regex": "hhhhh+", "method": "rejection"}])
def test_a_hopeless_search_ends(generator, options):
    with pytest.raises(TooFewNames, match=r"top_k=0|method=auto"):
        generator.sample(seed=0, **options)


def test_greedy_gives_one_name_and_keeps_to_constraints(generator):
    plain = {"novel": False, "unique": False}
    assert generator.sample(3, temperature=0, **plain) == generator.sample(3, top_k=1, **plain)
    assert generator.sample(1, temperature=0, suffix="zh")[0].lower().endswith("zh")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"prefix": "ka", "regex": "b.*", "suffix": "n"}, r"satisfy prefix=ka and regex=b\.\*;"),
        ({"contains": "ka", "exclude": "k"}, "no name can satisfy contains=ka and exclude=k"),
        ({"prefix": "kal", "suffix": "don", "max_length": 5}, "no name of 1 to 5 characters"),
        ({"min_length": 6, "max_length": 5}, "min_length=6 is above"),
        ({"prefix": "é"}, 'prefix=é: "é" is not a character'),
        ({"category": "F"}, "has no categories"),
        ({"blocklist": "absent.txt"}, "absent.txt: no such file"),
        ({"temperature": math.nan}, "temperature=nan is out of range"),
        ({"top_p": 0}, "top_p=0 is out of range"),
        ({"num": 0}, "num=0 is out of range"),
        ({"ngram_weight": 2}, "ngram_weight=2 is out of range"),
    ],
)
def test_impossible_requests_are_refused_with_the_reason(generator, options, reason):
    with pytest.raises(NamegenError, match=reason):
        generator.sample(**options)


def test_a_blocked_prefix_is_a_contradiction(generator):
    write_list(Path("b.txt"), [*all_strings("bdz", 4), "kalam"])
    with pytest.raises(NamegenError, match="prefix=Kalami and blocklist"):
        generator.sample(prefix="Kalami", blocklist="b.txt")


def test_sorting_puts_the_likeliest_first(generator):
    scores = generator.score(generator.sample(sort="likelihood", seed=0))
    assert scores == pytest.approx(sorted(scores, reverse=True), abs=1e-4)


def test_a_name_it_cannot_spell_does_not_stop_the_others(generator):
    known, odd, new = generator.assess([made_up(1)[0].upper(), "Zoë", "zzzzzzz"])
    assert (known.novel, new.novel) == (False, True)
    assert known.logprob > new.logprob
    assert (odd.logprob, odd.reason) == (None, '"ë" is not a character that the model knows')
    assert generator.score(["Zoë"]) == [-math.inf]


@pytest.mark.parametrize("scheme", SCHEMES)
def test_only_a_table_of_positions_limits_the_length(scheme):
    generator = random_generator(["abc", "cab"], scheme=scheme)
    scored = generator.assess(["abcabcabc"])[0]
    if scheme == "learned":
        assert "position=learned cannot go beyond the 3 characters" in scored.reason
        with pytest.raises(NamegenError, match="position=learned cannot go beyond"):
            generator.sample(min_length=9)
    else:
        assert scored.logprob < 0
        assert min(map(len, generator.sample(min_length=9, seed=0))) >= 9


def test_names_have_no_stray_spaces():
    names = random_generator(["a b", "b a a b"]).sample(200, seed=0)
    assert any(" " in name for name in names)
    assert all(name == " ".join(name.split()) for name in names)


def test_a_model_that_learned_capitals_keeps_its_own():
    generator = random_generator(["van Dyk", "McKay"], lowercase=False)
    assert all(name.startswith("van D") for name in generator.sample(5, prefix="van D"))


def test_every_drawn_name_can_be_scored_as_it_is_printed():
    generator = random_generator(["i\u0307za", "az"])
    names = generator.sample(300, novel=False, unique=False, seed=0)
    assert all(map(math.isfinite, generator.score(names)))


def test_sample_takes_every_option_as_a_keyword(base):
    keys = dataclasses.asdict(SampleOptions(num=3, seed=0, style="venue/tavern"))
    assert base.sample(**keys) == base.sample(3, seed=0, style="venue/tavern")
