"""What `examples=` or `avoid=` was given, as a list of names."""

import os
import re
from collections.abc import Callable
from typing import Any

from namegen.data.spelling import tidy
from namegen.errors import NamegenError, about
from namegen.files import user_path
from namegen.lists.data_config import DataConfig, FormatConfig
from namegen.lists.names import texts
from namegen.lists.reader import read_lines, read_names

BLANK = 5  # Bytes: a byte-order mark and the end of a line.
_SEPARATOR = re.compile(r"[,;\n，、،]|(?<=\s)[/|](?=\s)")
_MARK = re.compile(r"(?:^|(?<=[\s,;]))\s*(?:[-*•–]|\(?\d{1,3}[.)])\s+")
_AND = re.compile(" (?:and|or|&) ")
_LEAD_IN = re.compile(
    r"^(?:[a-z' ]*\b(?:like|such as|similar to|lines of|style of|for example)|e\.?g\.?)[:,]? +",
    re.IGNORECASE,
)
_HEDGE = re.compile(r",? +(?:(?:or|and) +)?(?:maybe|perhaps|possibly|even|also) +(?=[^\Wa-z])")
_TRAIL_OFF = re.compile(
    r"[, ]+(?:etc|and so on|and the like|or so(?:mething)?|please)\W*$|\.{3}$|…$"
)
_ABBREVIATION = re.compile(r"\b(\w|Bros|Co|Corp|Inc|Jr|Ltd|Sr|St)\.$")
LIKE_A_PATH = re.compile(r"[/\\]|\.[A-Za-z]\w{1,4}$")


def read_examples(
    given: object,
    notify: Callable[[str], None] = lambda text: None,
    form: FormatConfig | None = None,
    key: str = "examples",
) -> list[str]:
    """From a list, a file, or names with commas between them. An existing path wins."""
    if isinstance(given, os.PathLike) or (isinstance(given, str) and _is_path(given, key)):
        found = read_names(DataConfig(**vars(form or FormatConfig()), path=os.fspath(given)))
        for notice in found.notices():
            notify(notice)
        return list(dict.fromkeys(found.typed))
    names = typed_names(given) if isinstance(given, str) else _tidied(texts(key, given))
    if not names and key == "examples":
        raise NamegenError(
            "examples has no names; give some, as in Ysmeri,Olvenna,Tessaly", "examples"
        )
    return names


def read_avoided(
    given: Any, notify: Callable[[str], None], form: FormatConfig | None = None
) -> list[str]:
    """Before the first call that adds to it, a file of names in use is empty."""
    path = user_path(given) if isinstance(given, str | os.PathLike) else None
    if path and os.path.isfile(path) and os.path.getsize(path) <= BLANK:
        return read_lines(path, notify)
    return read_examples(given, notify, form, key="avoid")


def split_examples(text: str) -> list[str]:
    """Also from a list in brackets and quotes, as Hydra and Python write one."""
    names = _SEPARATOR.split(re.sub(r"(?s)^\s*\[(.*)\]\s*$", r"\1", text))
    return _tidied([re.sub(r"""^\s*(["'])(.*)\1\s*$""", r"\2", name) for name in names])


def typed_names(text: str) -> list[str]:
    """As people write a list: also with numbers or bullets, or with "and" before the last."""
    if len(_MARK.findall(text)) > 1 and _MARK.match(text):
        text = _MARK.sub("\n", text)
    names = split_examples(_without_the_sentence(text))
    if "\n" in text.strip() or not names:
        return names
    if len(names) == 1:  # A and B and C.
        pieces = _AND.split(names[0])
        is_a_list = len(pieces) > 2 or _LEAD_IN.match(text)
        return _tidied(pieces) if is_a_list and not _SEPARATOR.search(text) else names
    *others, last = names
    last = last if _ABBREVIATION.search(last) else last.removesuffix(".")
    if _SEPARATOR.search(text.rstrip()[-1:]):  # A comma at the end keeps the last name whole.
        return names
    if match := re.match(r"(?:and|or|&) (.+)", last):
        return _tidied([*others, match[1]])
    cuts = [[last[: m.start()], last[m.end() :]] for m in _AND.finditer(last)]
    return _tidied([*others, *next((two for two in cuts if _are_like(two, others)), [last])])


def _without_the_sentence(text: str) -> str:
    """From "something like A, B or maybe C" to "A, B, C". A name such as Like a Rock stays."""
    lead_in = _LEAD_IN.match(text)
    if lead_in and (
        lead_in[0][1:].islower() and (" " in lead_in[0].strip() or lead_in[0].islower())
    ):
        text = text[lead_in.end() :]
    return _HEDGE.sub(", ", _TRAIL_OFF.sub("", text))


def _are_like(two: list[str], others: list[str]) -> bool:
    """Whether the sides of an "and" are two more names. The Shrew and Flute is one."""
    has_and = [bool(_AND.search(name)) for name in others]
    articles = [name.lower().startswith("the ") for name in two]
    sizes = [len(name.split()) for name in others]
    is_usual = all(min(sizes) - 1 <= len(name.split()) <= max(sizes) + 1 for name in two)
    if any(articles):
        return all(articles) or (articles[1] and is_usual)
    return (
        is_usual
        and sum(has_and) < len(others) / 2
        and min(len(n.split()) for n in two) >= min(min(sizes), 2)
    )


def _is_path(text: str, key: str) -> bool:
    if text and os.path.exists(user_path(text)):
        return True
    if LIKE_A_PATH.search(text) and not _SEPARATOR.search(text):
        with about(text, key):
            raise NamegenError(
                "no such file; check the path, or put commas between names and after a single one"
            )
    return False


def _tidied(names: list[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(tidy, names))))
