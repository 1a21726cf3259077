"""What a prefix, a suffix or contained text of the whole name means for each of its slots."""

from collections.abc import Iterator
from typing import NamedTuple


class Fragment(NamedTuple):
    text: str = ""
    is_whole: bool = False  # Whether it is all of the part, because fixed text follows it.


class Ends(NamedTuple):
    """For each slot, what its name starts with and what it ends with."""

    starts: list[Fragment]
    ends: list[Fragment]


def at_the_ends(prefix: str, suffix: str, texts: list[str]) -> Ends:
    return Ends(_cut(prefix, texts), _cut_backwards(suffix, texts))


def across(text: str, texts: list[str]) -> Iterator[tuple[str, Ends]]:
    """Each way for `text` to overlap some of the fixed text, with the characters they share."""
    for index, own in enumerate(texts):
        first = 1 - len(text) if index else 0  # Nothing stands before the template, or after it.
        last = len(own) - (1 if index < len(texts) - 1 else len(text))
        for offset in range(first, last + 1):
            head, tail = text[: max(0, -offset)], text[len(own) - offset :]
            shared = own[max(0, offset) : offset + len(text)]
            if head + shared + tail == text:
                starts = [Fragment()] * index + _cut(own + tail, texts[index:])
                ends = _cut_backwards(head + own, texts[: index + 1])
                yield shared, Ends(starts, ends + [Fragment()] * (len(starts) - len(ends)))


def _cut(text: str, texts: list[str]) -> list[Fragment]:
    """A fragment for each slot, of a text that starts where the template does."""
    rest, fragments = text[len(texts[0]) :], []
    for following in texts[1:]:
        fragment, cut, rest = rest.partition(following) if following else (rest, "", "")
        if not cut:  # It may end inside the fixed text. Letters alone could be the slot's own.
            begun = (following[:size] for size in range(len(following), 0, -1))
            cut = next(
                (part for part in begun if fragment.endswith(part) and not part.isalnum()), ""
            )
            fragment = fragment.removesuffix(cut)
        fragments.append(Fragment(fragment, bool(fragment and cut)))
    return fragments


def _cut_backwards(text: str, texts: list[str]) -> list[Fragment]:
    fragments = _cut(text[::-1], [own[::-1] for own in reversed(texts)])
    return [Fragment(fragment.text[::-1], fragment.is_whole) for fragment in reversed(fragments)]
