"""Regular expressions to automata over a model's own characters.

Python's `re` checks the pattern, and decides which characters each single-character piece of it
matches. Characters that no piece tells apart form a group, and the automaton is built over groups.
"""

import re
import unicodedata

import numpy as np

from namegen.data.spelling import Casing, normalise_part
from namegen.data.vocabulary import Vocabulary
from namegen.errors import NamegenError, quietly
from namegen.naming.constraints.automaton import TOO_LARGE, Automaton
from namegen.naming.constraints.nfa import END, START, Graph, Symbol

MAX_PATTERN_LENGTH = 2000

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


def compile_pattern(
    pattern: str, vocabulary: Vocabulary, casing: Casing, *, search: bool = False
) -> Automaton:
    """The automaton of names that `pattern` matches whole or, with `search`, anywhere."""
    if len(pattern) > MAX_PATTERN_LENGTH:
        raise NamegenError(TOO_LARGE)
    pattern = unicodedata.normalize("NFC", pattern)
    flags = re.IGNORECASE if pattern.startswith("(?i)") else re.UNICODE
    _python_regex(pattern)
    pieces = _pieces(pattern)
    atoms: dict[tuple[str, str], list[str]] = {}
    for kind, text in pieces:
        if kind == "unsupported":
            raise NamegenError(
                f'"{text}" is not supported; leave out look-arounds, back-references, word '
                "boundaries, flags and possessive repeats"
            )
        if kind == "literal":
            letters = normalise_part(text, casing, starts=False, ends=False)
            if not search and not flags & re.I:
                require_known(letters, vocabulary)
            atoms[kind, text] = [re.escape(letter) for letter in letters]
        elif kind == "set":
            atoms[kind, text] = [_lowered(text, casing)]

    singles = sorted({single for atom in atoms.values() for single in atom})
    matchers = [_python_regex(single, flags).fullmatch for single in singles]
    matches = [[True] + [bool(m(c)) for m in matchers] for c in vocabulary.characters]
    groups, group_of = np.unique(np.array(matches), axis=0, return_inverse=True)
    sets = {
        one: frozenset(np.flatnonzero(groups[:, i]).tolist()) for i, one in enumerate(singles, 1)
    }

    fixed: dict[str, Symbol] = {"group": "(", "start": frozenset([START]), "end": frozenset([END])}
    rewritten: list[Symbol] = []
    for kind, text in pieces:
        if (kind, text) in atoms:
            rewritten += ["(", *(sets[single] for single in atoms[kind, text]), ")"]
        else:
            rewritten.append(fixed.get(kind, text))
    return Graph(rewritten).automaton(group_of.ravel(), search)


def spelled_out(pattern: str) -> str:
    """The characters that a pattern names one by one, alone or in a set with no range."""
    return "".join(
        text.strip("[]")
        for kind, text in _pieces(pattern[:MAX_PATTERN_LENGTH])
        if kind == "literal" or (kind == "set" and re.fullmatch(r"\[\w+\]", text))
    )


def _pieces(pattern: str) -> list[tuple[str, str]]:
    matches = _PIECE.finditer(pattern.removeprefix("(?i)"))
    return [(kind, match[kind]) for match in matches if (kind := match.lastgroup)]


def require_known(text: str, vocabulary: Vocabulary) -> None:
    if unknown := vocabulary.unknown(text):
        raise NamegenError(f'"{unknown}" is not a character that the model knows; leave it out')


def _python_regex(pattern: str, flags: int = 0) -> re.Pattern[str]:
    try:
        with quietly():
            return re.compile(pattern, flags)
    except (OverflowError, RecursionError) as error:
        raise NamegenError(TOO_LARGE) from error
    except re.error as error:
        raise NamegenError(f"is not a valid regular expression ({error}); mend it") from error


def _lowered(character_set: str, casing: Casing) -> str:
    """Letters in lower case, but not escapes: \\W is not \\w."""
    return re.sub(
        r"\\N\{.*?\}|\\.|([^\\])",
        lambda match: casing.lower(match[0])[0] if match[1] else match[0],
        character_set,
    )
