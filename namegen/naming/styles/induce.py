"""From examples with parts to a `Style`: full names, titles, compounds, phrases and codes."""

import itertools
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from namegen.data.shape import Shape
from namegen.errors import Message, hinted
from namegen.naming.grammar.template import MAX_SLOTS
from namegen.naming.styles.columns import Filler, Parts, fill_columns
from namegen.naming.styles.cutting import Cut, cut, in_ordinary_capitals, is_code
from namegen.naming.styles.own_subject import subject_of_phrases, words_like
from namegen.naming.styles.peoples import people_of
from namegen.naming.styles.style import Entry, Style, as_yaml

MOST_STUDIED, MOST_FORMS, MOST_INVENTED = 2000, 40, 4
MOST_LEFT_OUT = 24  # If real full names have at most this many words, none is drawn again.
MODEL_LEADS_FROM = 900  # Names. From here `best` spells about five names in six without a slip.
STRAYS_FROM = 50  # Among this many examples, a form that only one has is left out.
LETTERS = "; words=false invents letter by letter instead"
NO_FORM = Message(
    "no form was found in these names, so new ones are invented letter by letter, spaces and all; "
    "give names that share a form, or write a style file"
)
Form = tuple[Sequence[str], Sequence[Filler]]  # Fixed texts, and what stands between them.


class Reading(NamedTuple):
    style: Style | None  # None if the examples are to be read whole, letter by letter.
    notices: list[Message]


def induce(examples: Sequence[str], real_people: bool = True, frozen: bool = False) -> Reading:
    """With `frozen`, words are written out, so that the style outlasts changes to our lists."""
    some = sorted(examples)[:: 1 + len(examples) // MOST_STUDIED]
    capitals = _capitals(some)
    subject, alike = ("", []) if frozen else words_like(some)
    if alike:
        return _of_single_words(some, subject, alike, capitals)
    cuts = [cut(in_ordinary_capitals(n) if capitals or _capitals([n]) else n) for n in some]
    cuts = [one for one in cuts if one.words and not re.search("[{}]", str(one))]
    parts = Parts(cuts, frozen)
    people = _as_people(cuts, parts) if real_people else {}
    others = [one for one in cuts if one not in people]
    filled = {one: [(one.texts, own)] for one, own in fill_columns(others, parts).items()}

    counts, descriptions = defaultdict[str, float](float), {}
    for forms in (people | filled).values():
        for texts, fillers in filter(_is_usable, forms):
            pairs = list(zip(texts, [*fillers, Filler("", "")], strict=True))
            template = "".join(text + filler.slot for text, filler in pairs)
            counts[template] += 1 / len(forms)
            descriptions[template] = _described(pairs)
    least = 2 if len(some) >= STRAYS_FROM else 0
    ranked = sorted((t for t in counts if counts[t] >= least), key=lambda t: -counts[t])[
        :MOST_FORMS
    ]
    if 2 * sum(counts[template] for template in ranked) < len(some):
        return Reading(None, [NO_FORM] if 2 * sum(" " in n for n in some) > len(some) else [])
    if ranked == ["{given}"] and not any(" " in name for name in some):
        return Reading(None, [])

    templates = [Entry(template, counts[template]) for template in ranked]
    style = Style((), templates, parts=parts.used_by(templates), known=some, capitals=capitals)
    said = list(dict.fromkeys(descriptions[template] for template in ranked))
    text = "read as: " + "; or ".join(said[:3]) + ("; and other forms" if said[3:] else "")
    if parts.has_words and not frozen and (shared := subject_of_phrases(some)):
        style, text = replace(style, about=shared.names[0]), f"{text}, about {shared.names[0]}"
    if people:
        return Reading(style, [hinted(text, "; real=false invents names instead")])
    return Reading(style, [hinted(text, LETTERS, "words") if parts.has_words else Message(text)])


def style_file_of(examples: Sequence[str]) -> tuple[str, str]:
    """How the examples are read, in words; and the style file that they stand for."""
    style, notices = induce(examples)
    said = notices[0].plain if notices else "read as: a name"
    comment = "".join(c if c.isprintable() else " " for c in said)
    return said, f"# {comment}\n{as_yaml(style or Style(sorted(examples)))}"


def _of_single_words(examples: list[str], subject: str, words: list[str], capitals: str) -> Reading:
    """When those words run out, names are invented."""
    parts = {"word": Style(templates=list(map(Entry, words))), "invented": Style(examples)}
    templates = [Entry("{word}", 10_000), Entry("{invented}")]
    style = Style((), templates, parts=parts, known=examples, capitals=capitals)
    return Reading(style, [hinted(f"read as: a word about {subject}", LETTERS, "words")])


def style_of_a_list(shape: Shape, learned_from: int) -> Reading | None:
    """A short list cannot teach a model whole words, so a style makes better names than it does."""
    if learned_from >= MODEL_LEADS_FROM:
        return None
    reading = induce(list(map(shape.capitalise, shape.examples)), real_people=False)
    if not reading.style or "invented" in reading.style.parts:
        return None
    entries = reading.style.templates
    plain = sum(entry.weight for entry in entries if re.fullmatch(r"\{given[-\d]*\}", entry.text))
    are_mostly_plain = 2 * plain > sum(entry.weight for entry in entries)
    return None if are_mostly_plain else reading


def _as_people(cuts: list[Cut], parts: Parts) -> dict[Cut, list[Form]]:
    """Full names that are plainly real ones give other real names of that people."""
    names = {one: [word for word in one.words if not is_code(word)] for one in cuts}
    full = {one: words for one, words in names.items() if 1 < len(words) < 5 and one.may_be_real}
    plain = [one for one in full if not any(one.skeleton[1 : len(one.words)])]  # No de or van.
    found = people_of([(full[one][0], full[one][-1]) for one in plain]) if plain[1:] else None
    if not found:
        return {}
    people, is_reversed, forms = found.people, found.is_reversed, defaultdict(list)
    description = "a real " + people.style.title.partition(" full names")[0] + " name"
    parts.by_name |= {
        k: part for k, part in people.style.parts.items() if k not in ("female", "male")
    }
    own = sorted({word.lower() for words in full.values() for word in words})
    for one in full if 2 * len(plain) >= len(full) else plain:
        words = full[one][::-1] if is_reversed else full[one]
        for sex in [one.sex] if one.sex else people.sexes(words[0]):
            entries = []
            for given, middle, family, weight in people.templates(sex):
                given, middle, family = (_without(s, own, parts) for s in (given, middle, family))
                family = words[-1] if words[-1] in parts.kept else family
                slots = [given, *[middle] * (len(words) - 2), family]
                entries.append(Entry(" ".join(slots[::-1] if is_reversed else slots), weight))
            slot = parts.add("woman" if sex == "female" else "man", templates=entries, real=True)
            forms[one].append(((one.texts[0], one.texts[-1]), [Filler(slot, description)]))
    return dict(forms)  # type: ignore[arg-type]


def _without(slot: str, words: list[str], parts: Parts) -> str:
    """The slot without the examples' own names, which would recur often if they are common."""
    if len(words) > MOST_LEFT_OUT:
        return slot
    pattern = f"^({'|'.join(map(re.escape, words))})$"
    return parts.add("other", style=slot.strip("{}"), exclude=pattern, real=True)


def _is_usable(form: Form) -> bool:
    """Many invented words in a row are a phrase in some other language, and no form."""
    slots = "".join(filler.slot for filler in form[1])
    invented = len(re.findall(r"\{(given|surname|place)", slots))
    return 0 < slots.count("{") <= MAX_SLOTS and invented <= MOST_INVENTED


def _described(pairs: list[tuple[str, Filler]]) -> str:
    said = [(f'"{text.strip()}"', f.description or f'"{f.slot}"') for text, f in pairs]
    return ", ".join(item for item in itertools.chain(*said) if item != '""').replace('", "', " ")


def _capitals(names: Sequence[str]) -> str:
    """ "upper" or "lower" if words are written so throughout. A code's capitals do not count."""
    text = " ".join(names)
    if not re.search(r"(?<![\w-])[^\W\d]{5,}(?![\w-])|(?<![\w-])[^\W\d]{3,} [^\W\d]{3}", text):
        return ""
    return "upper" if text.isupper() else "lower" if text.islower() else ""
