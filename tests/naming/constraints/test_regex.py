import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from namegen import NamegenError
from namegen.data.spelling import Casing
from namegen.data.vocabulary import Vocabulary
from namegen.naming.constraints.regex import compile_pattern

from support import all_strings

VOCABULARY = Vocabulary("ab.é")
NAMES = all_strings(VOCABULARY.characters, 4)


def matched(pattern, search=False):
    automaton = compile_pattern(pattern, VOCABULARY, Casing.USUAL, search=search)

    def accepts(name):
        state = np.zeros(1, int)
        for token in VOCABULARY.encode(name):
            state = automaton.step(state, np.array([token]))
        return automaton.accepting[state[0]]

    return [name for name in NAMES if accepts(name)]


atoms = st.sampled_from(["a", "b", ".", r"\.", "[^a]", "[a-z]", r"\w", r"[\W]", r"\d", "^", "$"])
repeats = st.sampled_from(["*", "+", "?", "*?", "{2}", "{1,2}", "{,2}", "{2,}"])
patterns = st.recursive(
    atoms,
    lambda inner: (
        st.builds("{}{}".format, inner, inner)
        | st.builds("({}|{})".format, inner, inner)
        | st.builds("(?:{}){}".format, inner, repeats)
    ),
    max_leaves=6,
)


@given(patterns)
def test_automata_agree_with_pythons_re(pattern):
    assert matched(pattern) == [name for name in NAMES if re.fullmatch(pattern, name)]
    assert matched(pattern, search=True) == [name for name in NAMES if re.search(pattern, name)]


@pytest.mark.parametrize("pattern", ["^a|b$", "(^|b)a", "^..$", "^^a$$", "(?P<x>a)|", r"\Aa.\Z"])
def test_anchors_work_wherever_they_stand(pattern):
    assert matched(pattern, search=True) == [name for name in NAMES if re.search(pattern, name)]


def test_patterns_are_normalised_like_names():
    assert matched(r"E" + "\u0301" + r"[A-B]\W") == ["éa.", "éb."]


@pytest.mark.parametrize(
    ("pattern", "reason"),
    [
        ("(a", "not a valid regular expression"),
        (r"(a)\1", "not supported"),
        ("(?=a)a", "not supported"),
        (r"\ba", "not supported"),
        ("aж", '"ж" is not a character'),
        (".*a.{30}", "too large"),
        ("(a?){3000}(b?){3000}", "too large"),
        ("(((){900}){900}){900}", "too large"),
        ("a{99999}", "too large"),
        ("((a{900}){900}){900}", "too large"),
        ("(" * 900 + ")" * 900, "too large"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_patterns_are_refused_with_the_reason(pattern, reason):
    with pytest.raises(NamegenError, match=reason):
        compile_pattern(pattern, VOCABULARY, Casing.USUAL)


def test_the_limit_on_a_pattern_depends_on_no_clock_and_no_tracer(monkeypatch):
    for name in ("time.thread_time", "time.perf_counter", "time.monotonic", "sys.settrace"):
        monkeypatch.delattr(name)
    largest = compile_pattern(".*a.{11}", VOCABULARY, Casing.USUAL)
    monkeypatch.undo()
    assert len(largest.table) == 2**12
