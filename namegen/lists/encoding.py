"""From bytes to text."""

import itertools
import re
from collections.abc import Callable

from namegen.errors import NamegenError, hinted, listing

SAVE_AS = "save the names as text, CSV, JSON or .xlsx"


def decode(
    content: bytes,
    given: str | None,
    note: Callable[[str], None],
    remedy: str = "set data.encoding=",
) -> tuple[str, str]:
    """The text, with "\\n" for every kind of line end, and its encoding. A guess is announced."""
    import chardet  # Slow to import, and most commands read no list.

    size = len(content) + 1
    guess = given or chardet.detect(content, compat_names=False, max_bytes=size)["encoding"]
    try:
        text = content.decode(encoding := guess or "utf-8")
    except LookupError as error:
        raise NamegenError(
            f"data.encoding={given} is not known; give one such as cp1252"
        ) from error
    except UnicodeError as error:
        if not guess:
            raise NamegenError(f"is a picture or another binary file; {SAVE_AS}") from error
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise NamegenError(hinted(f"line {line} is not valid {encoding}", f"; {remedy}")) from error
    if not given and not encoding.startswith("utf") and not text.isascii():
        words = (match[0] for match in re.finditer(r"[^\s,;\"|]+", text) if not match[0].isascii())
        examples = listing(dict.fromkeys(word[:30] for word in itertools.islice(words, 100)), 6)
        cause = f"guessed the encoding {encoding} (it gives {examples})"
        note(hinted(cause, f"; if wrong, {remedy}"))
        encoding += " (guessed)"
    text = re.sub("\r\n?", "\n", text.lstrip("\ufeff"))
    if '"' not in text:  # In a quoted string or cell, Unicode's own line ends end no line.
        text = re.sub("[\x85\u2028\u2029]", "\n", text)
    return text, "utf-8" if encoding == "ascii" else encoding
