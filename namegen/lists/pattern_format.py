"""`data.pattern`, and finding a setting that reads a text which was misread without it."""

import shlex
from collections.abc import Callable
from typing import Any

from namegen.errors import Message, NamegenError, UnknownFormat, about, hinted, listing
from namegen.lists.headings import is_everyday
from namegen.lists.table import Row

SECONDS, CHARACTERS_A_SECOND = 3, 2_000_000
_BY_HAND = "save the names alone, one a line"
_NAME = r"\p{L}[\w .,’\x27-]*"
_WHOLE_NAMES: tuple[dict[str, Any], ...] = (
    *({"skip_lines": lines} for lines in (1, 2, 3)),
    {"pattern": r"^[\s\d.)*•-]*((?=\p{Lu})(?:[\w.,’\x27-]+ ){0,5}\p{Lu}[\w.’\x27-]*)\s*$"},
    {"pattern": rf">\s*({_NAME})<"},
    {"pattern": rf'"({_NAME})"'},
    {"pattern": r"\x27(\p{L}[\w .’-]*)\x27"},
    {"pattern": r"(\p{L}{2,})[\]>)},;]+\s*$"},
)
_SINGLE_WORDS = ({"delimiter": "space"}, {"pattern": r"\b\p{Lu}\p{Ll}+\b"})  # These cut full names.


def matches(pattern: str, text: str) -> list[Row]:
    """Those of its first group, if it has one."""
    import regex  # Slow to import. Unlike `re`, it has a time limit.

    rows, line, last = [], 1, 0
    with about(pattern, "data.pattern"):
        try:
            seconds = SECONDS + len(text) / CHARACTERS_A_SECOND
            for found in regex.finditer(pattern, text, regex.MULTILINE, timeout=seconds):
                line, last = line + text.count("\n", last, found.start()), found.start()
                rows += [(line, [found[min(1, found.re.groups)] or ""])] if found[0] else []
        except (regex.error, OverflowError, RecursionError) as error:
            raise NamegenError(f"is not a valid regular expression ({error}); mend it") from error
        except TimeoutError as error:
            raise NamegenError("takes too long; leave out repeats inside repeats") from error
        if not rows:
            raise UnknownFormat("matches nothing")
    return rows


def way_out(read: Callable[[dict[str, Any]], list[str]], least: int = 0) -> Message:
    """Suggest a setting for which `read` gives names.

    With `least`, it must give that many, and settings that would split full names are not tried.
    """
    for choices in [_WHOLE_NAMES] if least else [_WHOLE_NAMES, _SINGLE_WORDS]:
        tried = [(settings, read(settings)) for settings in choices]
        enough = max(2, least, 0.9 * max(len(names) for _, names in tried))
        for settings, names in tried:
            is_prose = choices is _SINGLE_WORDS and 2 * sum(map(is_everyday, names)) > len(names)
            if len(names) >= enough and not is_prose:
                ((key, value),) = settings.items()
                hint = f"{shlex.quote(f'data.{key}={value}')} (it reads {listing(names, 3)})"
                return hinted(_BY_HAND, f", or give {hint}", **{key: str(value)})
    return hinted(_BY_HAND, ", or pick them out with the key data.pattern")
