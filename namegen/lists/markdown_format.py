"""Markdown as people keep notes: the names are in its tables and its lists."""

import functools
import re
from collections import defaultdict
from typing import Any

from namegen.lists.config import FormatConfig
from namegen.lists.report import ReadReport
from namegen.lists.table import Row, Table, find_header

TABLE_RULE = re.compile(r"^\|? *:?-{3,}:? *\|", re.MULTILINE)
MARKED_UP = re.compile(r"^\s*(\*\*?|__?|`)\w.*\1\s*$|</\w+>|&#?\w+;|\]\(")
_CHECK_BOX = re.compile(r"^\[[ xX]\] +")
_DESCRIBED = re.compile(
    r"^((?:\[[ xX]\] +)?(?:[*_]{1,2}[^*_]+[*_]{1,2}|\[[^\]]+\]\([^)]*\)))( *[:(]| +[-–—] ).*"
)


def read_markdown(text: str, config: FormatConfig, report: ReadReport) -> list[Table]:
    """Every table, and the lists' items; none if the file is mostly plain lines."""
    grids: list[dict[int, list[str]]] = []
    by_depth: dict[int, list[Row]] = defaultdict(list)  # Plain text has depth 0, headings -1.
    opened, line = "", 0
    for token in _parser().parse(text):
        line = token.map[0] + 1 if token.map else line
        if token.type == "table_open":
            grids.append(defaultdict(list))
        elif token.type == "inline" and opened in ("th", "td"):
            grids[-1][line].append(plain_text(token.content))
        elif token.type in ("inline", "fence", "code_block"):
            depth = -1 if opened.startswith("h") and token.type == "inline" else token.level // 2
            for number, part in enumerate(token.content.splitlines(), line):
                by_depth[depth].append((number, [plain_text(_DESCRIBED.sub(r"\1", part))]))
        opened = token.tag
    depth = max(by_depth, key=lambda d: (len(by_depth[d]) * (3 if d > 0 else 1), d), default=0)
    in_tables = sum(map(len, grids))
    if len(by_depth[depth]) <= in_tables / (4 if depth > 0 else 1):
        depth = -2
    if depth == 0:
        return []
    for other, rows in by_depth.items():
        for number, _ in rows if other != depth else ():
            report.skip("a heading or a note beside the list", number)
    report.formats.add("Markdown")
    tables = [find_header(grid.items(), config, report, headed=True) for grid in grids]
    return tables + [Table.of(None, by_depth[depth])] * bool(by_depth[depth])


def plain_text(text: str) -> str:
    """Without emphasis, links, tags, entities and a check box."""
    (inline,) = _parser().parseInline(_CHECK_BOX.sub("", text))
    shown = ("text", "text_special", "code_inline")
    return "".join(child.content for child in inline.children or () if child.type in shown)


@functools.cache
def _parser() -> Any:
    from markdown_it import MarkdownIt  # Slow to import, and most lists have no marks.

    return MarkdownIt().enable(["table", "strikethrough"]).disable(["html_block", "lheading"])
