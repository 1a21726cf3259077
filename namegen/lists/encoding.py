"""From bytes to text."""

import codecs
import re
from typing import NamedTuple

from namegen.errors import NamegenError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# A short list gives a detector little to go on, so it chooses among code pages still in use.
_LEGACY = (
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("koi8-r", "cp866", "cp850", "mac-roman", "cp932", "euc-jp", "gb18030", "big5", "cp949"),
)
_BINARY_STARTS = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\xd0\xcf\x11\xe0", b"SQLite format")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_SAMPLE = 65536
_BINARY = "is a binary file, not a list of names; save the names as text, CSV, JSON or .xlsx"


class Decoded(NamedTuple):
    text: str
    encoding: str
    guessed: bool = False


def decode(content: bytes, encoding: str | None = None) -> Decoded:
    """Text with "\\n" for every kind of line end, in the given or else the detected encoding."""
    if content.startswith(_BINARY_STARTS):
        raise NamegenError(_BINARY)
    encoding = encoding or next((name for mark, name in _MARKS if content.startswith(mark)), None)
    decoded = Decoded(_decode_as(content, encoding), encoding) if encoding else _guess(content)
    text = decoded.text.lstrip("\ufeff")
    _refuse_binary(text[:_SAMPLE], share=0.05 if decoded.guessed else 0.3)
    for line_end in ("\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(line_end, "\n")
    return decoded._replace(text=text)


def _refuse_binary(sample: str, share: float) -> None:
    if len(_CONTROLS.findall(sample)) > share * len(sample):
        raise NamegenError(_BINARY)


def _decode_as(content: bytes, encoding: str) -> str:
    try:
        return content.decode(encoding)
    except LookupError as error:
        raise NamegenError(
            f"data.encoding={encoding} is not known; give one such as utf-8, utf-16 or cp1252"
        ) from error
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise NamegenError(
            f"line {line} is not valid {encoding}; name the right encoding with data.encoding="
        ) from error


def _guess(content: bytes) -> Decoded:
    if wide := _unmarked_utf16(content):
        return wide
    try:
        return Decoded(content.decode("utf-8"), "utf-8")
    except UnicodeDecodeError:
        _refuse_binary(content[:_SAMPLE].decode("latin-1"), share=0.05)

    # Lists that were pasted together can be UTF-8 in some lines and a code page in the others.
    lines = content.splitlines()
    foreign = [line for line in lines if not line.isascii()]
    legacy = [line for line in foreign if not _is_valid(line, "utf-8")]
    encoding = _legacy_encoding(b"\n".join(legacy[:5000]))
    if len(legacy) > 0.8 * len(foreign) or (
        encoding in _LEGACY[-5:] and _is_valid(content, encoding) and len(legacy) > 2
    ):  # Two-byte code pages give valid UTF-8 by chance now and then.
        return Decoded(_decode_as(content, encoding), encoding, guessed=True)
    odd = set(legacy)
    text = "\n".join(_decode_as(line, encoding if line in odd else "utf-8") for line in lines)
    return Decoded(text, f"utf-8 mixed with {encoding}", guessed=True)


def _unmarked_utf16(content: bytes) -> Decoded | None:
    head = content[:_SAMPLE]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    encoding = "utf-16-le" if odd > even else "utf-16-be"
    if max(even, odd) > max(len(head) / 50, 3 * min(even, odd), 1) and _is_valid(content, encoding):
        text = content.decode(encoding)
        if re.search(r"[\r\n,]", text):
            return Decoded(text, encoding, guessed=True)
    return None


def _legacy_encoding(sample: bytes) -> str:
    import chardet  # Slow to import, and most files are UTF-8.

    # The detector's models are of running text and miss lists that are all katakana.
    if _is_valid(sample, "cp932"):
        wide = re.findall(r"[^\x00-\x7f]", text := sample.decode("cp932"))
        if len(re.findall(r"[ぁ-ヿ]", text)) > len(wide) / 2:
            return "cp932"
    guesses = chardet.detect_all(
        sample, ignore_threshold=True, include_encodings=_LEGACY, compat_names=False
    )
    for guess in guesses:
        name = guess["encoding"]
        if name and _is_valid(sample, name):
            same = _is_valid(sample, "cp1252") and sample.decode("cp1252") == sample.decode(name)
            return "cp1252" if same else codecs.lookup(name).name
    return "latin-1"


def _is_valid(content: bytes, encoding: str) -> bool:
    try:
        content.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True
