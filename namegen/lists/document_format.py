"""Word and Writer documents, as the text or Markdown that the other readers take."""

import re
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from defusedxml import ElementTree

from namegen.errors import NamegenError
from namegen.lists.xml_format import local_name

_UNREAD = {"pPr", "instrText", "delText", "Fallback", "note", "annotation", "tracked-changes"}
_SPACES = {"s": " ", "tab": "\t", "br": "\n", "line-break": "\n"}
_HEADING_STYLE = re.compile("(?i)head|tit[lro]|berschrift|kop|tulo")  # Word translates their ids.


def document_text(archive: zipfile.ZipFile, start: bytes) -> str | None:
    """None if the archive is no such document. `start` is the first bytes of its file."""
    with archive.open(archive.namelist()[0]) as first:  # In a Writer document, its media type.
        is_writer = b"opendocument.text" in start + first.read(200)
    if (part := "content.xml" if is_writer else "word/document.xml") not in archive.namelist():
        return None
    try:
        text = "\n".join(_lines(ElementTree.fromstring(archive.read(part))))
    except (SyntaxError, ValueError, RecursionError) as error:
        raise NamegenError("is a damaged document; save it again, or as text") from error
    return re.sub(r"(?m)^(- .*\n)(?!- )", r"\1\n", text)  # Or the next line would join the bullet.


def _lines(element: Element, mark: str = "") -> Iterator[str]:
    tag = local_name(element.tag)
    if tag in ("p", "h"):
        names = [(local_name(e.tag), "".join(e.attrib.values())) for e in element.iter()]
        style = dict(names).get("pStyle", "")
        mark = "- " if "numPr" in dict(names) or "List" in style else mark
        mark = "# " if tag == "h" or _HEADING_STYLE.search(style) else mark
        yield from (line.strip() and mark + line for line in _text(element).split("\n"))
    elif tag in ("tbl", "table"):
        rows = [e for e in element.iter() if local_name(e.tag) in ("tr", "table-row")]
        cells = [["<br>".join(_lines(c)) for c in r if "Pr" not in local_name(c.tag)] for r in rows]
        width = max(map(len, cells), default=1)
        yield from ("", "| " * width + "|", "|---" * width + "|")  # Its own header is looked for.
        yield from [*("|" + "|".join(c.replace("|", "/") for c in row) + "|" for row in cells), ""]
    elif tag not in _UNREAD:
        for child in element:
            yield from _lines(child, "- " if tag == "list-item" else mark)


def _text(element: Element) -> str:
    if (tag := local_name(element.tag)) in _UNREAD:
        return ""
    inner = "".join(_text(child) + (child.tail or "") for child in element)
    return _SPACES.get(tag) or (element.text or "") + inner
