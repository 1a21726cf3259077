"""Loose text as named lists: groups of lines under headings, and lists written out on a line."""

import functools
import itertools
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from namegen.data.english import content_words, lexicon, singulars
from namegen.data.spelling import tidy
from namegen.lists.headings import is_heading
from namegen.lists.name_columns import could_be_name

Line = tuple[int, str]  # With its number from 1.

LIST_MARK = re.compile(r"^\s*([-*•]|\d+[.)])\s+(\[[ xX]\]\s+)?(?=\S)")
_MARKED_HEADING = re.compile(
    r"#+ +(.+?)[ #]*|([^:]+):|\[([^\[\]:]+)\]|[=*-]{2,} *(\w.*?) *[=*-]{2,}"
)
_RULE = re.compile(r"\s*[-=_~*]{3,}\s*")
# "Elves: A, B, C", or a row whose last cell is a list: "Elves|4|9|A,B,C".
_LIST_ON_A_LINE = re.compile(r"[-*• ]*([^:|\t,]{1,60})[:|\t](?:[^,|\t]*[|\t])*([^:|\t]+)")
FEWEST_ON_A_LINE = 3


@dataclass
class Section:
    heading: str
    lines: list[Line] = field(default_factory=list)
    line: int = 0  # Where the heading stands, if on a line of its own.


def names_on(text: str) -> list[str]:
    """If it is several names with commas between."""
    cells = [cell for cell in map(tidy, re.split("[,;]", text.rstrip(". "))) if cell]
    is_list = len(cells) >= FEWEST_ON_A_LINE and all(
        could_be_name(cell) and cell.count(" ") < 4 for cell in cells
    )
    return cells if is_list else []


def list_on(line: Line) -> Section | None:
    match = _LIST_ON_A_LINE.fullmatch(line[1].strip())
    names = names_on(match[2]) if match else []
    return Section(tidy(match[1]), [(line[0], n) for n in names]) if match and names else None


def sections_of(lines: Sequence[Line]) -> list[Section]:
    """None if the text has no headings."""
    filled = [line for line in lines if line[1].strip()]
    on_lines = [section for section in map(list_on, filled) if section]
    if len(on_lines) > 0.8 * len(filled) and _differ(on_lines):
        return on_lines
    headings = _marked(lines) or _by_looks(lines)
    sections = [Section("")]
    for line in lines:
        if line[0] in headings:
            sections.append(Section(headings[line[0]], line=line[0]))
        else:
            sections[-1].lines.append(line)
    sections = [one for one in sections if any(text.strip() for _, text in one.lines)]
    return sections if any(one.heading for one in sections) else []


def _differ(sections: list[Section]) -> bool:
    """Not so a table whose rows each end in a few tags or places."""
    names = [name for one in sections for _, name in one.lines]
    return len(set(names)) > 0.7 * len(names) and len(names) > 2 * len(sections) ** 1.25


def _marked(lines: Sequence[Line]) -> dict[int, str]:
    """By line: those with a heading's marks, or over lines that are indented or have bullets."""
    filled, headings = [line for line in lines if line[1].strip()], {}
    numbers = {number for number, _ in filled}
    for (number, text), (next_number, following) in itertools.pairwise(filled):
        match = _MARKED_HEADING.fullmatch(text.rstrip())
        # In the middle of a list, [Ann] or **Ann** is a name with marks.
        match = None if match and text[0] in "[*" and number - 1 in numbers else match
        is_over = next_number == number + 1 and (
            _RULE.fullmatch(following) or _depth(following) > _depth(text)
        )
        if match or (is_over and not _RULE.fullmatch(text)):
            bare = match[match.lastindex or 0] if match else LIST_MARK.sub("", text, 1)
            headings[number] = tidy(bare)
    # Where most lines would be headings, the indents are stray spaces.
    is_plain = 3 * len(headings) > len(filled) + 3 or not _is_regular(filled, headings)
    return {} if is_plain else headings


def _is_regular(lines: Sequence[Line], headings: dict[int, str]) -> bool:
    """Whether an unmarked heading always has all its lines deeper than itself."""
    depth, is_first = -1, False
    for number, text in lines:
        if number in headings:
            depth = -1 if _MARKED_HEADING.fullmatch(text.rstrip()) else _depth(text)
        elif is_first and _RULE.fullmatch(text):
            depth = -1
        elif _depth(text) <= depth and not re.search("[=/]", text):
            return False
        is_first = number in headings
    return True


def _depth(text: str) -> int:
    return len(text) - len(text.lstrip()) + bool(LIST_MARK.match(text))


def _by_looks(lines: Sequence[Line]) -> dict[int, str]:
    """The first lines of the blocks between blank lines, if they all stand out from the rest."""
    blocks: list[list[Line]] = [[]]
    for number, text in lines:
        if text.strip():
            blocks[-1].append((number, tidy(text)))
        elif len(blocks[-1]) > 1:  # A title may stand apart.
            blocks.append([])
    blocks = [block for block in blocks if len(block) > 2 or (block[1:] and names_on(block[1][1]))]
    rest = [text for block in blocks for _, text in block[1:]]

    signs = (str.isupper, _has_a_space, lambda text: not names_on(text), _names_a_group)

    @functools.cache  # It reads every line, so it is asked last, and once for each sign.
    def is_rare(sign: Callable[[str], bool]) -> bool:
        return sum(map(sign, rest)) <= 0.05 * len(rest)

    def stands_out(text: str) -> bool:
        if len(blocks) == 1:  # A lone first line is a name, unless it says so itself: Elf girls.
            says_so = text.count(" ") in (1, 2) and is_heading(text.split()[-1])
            return says_so and is_rare(_has_a_space)
        return any(sign(text) and is_rare(sign) for sign in signs)

    firsts = dict(block[0] for block in blocks)
    return firsts if all(map(stands_out, firsts.values())) else {}


def _has_a_space(text: str) -> bool:
    return " " in text


def _names_a_group(text: str) -> bool:
    """Elf girls, Surnames, Dwarves."""
    words = content_words(text)
    return any(is_heading(word) or any(w in lexicon() for w in singulars(word)) for word in words)
