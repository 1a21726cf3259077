"""A template: fixed text with slots in it."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from namegen.data.seen import Known
from namegen.data.spelling import Casing, in_plain_letters, tidy
from namegen.data.vocabulary import Vocabulary
from namegen.errors import NamegenError
from namegen.lists.data_config import MAX_NAME_LENGTH
from namegen.naming.constraints.regex import spelled_out
from namegen.naming.constraints.request import Request
from namegen.naming.constraints.rules import Name, Rules
from namegen.naming.constraints.steering import compile_constraints
from namegen.naming.grammar.slots import Filling, Form, Invented, Slot
from namegen.naming.sampling.source import Blend, Source

MAX_TEMPLATES, MAX_SLOTS, MOST_SPLITS = 500, 8, 50
_SLOT = re.compile(r"\{([^{}]+)\}")
_ARTICLE = re.compile(r"(?<![^ (])([Aa])n? $")
_ENDING = re.compile(r"s['’]?(?![\w'’])")
_IAN = re.compile(r"ians?\b")
_BEFORE_A_CAPITAL = re.compile(r"\b(Ma?c|Fitz|D[eiu]|L[ae])$")  # As in McDonald and DeWitt.


@dataclass(frozen=True, eq=False)
class Template:
    written: Sequence[str]  # The fixed text: before, between and after the slots.
    slots: Sequence[Slot]
    known: Known = field(default_factory=Known)  # Whole names that do not count as new.
    capitals: str = ""  # "upper" or "lower", to print its names so throughout.
    judge: Source | None = None  # If set, the names that it finds likelier come first.
    has_demonym: bool = False  # Whether it names a place where people live.
    style: str = ""  # In a blend, the style that it comes from.
    source: Source | None = None  # Set for a plain list or run, which draws whole names.

    @classmethod
    def of(cls, slot: Slot) -> "Template":
        return cls(["", ""], [slot])

    @property
    def is_bare(self) -> bool:
        return list(self.written) == ["", ""]

    @property
    def has_names(self) -> bool:
        return any(slot.is_name for slot in self.slots)

    @cached_property
    def casing(self) -> Casing:
        is_turkish = all(slot.casing is Casing.TURKISH for slot in self.slots)
        return Casing.TURKISH if is_turkish else Casing.USUAL

    @property
    def texts(self) -> list[str]:
        """The fixed text without articles and plural endings, which depend on a slot's word."""
        return self._inflection[0]

    @property
    def forms(self) -> list[Form]:
        return self._inflection[1]

    @cached_property
    def _inflection(self) -> tuple[list[str], list[Form]]:
        texts, forms = list(self.written), []
        for i, slot in enumerate(self.slots):
            is_english = not slot.is_real
            article = _ARTICLE.search(texts[i]) if is_english else None
            following = texts[i + 1] + ("x" if i + 1 < len(self.slots) else "")  # x: the next slot.
            ending = _ENDING.match(following) if is_english and not slot.is_name else None
            before = self.written[i] or ("x" if i else "")
            is_glued = slot.may_lose_capital and before[-1:].isalpha()
            if slot.is_name and (slot.casing is Casing.KEPT or _BEFORE_A_CAPITAL.search(before)):
                is_glued = False
            texts[i] = texts[i][: article.start()] if article else texts[i]
            texts[i + 1] = texts[i + 1][ending.end() :] if ending else texts[i + 1]
            inflection = article[1] if article else "", ending[0] if ending else ""
            is_before_ian = bool(_IAN.match(following))
            forms.append(Form(self.casing, *inflection, is_glued, is_before_ian))
        return texts, forms

    def splits(self, name: str) -> list[list[str]]:
        """The ways to cut a name into the fixed text and a part for each slot."""
        return list(itertools.islice(_splits(name, self.texts), MOST_SPLITS))

    def parses(self, name: str) -> list[list[str]]:
        """Like `splits`, with each part in its own spelling, or "" if its slot cannot hold it."""
        slots = list(zip(self.slots, self.forms, strict=True))
        pairs = (zip(slots, split, strict=True) for split in self.splits(name))
        return [[slot.stem(shown, form) for (slot, form), shown in pair] for pair in pairs]


# The templates of a style, each with its share of the names.
Templates = Sequence[tuple[Template, float]]


class Printer:
    """Puts a template's names together as one request wants them printed, and has its rules."""

    def __init__(self, template: Template, request: Request, also: str = "") -> None:
        """Names may have the characters of `also` besides those of the template."""
        plain, slots = request.options.ascii, template.slots
        self._template, self.casing = template, request.casing_for(template.casing)
        self.texts = [in_plain_letters(text) if plain else text for text in template.texts]
        rooms = [slot.room(form, plain) for slot, form in zip(slots, template.forms, strict=True)]
        own = "".join([also, *self.texts, *(letters for letters, _ in rooms)])
        if plain:
            guessed = (s for s in slots if not s.romanised and (s.words or not s.is_listed))
            request.warn_if_rough("".join(slot.shape.alphabet for slot in guessed))
        request = request.in_marks_of(own)
        options = request.options
        cases = {"upper": str.upper, "lower": self.casing.lower}
        self.case = cases.get(template.capitals if options.capitalize else "lower", str)
        self.texts = list(map(self.case, self.texts))
        self.lowered_texts = list(map(self.casing.lower, self.texts))

        typed = [options.prefix, options.suffix, options.contains, spelled_out(options.regex or "")]
        vocabulary = Vocabulary("").extended([self.casing.lower(t or "") for t in (own, *typed)])
        room = sum(size for _, size in rooms) + sum(map(len, self.texts))
        room = max(room + (options.min_length or 0), *(len(text or "") for text in typed[:3]))
        longest = min(options.max_length or room, MAX_NAME_LENGTH)
        constraints = compile_constraints(request, vocabulary, self.casing, longest)
        is_curated = options.curates(by_default=True)
        self.rules = Rules(request, constraints, template.known, is_curated, is_joined=True)

    def name(self, fillings: Sequence[Filling]) -> Name | None:
        """None if it fails the final check."""
        pieces = [self.texts[0]]
        for (shown, _), following in zip(fillings, self.texts[1:], strict=True):
            pieces += self.case(shown), following
        text, parts = "".join(pieces), [own for _, own in fillings]
        name = Name(
            text, self.casing.lower(text), parts, pieces, self._template, self._template.style
        )
        return name if self.rules.check([name]) else None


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
    """The fixed text: before, between and after the slots."""
    return _SLOT.split(tidy(template))[::2]


def of_sources(blend: Blend) -> Templates:
    return [(Template(["", ""], [Invented([(s, 1.0)])], source=s), share) for s, share in blend]


def sources_in(templates: Templates) -> Blend:
    return [(template.source, share) for template, share in templates if template.source]


def as_parts(templates: Templates) -> Templates:
    """Ready to fill a slot: the plain sources among them become one invented slot."""
    blend, others = sources_in(templates), [pair for pair in templates if not pair[0].source]
    total = sum(share for _, share in blend)
    blend = [(source, share / total) for source, share in blend] if others else blend
    return [(Template.of(Invented(blend)), total), *others] if blend else others


def marked(templates: Templates, style: str) -> Templates:
    """So that their names tell which style of a blend they came from."""
    found = []
    for template, share in templates:
        source = template.source and replace(template.source, style=style)
        found.append((replace(template, style=style, source=source), share))
    return found


def scaled(templates: Templates, share: float) -> Templates:
    return [(template, own * share) for template, own in templates]


def expanded(texts: Sequence[str], fillings: Sequence[Templates]) -> Templates:
    """Fixed text around slots that hold templates, as a flat list of templates."""
    found, choices = [], itertools.product(*map(as_parts, fillings))
    for chosen in itertools.islice(choices, MAX_TEMPLATES + 1):
        written, slots, share = [texts[0]], list[Slot](), 1.0
        for (inner, inner_share), following in zip(chosen, texts[1:], strict=True):
            written[-1:] = [written[-1] + inner.written[0], *inner.written[1:]]
            written[-1] += following
            slots += inner.slots
            share *= inner_share
        found.append((Template(written, slots), share))
    require_small(found)
    return found


def require_small(templates: Templates) -> None:
    if len(templates) > MAX_TEMPLATES or any(len(t.slots) > MAX_SLOTS for t, _ in templates):
        raise NamegenError(
            f"with its slots' own templates written out, it has over {MAX_TEMPLATES} templates, or "
            f"one with over {MAX_SLOTS} slots; use fewer"
        )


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
