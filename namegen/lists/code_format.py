"""Source code: its arrays of strings, found by a lexer. Nothing is run."""

import contextlib
import itertools
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from namegen.lists.data_config import MAX_DEPTH
from namegen.lists.sections import Line

MAX_CODE = 5_000_000  # Characters. A lexer is slow.
_CODE = re.compile(
    r"\.(c|cc|cpp|h|hpp|cs|java|kt|scala|groovy|swift|dart|go|rs|zig|nim|hx|hs|exs?|[cm]?jsx?|tsx?"
    r"|coffee|py|gd|lua|rb|php|pl|r|toml)"
)
_ASSIGNS_A_LIST = re.compile(
    r"[\w\]>]\s*:?=\s*[\w\[\]<>&! .]{0,30}\s*([\[{(]\s*[-#/\"'\w{\[(]|\"([^\",\n]+,){8})"
)
_ESCAPE = re.compile(
    r"(?s)((?:\\x[0-9a-fA-F]{2}|\\[0-3][0-7]{2})+)|\\(?:u\{(\w+)\}|u(\w{4})|U(\w{8})|(.))"
)
_QUOTED = re.compile(r"""[@$A-Za-z]{0,2}(\"\"\"|'''|["'`])(.*)\1""", re.DOTALL)
_PLAIN = {"n": "\n", "t": " ", "r": "", "\n": ""}
Note = Callable[[str], None]
MOST_IN_A_ROW = 4  # An array inside another is a row of a table if it has no more.
FEWEST, FEWEST_IN_A_STRING, LEAST_SHARE = 3, 8, 0.1


class Token(NamedTuple):
    kind: str  # "text", "word", "number", or a mark such as "[" or "=".
    value: str
    line: int


@dataclass
class Bracket:
    path: str
    outside: tuple[str, bool]  # The label before it, and whether a colon gave that.
    items: list[tuple[int, Line]] = field(default_factory=list)  # Each after so many commas.
    words: list[Line] | None = field(default_factory=list)  # While it has only bare words.
    commas: int = 0
    title: str = ""  # The value of its key "name".


def is_code(text: str, suffix: str) -> bool:
    looks_so = _CODE.fullmatch(suffix) or _ASSIGNS_A_LIST.search(text[:5000])
    return len(text) <= MAX_CODE and bool(looks_so)


def code_lists(text: str, suffix: str, note: Note) -> dict[str, list[Line]]:
    """By the dotted names that they are given."""
    is_known_language = bool(_CODE.fullmatch(suffix))
    edge = Token(";", "", 0)
    tokens = [edge, *_tokens(text, suffix, note), edge, edge]
    finder = _ListFinder(takes_bare_words=not is_known_language)
    for i in range(1, len(tokens) - 2):
        finder.read(tokens[i - 1 : i + 3])
    found = {name: lines for name, lines in finder.lists.items() if name and len(lines) >= FEWEST}
    # A text that only looks like code may have a stray array, and its names elsewhere.
    size = sum(len(name) for lines in found.values() for _, name in lines)
    return found if is_known_language or size > LEAST_SHARE * len(text) else {}


class _ListFinder:
    """Follows the brackets and assignments of a program, and collects the strings in them."""

    def __init__(self, takes_bare_words: bool) -> None:
        self.lists: dict[str, list[Line]] = defaultdict(list)
        self._takes_bare_words = takes_bare_words
        self._open = [Bracket("", ("", False))]  # The outermost first.
        self._label = ""  # What the next value is being assigned to.
        self._after_colon = False  # Whether a colon gave the label, so that a type may follow.
        self._last_word = ""

    def read(self, around: list[Token]) -> None:
        """Take in the second of four tokens."""
        before, token, *_ = around
        inside = self._open[-1]
        if token.line > before.line and token.kind not in "[{(" and before.kind != "=":
            self._forget_label()
        if token.kind in "[{(":
            self._open_bracket(before, token)
        elif token.kind in "]})" and len(self._open) > 1:
            self._close_bracket()
        elif token.kind in (":", "="):
            if not self._after_colon:  # In `names: list[str] = `, the first of the two counts.
                self._label = self._last_word
            self._after_colon, inside.words = token.kind == ":", None
        elif token.kind in (",", ";"):
            is_in_a_type = self._after_colon and before.kind == "word" and len(self._open) == 1
            if not is_in_a_type:
                self._forget_label()
                inside.words = None
                inside.commas += 1
        elif token.kind == "text":
            self._last_word = token.value
            _take(around, inside, self._label, self.lists)
        elif token.kind == "word":
            is_dotted = before.kind == "."
            self._last_word = f"{self._last_word}.{token.value}" if is_dotted else token.value
        if token.kind in ("word", "text") and inside.words is not None:
            inside.words.append((token.line, token.value))

    def _forget_label(self) -> None:
        self._label, self._after_colon = "", False

    def _open_bracket(self, before: Token, token: Token) -> None:
        outer = self._open[-1]
        outer.words = None
        label = before.value if before.kind == "text" else self._label
        path = _joined(outer.path, label) if len(self._open) <= MAX_DEPTH else ""
        if not path and token.kind != "(" and before.value in ("return", "default", ""):
            path = label = "array"
        self._open.append(Bracket(path, (label, self._after_colon)))
        self._forget_label()

    def _close_bracket(self) -> None:
        closed = self._open.pop()
        # The label may be for the next bracket, as in Go's []string{...}.
        self._label, self._after_colon = closed.outside
        _collect(closed, self.lists, self._takes_bare_words)
        if len(closed.items) == 1:  # As in names["elf"] = ...
            _, (_, self._last_word) = closed.items[0]


def _take(around: list[Token], inside: Bracket, label: str, lists: dict[str, list[Line]]) -> None:
    """A string is a list in itself, an item of an array, a key, or a field of a record."""
    before, token, after, method = around
    is_split = (after.kind, method.value.lower()) == (".", "split")
    pieces = re.split("[,|;\n]", token.value)
    pieces = token.value.split() if is_split and len(pieces) < FEWEST_IN_A_STRING else pieces
    if len(pieces) >= FEWEST_IN_A_STRING or is_split:
        name = _joined(inside.path, inside.title or label)
        lists[name] += [(token.line, piece) for piece in pieces]
    elif before.kind in "[{(," and after.kind in "]}),":
        inside.items.append((inside.commas, (token.line, token.value)))
    elif before.kind in "{," and after.kind in ":=":
        lists[_joined(inside.path, "keys")].append((token.line, token.value))
    elif label and inside.path:
        inside.title = token.value if label.lower() == "name" else inside.title
        lists[_joined(inside.path, label)].append((token.line, token.value))


def _collect(bracket: Bracket, lists: dict[str, list[Line]], bare: bool) -> None:
    """Some games' files have `bare` words in braces, with no quotes or commas."""
    if bare and bracket.words and len(bracket.words) > 1:
        lists[bracket.path] += bracket.words
        return
    is_row = not bracket.outside[0] and 0 < bracket.commas < MOST_IN_A_ROW
    for column, item in bracket.items:
        lists[f"{bracket.path}.{column + 1}" if is_row and column else bracket.path].append(item)


def _joined(path: str, label: str) -> str:
    return ".".join(filter(None, [path, label.lstrip("$@")]))


def _tokens(text: str, suffix: str, note: Note) -> Iterator[Token]:
    """The lexer's, without comments and spaces, and with each string or bare word in one piece."""
    from pygments import token as kinds

    def kind_of(own: Any) -> str:
        if own in kinds.Comment or own in kinds.String.Doc:
            return "space"
        if own in kinds.String and own not in kinds.String.Symbol:
            return "text"
        return "number" if own in kinds.Number else "other"

    pieces = _lexer(text, suffix).get_tokens_unprocessed(text + "\n")
    line = 1
    for kind, group in itertools.groupby(pieces, lambda piece: kind_of(piece[1])):
        value = "".join(piece[2] for piece in group)
        if kind == "text":
            yield from _strings(value, line, note)
        elif kind == "number":
            yield Token("number", value, line)
        elif kind == "other":
            for mark in re.finditer(r"(=>|:=|<-)|([$@]?\w[\w-]*)|[^\s\\]", value):
                at = line + value.count("\n", 0, mark.start())
                yield Token("=" if mark[1] else "word" if mark[2] else mark[0], mark[0], at)
        line += value.count("\n")


def _strings(literal: str, line: int, note: Note) -> Iterator[Token]:
    if words := re.fullmatch(r"(?s)(?:%[wW]|qw)\W(.*)\W", literal):  # Ruby's and Perl's arrays.
        yield Token("text", ",".join(words[1].split()) + "," * FEWEST_IN_A_STRING, line)
    elif quoted := _QUOTED.fullmatch(literal):
        text = _ESCAPE.sub(lambda escape: _unescaped(escape, note), quoted[2])
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        yield Token("text", text, line)


def _unescaped(escape: re.Match[str], note: Note) -> str:
    """Bytes are taken for UTF-8 if they are valid as that."""
    guess = escape[1].encode().decode("unicode_escape") if escape[1] else escape[5] or ""
    with contextlib.suppress(ValueError, OverflowError):
        if escape[1]:
            return guess.encode("latin-1").decode()
        if not guess.isalnum() or guess in ("n", "t", "r"):
            code = escape[2] or escape[3] or escape[4]
            return chr(int(code, 16)) if code else _PLAIN.get(guess, guess)
    note(f'cannot tell for certain what {escape[0]:.30} stands for, and took it for "{guess}"')
    return guess


def _lexer(text: str, suffix: str) -> Any:
    """Code that is pasted has no suffix. Its comments tell which kind of lexer will do."""
    from pygments.lexers import find_lexer_class_for_filename, get_lexer_by_name

    if suffix in (".r", ".pl", ".gd"):  # Rarer languages claim these too.
        return get_lexer_by_name(suffix[1:])
    if _CODE.fullmatch(suffix) and (own := find_lexer_class_for_filename(f"code{suffix}")):
        return own(startinline=True)
    comment = re.search(r"(?m)(?:^|\s)(#|//|--)", text)
    return get_lexer_by_name({"#": "python", "--": "lua"}.get(comment[1] if comment else "", "js"))
