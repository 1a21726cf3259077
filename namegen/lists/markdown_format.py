"""Markdown as people keep notes: the names are in its tables and its lists."""

import functools
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from namegen.lists.choosing import NamedList, Under, listed
from namegen.lists.data_config import FormatConfig
from namegen.lists.header import find_header
from namegen.lists.report import ReadReport
from namegen.lists.sections import Line, Section, list_on, names_on
from namegen.lists.table import Row
from namegen.lists.text_format import HEADING, without_note

TABLE_RULE = re.compile(r"^\|? *:?-{3,}:? *\|", re.MULTILINE)
MARKED_UP = re.compile(r"^\s*(\*\*?|__?|`)\w.*\1\s*$|</\w+>|&#?\w+;|\]\(|^\[\[.*\]\]")
FRONT_MATTER = re.compile(r"(?sm)\A\s*---[ \t]*\n\w[\w -]*:.*?\n(?:---|\.\.\.)[ \t]*$")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*\\?\||[^\[\]|]*/)?([^\[\]|#]+)(?:#[^\[\]]*)?\]\]")
_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)
_CHECK_BOX = re.compile(r"^\[[ xX]\] +")
_MARKED_NAME = r"[*_]{1,2}[^*_]+[*_]{1,2}|\[[^\]]+\]\([^)]*\)|\[\[[^\]]+\]\]"
_DESCRIBED = re.compile(rf"^((?:\[[ xX]\] +)?(?:{_MARKED_NAME}))( *[:(]| +[-–—] ).*")


@dataclass
class _Part:
    """What stands under one heading. Plain text has depth 0, and bullets 1 or more."""

    heading: str = ""
    line: int = 0
    grids: list[list[Row]] = field(default_factory=list)
    lines: list[tuple[int, Line]] = field(default_factory=list)


def markdown_lists(text: str, config: FormatConfig, report: ReadReport) -> list[NamedList]:
    """Its tables, and its runs of bullets; none if the file is mostly plain lines."""
    parts = _parts(text)
    plain = [line for part in parts for depth, line in part.lines if not depth]
    marked = sum(3 * bool(depth) for part in parts for depth, _ in part.lines)
    marked += sum(len(grid) for part in parts for grid in part.grids)
    if len(plain) > marked and not any(map(list_on, plain)):
        return []
    report.formats.add("Markdown")
    lists = []
    for part in parts:
        if part.line:
            report.skip(HEADING, part.line)
        for grid in part.grids:
            table = functools.partial(find_header, grid, config, headed=any(grid[0][1]))
            lists.append(NamedList(part.heading, Under.HEADING, len(grid), table))
        lists += [listed(one.heading, Under.HEADING, one.lines) for one in _sections(part, report)]
    return lists


def _sections(part: _Part, report: ReadReport) -> list[Section]:
    """The bullets at the depth that has most, by the bullet above them; and lists on a line."""
    depths = Counter(depth for depth, _ in part.lines if depth)
    most = max(depths, key=lambda depth: (depths[depth], depth), default=None)
    if most and depths[most] <= sum(map(len, part.grids)) / 4:
        most = None  # Notes under a table.
    heading, sections = part.heading, defaultdict[str, list[Line]](list)
    for depth, (number, text) in part.lines:
        bare = without_note(marked_name(text))
        if (own := list_on((number, plain_text(text)))) and _are_names(own.lines):
            sections[f"{part.heading} {own.heading}".strip()] += own.lines
        elif _are_names(names := [(number, name) for name in names_on(bare)]):
            sections[heading] += names
        elif depth == most:
            sections[heading].append((number, bare))
        else:
            heading = bare.rstrip(":") if most and 0 < depth < most else heading
            report.skip("a note beside the list", number, text)
    return [Section(*item) for item in sections.items()]


def _are_names(lines: list[Line]) -> bool:
    """Not so a sentence with commas, or a description."""
    return bool(lines) and not any(name[0].islower() for _, name in lines)


def _parts(text: str) -> list[_Part]:
    parts, opened, line = [_Part()], "", 0
    row: list[list[str]] = []
    for token in _parser().parse(re.sub(r"(?s)<!--.*?-->", _blanked, text)):
        line = token.map[0] + 1 if token.map else line
        if token.type == "table_open":
            parts[-1].grids.append([])
        elif token.type == "tr_close":
            parts[-1].grids[-1] += [(line, cells) for cells in _rows_of(row)]
            row = []
        elif token.type == "inline" and opened in ("th", "td"):
            pieces = (
                _BREAK.split(token.content) if opened == "td" else [_BREAK.sub(" ", token.content)]
            )
            read = marked_name if opened == "td" else plain_text
            row.append([read(piece) for piece in pieces if piece.strip()] or [""])
        elif token.type == "inline" and opened.startswith("h") and "\n" not in token.content:
            parts.append(_Part(plain_text(token.content), line))
        elif token.type in ("inline", "fence", "code_block"):
            lines = enumerate(token.content.splitlines(), line)
            parts[-1].lines += [(token.level // 2, own) for own in lines]
        opened = token.tag
    return parts


def _rows_of(cells: list[list[str]]) -> list[list[str]]:
    """A cell of several lines makes a row of each. A cell of one line belongs to them all."""
    height = max(map(len, cells), default=0)
    columns = [cell * height if len(cell) == 1 else cell for cell in cells]
    return [list(row) for row in zip_longest(*columns, fillvalue="")]


def without_front_matter(text: str) -> str:
    return FRONT_MATTER.sub(_blanked, text)


def _blanked(found: re.Match[str]) -> str:
    """So that later lines keep their numbers."""
    return "\n" * found[0].count("\n")


def marked_name(text: str) -> str:
    """Like `plain_text`. If a link or emphasis opens it, the remark after that is left out."""
    return plain_text(_DESCRIBED.sub(r"\1", text))


def plain_text(text: str) -> str:
    """Without emphasis, links, [[wiki links]], tags, entities and a check box."""
    (inline,) = _parser().parseInline(_WIKI_LINK.sub(r"\1", _CHECK_BOX.sub("", text)))
    shown = ("text", "text_special", "code_inline")
    return "".join(child.content for child in inline.children or () if child.type in shown)


@functools.cache
def _parser() -> Any:
    from markdown_it import MarkdownIt  # Slow to import, and most lists have no marks.

    return MarkdownIt().enable(["table", "strikethrough"]).disable("html_block")
