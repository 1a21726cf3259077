"""XML as lists and records, like those of JSON. No entity is expanded, and nothing is fetched."""

import re
from collections import defaultdict
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from namegen.errors import UnknownFormat
from namegen.lists.data_config import MAX_DEPTH

_XML = re.compile(
    r"(?is)\s*(<!--.*?-->\s*)*(<\?xml|<!doctype (?!html)|<(?!html)([\w:.-]+)[^<>]*>\s*<[\w!])"
)
_NAMING = ("name", "id", "key", "type")  # Attributes that tell one list from its neighbours.


def is_xml(text: str) -> bool:
    return bool(_XML.match(text)) and "</" in text


def parse_xml(text: str) -> Any:
    try:
        root = ElementTree.fromstring(text.lstrip())
    except DefusedXmlException as error:
        raise UnknownFormat("is XML that declares entities, which are never expanded") from error
    except ParseError as error:
        line = error.position[0] + text.count("\n", 0, len(text) - len(text.lstrip()))
        raise UnknownFormat(f"is not valid XML at line {line}") from error
    value = _value(root, 0)
    return value if isinstance(value, list | dict) else [value]


def _value(element: Element, depth: int) -> Any:
    """Repeated elements are a list, and an element with attributes or children is a record."""
    if depth > MAX_DEPTH:
        raise UnknownFormat(f"is nested more than {MAX_DEPTH} levels deep")
    own: dict[str, Any] = {_local_name(key): value for key, value in element.attrib.items()}
    text = (element.text or "").strip().replace("\\'", "'")  # Android escapes an apostrophe.
    if not len(element):
        label = "text" if _local_name(element.tag) in own else _local_name(element.tag)
        return own | ({label: text} if text else {}) if own else text
    groups = defaultdict(list)
    for child in element:
        is_list = len(child) > 1 and len({inner.tag for inner in child}) == 1
        names = (child.attrib[key] for key in _NAMING if is_list and key in child.attrib)
        groups[next(names, _local_name(child.tag))].append(_value(child, depth + 1))
    values = {tag: group if len(group) > 1 else group[0] for tag, group in groups.items()}
    if len(values) == 1 and len(element) > 1:
        return next(iter(values.values()))
    return own | values


def _local_name(name: str) -> str:
    return name.rpartition("}")[2]
