"""Regular expressions to automata over a model's own characters.

interegular builds the automata, but it knows no anchors and its `\\w` is ASCII only. So Python's
`re` decides which characters each single-character piece of a pattern matches, and interegular gets
the pattern rewritten over stand-ins: one per group of characters that no piece tells apart, and
one each for `^` and `$`.
"""

import contextlib
import itertools
import re
import sys
import time
import unicodedata
import warnings
from collections.abc import Iterator
from typing import Any

import numpy as np

from namegen.data.spelling import normalise_part
from namegen.data.vocabulary import Vocabulary
from namegen.errors import NamegenError
from namegen.sampling.automaton import MAX_STATES, TOO_LARGE, Automaton

MAX_PATTERN_LENGTH = 2000
MAX_SECONDS = 1.0  # Of processor time, for building one automaton. Most take a hundredth.

_PIECE = re.compile(
    r"""(?P<unsupported>\(\?(?!:|P<)|\\[1-9bB]|(?:[*+?]|\{[\d,]+\})\+)
      | (?P<group>\((?:\?:|\?P<\w+>)?)
      | (?P<repeat>[*+?]|\{(?:\d+|\d*,\d*)\})\??
      | (?P<operator>[|)])
      | (?P<start>\^|\\A)
      | (?P<end>\$|\\[Zz])
      | (?P<set>\[\^?\]?(?:\\.|[^\]\\])*\]|\.|\\(?:x..|u.{4}|U.{8}|N\{.*?\}|[0-7]+|[A-Za-z]))
      | \\?(?P<literal>.)""",
    re.VERBOSE | re.DOTALL,
)
_START, _END, _FIRST_GROUP = "\U000f0000", "\U000f0001", 0xF0002


def compile_pattern(
    pattern: str, vocabulary: Vocabulary, lowercase: bool, *, search: bool = False
) -> Automaton:
    """The automaton of names that `pattern` matches whole or, with `search`, anywhere."""
    if len(pattern) > MAX_PATTERN_LENGTH:
        raise NamegenError(TOO_LARGE)
    pattern = unicodedata.normalize("NFC", pattern)
    flags = re.IGNORECASE if pattern.startswith("(?i)") else re.UNICODE
    _python_regex(pattern)
    pieces = [
        (kind, match[kind])
        for match in _PIECE.finditer(pattern.removeprefix("(?i)"))
        if (kind := match.lastgroup)
    ]
    atoms: dict[tuple[str, str], list[str]] = {}
    for kind, text in pieces:
        if kind == "unsupported":
            raise NamegenError(
                f'"{text}" is not supported; leave out look-arounds, back-references, word '
                "boundaries, flags and possessive repeats"
            )
        if kind == "literal":
            letters = normalise_part(text, lowercase, starts=False, ends=False)
            if not search and not flags & re.I and (unknown := vocabulary.unknown(letters)):
                raise NamegenError(unknown_character(unknown))
            atoms[kind, text] = [re.escape(letter) for letter in letters]
        elif kind == "set":
            atoms[kind, text] = [_lowered(text) if lowercase else text]

    singles = sorted({single for atom in atoms.values() for single in atom})
    matchers = [_python_regex(single, flags).fullmatch for single in singles]
    matches = [[True] + [bool(m(c)) for m in matchers] for c in vocabulary.characters]
    groups, group_of = np.unique(np.array(matches), axis=0, return_inverse=True)
    stand_ins = np.array([chr(_FIRST_GROUP + i) for i in range(len(groups))])
    sets = {single: "".join(stand_ins[groups[:, i]]) for i, single in enumerate(singles, 1)}

    fixed = {"group": "(", "start": f"({_START})", "end": f"({_END})"}
    rewritten = "".join(
        "(" + "".join(f"[{sets[single]}]" for single in atoms[kind, text]) + ")"
        if (kind, text) in atoms
        else fixed.get(kind, text)
        for kind, text in pieces
    )
    return _build(rewritten, stand_ins.tolist(), group_of.ravel(), search)


def unknown_character(character: str) -> str:
    return f'"{character}" is not a character that the model knows; leave it out'


def _python_regex(pattern: str, flags: int = 0) -> re.Pattern[str]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return re.compile(pattern, flags)
    except (OverflowError, RecursionError) as error:
        raise NamegenError(TOO_LARGE) from error
    except re.error as error:
        raise NamegenError(f"is not a valid regular expression ({error}); mend it") from error


def _lowered(character_set: str) -> str:
    """Letters in lower case, but not escapes: \\W is not \\w."""
    return re.sub(
        r"\\N\{.*?\}|\\.|([^\\])",
        lambda match: match[0].lower()[0] if match[1] else match[0],
        character_set,
    )


def _build(pattern: str, stand_ins: list[str], group_of: np.ndarray, search: bool) -> Automaton:
    import interegular  # Only constrained sampling pays for the import.

    if search:
        pattern = f".*({pattern})"
    with _time_limit():
        fsm: Any = interegular.parse_pattern(pattern).to_fsm()
    if len(fsm.states) > MAX_STATES:
        raise NamegenError(TOO_LARGE)

    def follow(states: frozenset[int], symbol: str) -> frozenset[int]:
        key = fsm.alphabet[symbol]
        return frozenset(fsm.map[s][key] for s in states if key in fsm.map.get(s, ()))

    def past(states: frozenset[int], anchor: str) -> frozenset[int]:
        """Anchors take up no room, so any number of them may be passed where they hold."""
        while (more := states | follow(states, anchor)) != states:
            states = more
        return states

    def step(states: frozenset[int], group: int) -> frozenset[int]:
        if search and states & fsm.finals:  # Once found, a match stays found.
            return frozenset([min(fsm.finals)])
        return follow(states, stand_ins[group])

    return Automaton.explore(
        past(frozenset([fsm.initial]), _START),
        step,
        lambda states: bool(past(states, _END) & fsm.finals),
        group_of,
    )


@contextlib.contextmanager
def _time_limit() -> Iterator[None]:
    """Stop interegular, which has no limit of its own, on a pattern that explodes.

    Looking at the clock as it calls functions works in any thread and on any system; an alarm
    does not.
    """
    calls, deadline = itertools.count(), time.thread_time() + MAX_SECONDS

    def check(*_: Any) -> None:
        if next(calls) % 64 == 0 and time.thread_time() > deadline:
            raise NamegenError(TOO_LARGE)

    before = sys.gettrace()
    sys.settrace(check)
    try:
        yield
    except (RecursionError, MemoryError) as error:
        raise NamegenError(TOO_LARGE) from error
    finally:
        sys.settrace(before)
