"""The net under all formats: noticing that what was read is plainly not names."""

import re
from collections.abc import Sequence

from namegen.errors import NamegenError, listing
from namegen.lists.report import ReadReport

MOST_CHECKED = 50_000
# What an entry shows, the share of such entries from which the file is refused, and what to do.
_SIGNS = (
    (r"""^(['"`]).*\1,?$|^[(\[<“‘«].*[)\]>”’»],?$""", 0.5, "are wrapped in quotes or brackets", ""),
    (r"[{}=]|://|</\w", 0.25, "hold braces, = or markup", ""),
    (
        r"^(\S+ ){7}",
        0.5,
        "have eight words or more",
        "give data.delimiter=space if each word is a name, or ",
    ),
)
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
INSIST = "if they really are names, give data.insist=true"


def check_text(text: str) -> None:
    head = text[:4096]
    if head[257:262] == "ustar":
        raise NamegenError("is a tar archive; unpack it and give one file or the folder")
    if head.startswith(("%PDF", "SQLite format")) or len(_BINARY.findall(head)) > 0.3 * len(head):
        raise NamegenError("is a binary file; save the names as text, CSV, JSON or .xlsx")
    if re.match(r"\s*(<\?xml|<!doctype|<html|\{\\rtf)", head, re.I):
        raise NamegenError("is markup (HTML, XML or RTF); save the names as plain text or CSV")


def check_names(names: Sequence[str], report: ReadReport) -> None:
    """Refuse the file if many entries are suspect, and point at them if a few are."""
    names = names[:: 1 + len(names) // MOST_CHECKED]
    marked = [name for name in names if not name.isalpha()]
    for pattern, share, what, advice in _SIGNS:
        found = list(filter(re.compile(pattern).search, marked))
        examples = listing((f'"{name[:40]}"' for name in found), 3)
        if len(found) > share * len(names):
            raise NamegenError(
                f"does not read as names: {len(found):,} of {len(names):,} entries {what}, as "
                f"{examples}; {advice}save the names alone, one a line; {INSIST}"
            )
        if found:
            report.note(f"check the entries that {what}: {examples}")
