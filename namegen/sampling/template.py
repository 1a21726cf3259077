"""A template: text with slots, each filled by a word as it is or by an invented name."""

import itertools
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from namegen.data import english
from namegen.data.seen import Known
from namegen.data.shape import TRIPLED, Shape
from namegen.data.spelling import Casing, casing_of, in_plain_letters
from namegen.errors import NamegenError
from namegen.sampling.slots import MAX_SLOTS
from namegen.sampling.source import Blend, Source

MAX_TEMPLATES = 500
MOST_SPLITS = 50
SHORTEST_STEM = 4  # A shorter word inside another is there by chance.
_ARTICLE = re.compile(r"(?<![^ (])([Aa])n? $")
_ENDING = re.compile(r"s['’]?(?![\w'’])")


class Form(NamedTuple):
    """What the text around a slot does to its word."""

    article: str = ""  # "A" or "a", which may become "An" or "an".
    ending: str = ""  # "s" or "s'"
    is_glued: bool = False  # Whether it continues a word, and so has no capital.

    def of(self, word: str) -> str:
        if self.ending:
            word = english.plural(word) if self.ending == "s" else english.plural_possessive(word)
        if self.article:
            word = self.article + english.with_article(word)[1:]
        return word[0].lower() + word[1:] if self.is_glued else word


@dataclass(frozen=True, eq=False)
class Words:
    """A slot that is filled from a list. A word that is in it twice is twice as likely."""

    words: Sequence[str]
    is_common: bool = False  # Whether they have their capital only at the start of a word.
    is_real: bool = False  # Whether they are names that people have, and so not novel.
    make_judge: Callable[[], Blend] = tuple  # What scores such names letter by letter, if any.
    _shown: dict[tuple[Form, bool], list[str]] = field(default_factory=dict, repr=False)

    def shown(self, form: Form, plain: bool = False) -> list[str]:
        if (form, plain) not in self._shown:
            words = map(in_plain_letters, self.words) if plain else self.words
            self._shown[form, plain] = [word and form.of(word) for word in words]
        return self._shown[form, plain]

    def only(self, words: Sequence[str]) -> "Words":
        return Words(words, self.is_common, self.is_real, self.make_judge)

    @cached_property
    def judge(self) -> Blend:
        return self.make_judge()

    @cached_property
    def casing(self) -> Casing:
        return casing_of(self.words)

    @cached_property
    def shape(self) -> Shape:
        return Shape.of({self.casing.lower(word): word for word in self.words}, self.casing)


@dataclass(frozen=True, eq=False)
class Invented:
    """A slot that is filled with new names, perhaps only those that match a pattern or do not."""

    judge: Blend  # It draws them too.
    regex: str | None = None
    exclude: str | None = None

    @cached_property
    def shape(self) -> Shape:
        return Shape.blend([source.shape for source, _ in self.judge])

    @property
    def casing(self) -> Casing:
        return self.shape.casing


Slot = Words | Invented


@dataclass(frozen=True, eq=False)
class Template:
    written: Sequence[str]  # Its own text: before, between and after the slots.
    slots: Sequence[Slot]
    known: Known = field(default_factory=Known)  # Whole names that do not count as new.

    @classmethod
    def of(cls, slot: Slot) -> "Template":
        return cls(["", ""], [slot])

    @property
    def is_bare(self) -> bool:
        return list(self.written) == ["", ""]

    @property
    def is_all_words(self) -> bool:
        return all(isinstance(slot, Words) for slot in self.slots)

    @property
    def has_names(self) -> bool:
        """Whether any part is a name, real or invented, and not just a word."""
        return any(isinstance(slot, Invented) or slot.is_real for slot in self.slots)

    @property
    def is_steady(self) -> bool:
        blends = [slot.judge for slot in self.slots if isinstance(slot, Invented)]
        return all(source.steady for blend in blends for source, _ in blend)

    @property
    def casing(self) -> Casing:
        is_turkish = all(slot.casing is Casing.TURKISH for slot in self.slots)
        return Casing.TURKISH if is_turkish else Casing.USUAL

    @cached_property
    def _grammar(self) -> tuple[list[str], list[Form]]:
        texts, forms = list(self.written), []
        for i, slot in enumerate(self.slots):
            is_words = isinstance(slot, Words)
            if not self.is_steady or (isinstance(slot, Words) and slot.is_real):
                forms.append(Form())
                continue
            article = _ARTICLE.search(texts[i])
            # Text that runs on into the next slot is no ending.
            ending = _ENDING.match(texts[i + 1] + ("x" if i + 1 < len(self.slots) else ""))
            before = self.written[i] or ("x" if i else "")
            is_glued = isinstance(slot, Words) and slot.is_common and before[-1:].isalpha()
            ending = ending if is_words else None
            texts[i] = texts[i][: article.start()] if article else texts[i]
            texts[i + 1] = texts[i + 1][ending.end() :] if ending else texts[i + 1]
            forms.append(Form(article[1] if article else "", ending[0] if ending else "", is_glued))
        return texts, forms

    @property
    def texts(self) -> list[str]:
        """Its own text, less the articles and endings, which depend on a slot's word."""
        return self._grammar[0]

    @property
    def forms(self) -> list[Form]:
        return self._grammar[1]

    def splits(self, name: str) -> list[list[str]]:
        """The ways to cut a name into this template's own text and a part for each slot."""
        return list(itertools.islice(_splits(name, self.texts), MOST_SPLITS))


# The ways that a style has to make a name, each with its share of the names.
Ways = Sequence[tuple[Source | Template, float]]


def fill(texts: Sequence[str], parts: Sequence[str]) -> str:
    return "".join(map("".join, zip(texts, [*parts, ""], strict=True)))


def repeats_itself(parts: Sequence[str], texts: Sequence[str]) -> bool:
    """Whether a word comes twice, if only as in Gold and Golden, or Raven and Ravenhollow."""
    groups = [english.content_words(text) for text in (*parts, " ".join(texts))]
    return len(set(parts)) < len(parts) or any(
        one == other
        or (min(len(one), len(other)) >= SHORTEST_STEM and (one in other or other in one))
        for some, others in itertools.combinations(groups, 2)
        for one in some
        for other in others
    )


def triples_a_letter(pieces: Sequence[str]) -> bool:
    """Where they join, as in Mossstone."""
    small = [piece.lower() for piece in pieces]
    return bool(TRIPLED.search("".join(small))) and not any(map(TRIPLED.search, small))


def scaled(ways: Ways, share: float) -> Ways:
    return [(way, own * share) for way, own in ways]


def pooled(groups: Sequence[tuple[Ways, float]]) -> Ways:
    """Each group's ways by its weight. Plain words of one weight become a single list."""
    ways, lists = list[tuple[Source | Template, float]](), defaultdict(list)
    for group, weight in groups:
        first = group[0][0]
        slot = first.slots[0] if isinstance(first, Template) and first.is_bare else None
        if len(group) == 1 and isinstance(slot, Words) and not slot.is_real:
            lists[weight].append(slot)
        else:
            ways += scaled(group, weight)
    for weight, some in lists.items():
        words = list(dict.fromkeys(word for slot in some for word in slot.words))
        joined = Words(words, any(slot.is_common for slot in some)) if some[1:] else some[0]
        ways.append((Template.of(joined), weight * len(some)))
    return ways


def expanded(texts: Sequence[str], fillings: Sequence[Ways]) -> Ways:
    """Text whose slots may hold templates themselves, as templates whose slots do not."""
    choices = [as_templates(ways) for ways in fillings]
    found = []
    for chosen in itertools.islice(itertools.product(*choices), MAX_TEMPLATES + 1):
        written, slots, share = [texts[0]], list[Slot](), 1.0
        for (inner, inner_share), following in zip(chosen, texts[1:], strict=True):
            written[-1:] = [written[-1] + inner.written[0], *inner.written[1:]]
            written[-1] += following
            slots += inner.slots
            share *= inner_share
        found.append((Template(written, slots), share))
    require_small(found)
    return found


def require_small(ways: Ways) -> None:
    slots = max(len(way.slots) if isinstance(way, Template) else 1 for way, _ in ways)
    if len(ways) > MAX_TEMPLATES or slots > MAX_SLOTS:
        raise NamegenError(
            f"with its slots' own templates written out, it has over {MAX_TEMPLATES} templates, or "
            f"one with over {MAX_SLOTS} slots; use fewer"
        )


def as_templates(ways: Ways) -> list[tuple[Template, float]]:
    templates = [(way, share) for way, share in ways if isinstance(way, Template)]
    sources = [(way, share) for way, share in ways if isinstance(way, Source)]
    total = sum(share for _, share in sources)
    blend = sources if not templates else [(source, share / total) for source, share in sources]
    return [(Template.of(Invented(blend)), total), *templates] if sources else templates


def _splits(name: str, texts: Sequence[str]) -> Iterator[list[str]]:
    frame = [re.compile(re.escape(text), re.IGNORECASE) for text in texts]
    dead_ends = set()  # Without these, a long name could take for ever.

    def from_here(start: int, index: int) -> Iterator[list[str]]:
        own = frame[index].match(name, start)
        if own and index == len(frame) - 1 and own.end() == len(name):
            yield []
        if not own or index == len(frame) - 1 or (start, index) in dead_ends:
            return
        dead_ends.add((start, index))
        for end in range(own.end() + 1, len(name) + 1):
            for rest in from_here(end, index + 1):
                dead_ends.discard((start, index))
                yield [name[own.end() : end], *rest]

    return from_here(0, 0)
