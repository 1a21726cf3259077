"""The one check after any reading: whether what was read looks like one list of names."""

import re
from collections.abc import Sequence

from namegen.errors import NamegenError, UnknownFormat, hinted, listing
from namegen.lists.report import DOUBT, ReadReport
from namegen.lists.unpacking import SAVE_AS

ODD_SHARE = 0.02  # A long list of real names has a few odd ones.
SKIPPED_FOR_EACH = 3  # With more rows skipped for each one read, the names may be among those.
_MARKUP = r"[{}=]|://|</\w"  # A single entry with markup causes a warning.
_SIGNS = re.compile(_MARKUP + r"|^[\W\d_]+$|[|\\]|::|^\w+:\d|\d%|\D,\S|^[\"'(\[<].*[\"')\]>],?$")
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")


def check_text(text: str) -> None:
    head = text[:4096]
    if head[257:262] == "ustar":
        raise NamegenError("is a tar archive; unpack it and give one file or the folder")
    if head.startswith(("%PDF", "SQLite format")) or len(_BINARY.findall(head)) > 0.3 * len(head):
        raise NamegenError(f"is a binary file; {SAVE_AS}")


def check_markup(text: str) -> None:
    if re.match(r"\s*(<\?xml|<!doctype|<html|\{\\rtf)", text[:4096], re.I):
        raise UnknownFormat("is markup (HTML, XML or RTF), not plain text")


def doubt_about(names: Sequence[str], report: ReadReport, share: float = ODD_SHARE) -> str:
    """A warning if over `share` of the entries are odd, or none. Raises if most of them are."""
    usual = sorted(name.count(" ") + 1 for name in names)[len(names) // 4]
    odd = [name for name in names if not name.isalpha() and _is_odd(name, usual)]
    quoted = listing((f'"{text[:50]}"' for text in odd or report.passed_over), 3)
    if 2 * len(odd) > len(names) and not report.is_as_asked:
        hint = "; if they really are names, the key data.insist keeps them"
        raise UnknownFormat(hinted(f"does not read as names, but as {quoted}", hint, insist="true"))
    is_titled = odd[:1] == names[:1] and " " in names[0]
    if len(odd) > share * len(names) or re.search(_MARKUP, " ".join(odd)) or is_titled:
        return f"{DOUBT}: {quoted}"
    if len(report.passed_over) > SKIPPED_FOR_EACH * report.kept:
        return f"{DOUBT}, as only {report.kept:,} rows were read, and not {quoted}"
    return ""


def _is_odd(text: str, usual_words: int) -> bool:
    """Whether an entry looks like code or prose. `usual_words` is a typical name's length."""
    words = text.split()
    small = sum(word[0].islower() for word in words)
    is_long = len(words) > (4 if re.search(r"\d|\.$", text) else 7)
    is_prose = (is_long and small > 0.6 * len(words)) or (": " in text and small > 1)
    return is_prose or min(usual_words, len(words)) > 7 or bool(_SIGNS.search(text))
