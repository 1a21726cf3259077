"""A template's slots, and what text that is asked of the whole name means for each of them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from namegen.data.spelling import tidy
from namegen.errors import NamegenError

_SLOT = re.compile(r"\{([^{}]+)\}")
MAX_SLOTS = 8
WHOLE_LIST = "name"  # The slot for the examples or the whole list, unless a label is called so.


class Piece(NamedTuple):
    text: str = ""
    is_whole: bool = False  # Whether the template's own text follows it.


class Steering(NamedTuple):
    """For each slot, what its name starts with and what it ends with."""

    starts: list[Piece]
    ends: list[Piece]


def slots_of(template: str) -> list[str]:
    slots = [slot.strip() for slot in _SLOT.findall(template)]
    if not 0 < len(slots) <= MAX_SLOTS or re.search("[{}]", _SLOT.sub("", template)):
        raise NamegenError(
            f"template={template}: needs 1 to {MAX_SLOTS} slots, each a category or a style in "
            "braces, as in {fantasy/dwarf} of {place/norway}",
            "template",
        )
    return slots


def texts_of(template: str) -> list[str]:
    """Its own text: before, between and after the slots."""
    return _SLOT.split(tidy(template))[::2]


def at_the_ends(prefix: str, suffix: str, texts: list[str]) -> Steering:
    return Steering(_cut(prefix, texts), _cut_backwards(suffix, texts))


def across(text: str, texts: list[str]) -> Iterator[tuple[str, Steering]]:
    """Each way for `text` to lie over some of the template's own, and the part that they share."""
    for index, own in enumerate(texts):
        first = 1 - len(text) if index else 0  # Nothing stands before the template, or after it.
        last = len(own) - (1 if index < len(texts) - 1 else len(text))
        for offset in range(first, last + 1):
            head, tail = text[: max(0, -offset)], text[len(own) - offset :]
            shared = own[max(0, offset) : offset + len(text)]
            if head + shared + tail == text:
                starts = [Piece()] * index + _cut(own + tail, texts[index:])
                ends = _cut_backwards(head + own, texts[: index + 1])
                yield shared, Steering(starts, ends + [Piece()] * (len(starts) - len(ends)))


def _cut(text: str, texts: list[str]) -> list[Piece]:
    """A piece for each slot, of a text that starts where the template does."""
    rest, pieces = text[len(texts[0]) :], []
    for following in texts[1:]:
        piece, cut, rest = rest.partition(following) if following else (rest, "", "")
        if not cut:  # It may stop part of the way in. Mere letters could still be the slot's own.
            begun = (following[:size] for size in range(len(following), 0, -1))
            cut = next((part for part in begun if piece.endswith(part) and not part.isalnum()), "")
            piece = piece.removesuffix(cut)
        pieces.append(Piece(piece, bool(piece and cut)))
    return pieces


def _cut_backwards(text: str, texts: list[str]) -> list[Piece]:
    pieces = _cut(text[::-1], [own[::-1] for own in reversed(texts)])
    return [Piece(piece.text[::-1], piece.is_whole) for piece in reversed(pieces)]
