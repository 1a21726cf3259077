"""From bytes to text."""

import itertools
import re
from collections.abc import Callable
from typing import Any

from namegen.errors import NamegenError, hinted, listing

# A short list gives a detector little to go on, so it chooses among the encodings still in use.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("koi8-r", "cp866", "cp850", "mac-roman", "cp932", "euc-jp", "gb18030", "big5", "cp949"),
)
_OTHER_ENDS = "\x85\u2028\u2029"


def decode(
    content: bytes,
    given: str | None,
    note: Callable[[str], None],
    remedy: str = "set data.encoding=",
) -> tuple[str, str]:
    """The text, with "\\n" for every kind of line end, and its encoding. A guess is announced."""
    encoding = given or _guessed(content)
    try:
        text = content.decode(encoding)
    except LookupError as error:
        raise NamegenError(
            f"data.encoding={given} is not known; give one such as cp1252"
        ) from error
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise NamegenError(
            hinted(
                f"line {line} is not valid {encoding}", f"; if this is not a binary file, {remedy}"
            )
        ) from error
    if not given and not encoding.startswith("utf") and not text.isascii():
        words = (match[0] for match in re.finditer(r"[^\s,;\"|]+", text) if not match[0].isascii())
        examples = listing(dict.fromkeys(word[:30] for word in itertools.islice(words, 100)), 6)
        note(
            hinted(
                f"guessed the encoding {encoding} (it gives {examples})", f"; if wrong, {remedy}"
            )
        )
        encoding += " (guessed)"
    text = re.sub("\r\n?", "\n", text.lstrip("\ufeff"))
    return _with_line_ends(text), "utf-8" if encoding == "ascii" else encoding


def _guessed(content: bytes) -> str:
    import chardet  # Slow to import, and most commands read no list.

    options: dict[str, Any] = {"include_encodings": _ENCODINGS, "max_bytes": len(content) + 1}
    found = chardet.detect(content, compat_names=False, **options)
    if not found["encoding"] and not content.startswith(b"%PDF"):
        what = "a picture" if str(found["mime_type"]).startswith("image") else "a binary file"
        raise NamegenError(f"is {what}; save the names as text, CSV, JSON or .xlsx")
    return found["encoding"] or "utf-8"


def _with_line_ends(text: str) -> str:
    """Unicode's own line ends end no line inside a string of JSON, or a cell of a table."""
    if not (count := sum(map(text.count, _OTHER_ENDS))):
        return text
    inside = '"[^"\n]*"' if count > text.count("\n") else '^.*[,;\t"].*$'
    text = re.sub(inside, lambda found: re.sub(f"[{_OTHER_ENDS}]", " ", found[0]), text, flags=re.M)
    return re.sub(f"[{_OTHER_ENDS}]", "\n", text)
