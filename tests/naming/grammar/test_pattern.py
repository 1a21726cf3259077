"""Parts that are patterns."""

import json
import math
import re
from collections import Counter
from pathlib import Path

import pytest

import namegen
from namegen import NamegenError, TooFewNames
from namegen.naming.grammar.pattern import pattern_slot

CODE = "[A-Z]{2}-[0-9]{3}"


def style(pattern, template="{code}", **keys):
    parts = {"code": {"pattern": pattern, **keys}}
    Path("s.yaml").write_text(json.dumps({"templates": [template], "parts": parts}))
    return "s.yaml"


@pytest.mark.parametrize("pattern", [CODE, r"(Mk|Type) \d{1,4}", "[А-Я]{3}[._]\\d", "[A-Z0-9]{20}"])
def test_codes_match_and_a_seed_repeats_them(pattern):
    codes = namegen.sample(300, style=style(pattern), seed=0)
    assert all(re.fullmatch(pattern, code) for code in codes) and len(set(codes)) == 300
    assert namegen.sample(9, style="s.yaml", seed=0) == codes[:9]


def test_a_small_pattern_gives_every_match_and_no_more():
    with pytest.raises(TooFewNames, match="found 14 of 20 names: no other name") as few:
        namegen.sample(style=style("[ab]{1,3}"))
    assert len(set(few.value.names)) == 2 + 4 + 8


def test_even_the_last_character_of_a_long_code_is_uniform():
    ends = Counter(code[-1] for code in pattern_slot(r"\d{30}").codes(2000))
    assert len(ends) == 10 and min(ends.values()) > 150


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"prefix": "xk", "suffix": "7"}, r"XK-\d\d7"),
        ({"regex": "qq-00."}, r"QQ-00\d"),
        ({"contains": "z-99"}, r".Z-99\d"),
        ({"capitalize": False}, r"[a-z]{2}-\d{3}"),
    ],
)
def test_constraints_steer_a_pattern(keys, expected):
    assert all(re.fullmatch(expected, n) for n in namegen.sample(10, style=style(CODE), **keys))


def test_a_pattern_can_be_narrowed_and_stand_beside_an_invented_part():
    names = namegen.sample(style=style(CODE, "{fantasy/orc} {code}", exclude="[b-z]"))
    assert all(re.fullmatch(r"\w+ AA-\d{3}", name) for name in names)


def test_every_match_is_as_likely_as_any_other(base):
    assert base.score("Unit AB-123", style=style(CODE, "Unit {code}")) == pytest.approx(
        [-math.log(26 * 26 * 1000)]
    )


@pytest.mark.parametrize(("pattern", "cause"), [(r"A\d+", "write a count"), ("[A", "not a valid")])
def test_a_pattern_that_cannot_be_drawn_from_is_refused(pattern, cause):
    with pytest.raises(NamegenError, match=f"s.yaml: line 1: .*{cause}"):
        namegen.sample(style=style(pattern))
