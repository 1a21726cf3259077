"""A seed gives the same names whatever the processor, and whatever `num` is."""

import os
import subprocess
import sys

import numpy as np
import pytest

from namegen import NameGenerator
from namegen.naming.sampling.rejection import Rng

from fake import drawn, source_of
from support import made_up


@pytest.mark.parametrize(
    "options",
    [
        {"style": "fantasy/dwarf"},
        {"style": "fantasy/dwarf", "suffix": "in", "method": "rejection"},
        {"style": "fantasy/dwarf", "novel": False, "unique": False},
        {"style": "place/japan,given/russian-male"},
        {"template": "{fantasy/dwarf} {fantasy/orc}"},
        {"template": "{fantasy/dwarf} {fantasy/orc}", "regex": "[bdg].*"},
    ],
    ids=str,
)
def test_more_names_of_a_style_start_with_the_same_ones(base, options):
    assert base.sample(90, seed=1, **options)[:20] == base.sample(20, seed=1, **options)


def test_so_do_those_of_a_new_checkpoint(trained):
    generator = NameGenerator.load(trained)
    assert generator.sample(300, seed=1)[:20] == generator.sample(20, seed=1)


@pytest.mark.parametrize("repeats", [3, 8])
def test_curation_is_loosened_at_the_same_name_whatever_num_is(repeats):
    good = made_up(120)
    source = source_of(good + [f"{name}-x" for name in made_up(400)] * repeats, good)
    notices = []
    most = drawn(source, notices, num=300, temperature=1, method="rejection")
    assert notices
    for num in (5, 20, 60, 150):
        assert drawn(source, num=num, temperature=1, method="rejection") == most[:num]


def test_a_processor_without_vector_instructions_gives_the_same_names(base, trained):
    found = np.show_config(mode="dicts")["SIMD Extensions"].get("found", [])
    plain = {"NPY_DISABLE_CPU_FEATURES": " ".join(found), "ATEN_CPU_CAPABILITY": "default"}
    script = (
        "import sys; from namegen import NameGenerator as G;"
        "print(G.load('base').sample(60, style='fantasy/dwarf', seed=1),"
        "G.load(sys.argv[1]).sample(60, seed=1))"
    )
    command = [sys.executable, "-c", script, trained]
    there = subprocess.run(command, env=os.environ | plain, capture_output=True, text=True)
    own = NameGenerator.load(trained).sample(60, seed=1)
    assert there.stdout == f"{base.sample(60, style='fantasy/dwarf', seed=1)} {own}\n", there.stderr


def test_rolls_are_even_and_independent():
    draws = np.arange(20_000)
    rolls = np.array([Rng(seed).uniform(draws, place) for seed in (0, 1) for place in (0, 1)])
    assert np.percentile(rolls, [0, 25, 50, 75, 100]) == pytest.approx(
        np.linspace(0, 1, 5), abs=0.01
    )
    assert np.corrcoef([*rolls, np.roll(rolls[0], 1)]) == pytest.approx(np.eye(5), abs=0.03)


def test_numpys_streams_are_those_that_the_seeds_were_made_with():
    """If this fails, a new NumPy gives other names for a seed; see docs/sampling.md."""
    draws = {
        "random": lambda rng: rng.random(2),
        "integers": lambda rng: [rng.integers(2**62), *rng.integers([5, 900])],
        "permutation": lambda rng: rng.permutation(6),
        "exponential": lambda rng: rng.exponential(size=2),
        "gumbel": lambda rng: rng.gumbel(size=2),
        "choice": lambda rng: [rng.choice([3, 5, 8]), *rng.choice(3, 3, p=[0.2, 0.3, 0.5])],
    }
    found = {
        key: [round(float(x), 9) for x in draw(np.random.default_rng(7))]
        for key, draw in draws.items()
    }
    found["key"] = np.random.SeedSequence(7).generate_state(1, np.uint64).tolist()
    assert found == {
        "random": [0.625095467, 0.897213801],
        "integers": [2.882744023523087e18, 3.0, 807.0],
        "permutation": [5.0, 2.0, 0.0, 4.0, 1.0, 3.0],
        "exponential": [0.707529256, 1.025203348],
        "gumbel": [0.019097336, -0.822025847],
        "choice": [8.0, 2.0, 2.0, 1.0],
        "key": [16920295385781661272],
    }
