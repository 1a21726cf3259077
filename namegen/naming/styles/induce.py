"""From examples with parts to a `Style`: full names, titles, compounds, phrases and codes.

Each example is cut into words and given a form. A reading is used only if it explains most of
them, so that each could have come from the style with every word in its own role.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from namegen.data.shape import Shape
from namegen.errors import Message, NamegenError, hinted, listing
from namegen.naming.grammar.template import MAX_SLOTS
from namegen.naming.styles.cutting import Cut, cut, in_ordinary_capitals, is_code
from namegen.naming.styles.fillers import by_columns
from namegen.naming.styles.own_subject import subject_of_phrases, words_like
from namegen.naming.styles.parts import FEW, LAST_RESORT, Form, Parts
from namegen.naming.styles.real_forms import as_real_people
from namegen.naming.styles.style import Entry, Style, as_yaml
from namegen.naming.words.forms import forms

MOST_STUDIED, MOST_FORMS, MOST_INVENTED = 2000, 40, 4
MODEL_LEADS_FROM = 900  # Names. From here `best` spells about five names in six without a slip.
STRAYS_FROM = 50  # Among this many examples, any form that only one has is left out.
EXPLAINED = 0.6  # A reading must explain this share of a few examples, or half of many.
FEWEST_OF_A_KIND = 3  # Beside this many of one form, a single other example is an odd one.
LETTERS = "; words=false invents letter by letter instead"
NO_FORM = Message(
    "no form was found in these names, so new ones are invented letter by letter, spaces and all; "
    "give names that share a form, or write a style file"
)
NO_PEOPLE = Message(
    "these are not typical of any people that namegen has lists of, so the names are invented "
    "from the examples' letters"
)
A_GUESS = Message(
    "no two of these examples have the same form, so this reading is a guess; give more of each"
)
Forms = Mapping[Cut, Sequence[Form]]  # An example has several if its sex is not known.


class Reading(NamedTuple):
    style: Style | None  # None if the examples are to be read whole, letter by letter.
    notices: list[Message]
    refusal: Message | None = None  # Set if even that would give nonsense.


def induce(examples: Sequence[str], real_people: bool = True, frozen: bool = False) -> Reading:
    """With `frozen`, words are written out, so that the style outlasts changes to our lists."""
    names = sorted(examples)[:: 1 + len(examples) // MOST_STUDIED]
    capitals = _capitals(names)
    if not frozen and (reading := _as_single_words(names, capitals) or _as_a_known_style(names)):
        return reading

    if 2 * sum(map(_is_a_sentence, names)) >= len(names):
        return _without_a_form(names)
    cuts = _cuts(names, capitals)
    parts = Parts(cuts, frozen, real_people)
    people = as_real_people(cuts, parts) if real_people else {}
    odd = _odd_one({one: "person" if one in people else _outline(one) for one in cuts})
    found = people | by_columns(
        [one for one in cuts if one not in people and one not in odd], parts
    )
    explained = {one: own for one, own in found.items() if all(map(_explains, own))}
    templates = _commonest_templates(explained, len(names))

    least = (EXPLAINED if len(names) <= FEW else 0.5) * (len(names) - len(odd))
    if sum(entry.weight for entry in templates) < least:
        return _without_a_form(names)
    if [entry.text for entry in templates] == ["{given}"] and not odd and " " not in "".join(names):
        return Reading(None, [])

    style = Style((), templates, parts=parts.used_by(templates), known=names, capitals=capitals)
    replaced = [" ".join(one.words) for one in explained]  # A title that stays is no subject.
    if parts.has_words and not frozen and (subject := subject_of_phrases(replaced)):
        style = replace(style, about=subject.names[0])
    left_out = [*odd, *(one for one in found if one not in explained)]
    return Reading(style, _notices(style, explained, left_out, parts))


def _as_single_words(names: list[str], capitals: str) -> Reading | None:
    """Words on one subject give others. When those run out, names are invented."""
    subject, words = words_like(names)
    if not words:
        return None
    parts = {"word": Style(templates=list(map(Entry, words))), "invented": Style(names)}
    templates = [Entry("{word}"), Entry("{invented}", LAST_RESORT)]
    style = Style((), templates, parts=parts, known=names, capitals=capitals)
    return Reading(style, [hinted(f"read as: a word about {subject}", LETTERS, "words")])


def _as_a_known_style(names: list[str]) -> Reading | None:
    """By the words that data/forms.yaml has as its signs."""
    each = [set(name.title().split()) for name in names]
    for label, signs in forms()["signs"].items():
        sure, usual = set(signs["sure"].split()), set(signs["usual"].split())
        showing = [words for words in each if len(words) > 1 and words & (sure | usual)]
        if len(showing) >= EXPLAINED * len(names) and any(words & sure for words in showing):
            style = Style((), [Entry(f"{{{label}}}")], known=names)
            return Reading(style, [hinted(f"read as: {signs['is']}", LETTERS, "words")])
    return None


def _is_a_sentence(name: str) -> bool:
    words = name.split()
    return len(words) > 3 and not forms()["sentence_words"].isdisjoint(words)


def _cuts(names: list[str], capitals: str) -> list[Cut]:
    usual = [in_ordinary_capitals(n) if capitals or _capitals([n]) else n for n in names]
    return [one for one in map(cut, usual) if one.words and not re.search("[{}]", str(one))]


def _odd_one(outlines: Mapping[Cut, object]) -> list[Cut]:
    """A single example whose outline differs from that of all the others, if there is one."""
    counts = Counter(outlines.values()).most_common()
    if len(counts) != 2 or counts[0][1] < FEWEST_OF_A_KIND or counts[1][1] > 1:
        return []
    return [one for one, outline in outlines.items() if outline == counts[1][0]]


def _outline(one: Cut) -> object:
    """A middle name, a particle or an article more or less makes no other kind of name."""
    gists = set(one.skeleton[: len(one.texts)]) - {"", "particle"}
    is_single = len(one.words) == 1 and not "".join(one.texts)
    return (
        is_single,
        any(map(is_code, one.words)),
        one.skeleton[0] == "the" or bool(gists - {"and", "of", "of the"}),
    )


def _explains(form: Form) -> bool:
    """Many invented words in a row are a phrase in some other language, and no form."""
    slots = "".join(filler.slot for filler in form.fillers)
    invented = len(re.findall(r"\{(given|surname|place)", slots))
    is_small = 0 < slots.count("{") <= MAX_SLOTS and invented <= MOST_INVENTED
    return is_small and all(filler.explains for filler in form.fillers)


def _commonest_templates(found: Forms, examples: int) -> list[Entry]:
    """Each is weighted by how many examples have it."""
    counts: dict[str, float] = defaultdict(float)
    for own in found.values():
        for form in own:
            counts[form.template] += 1 / len(own)
    least = 2 if examples >= STRAYS_FROM else 0
    ranked = sorted((text for text in counts if counts[text] >= least), key=lambda t: -counts[t])
    return [Entry(text, counts[text]) for text in ranked[:MOST_FORMS]]


def _without_a_form(names: list[str]) -> Reading:
    """Single words do well letter by letter, and so may a long list. A few phrases do not."""
    if 2 * sum(" " in name for name in names) <= len(names):
        return Reading(None, [])
    if len(names) > FEW:
        return Reading(None, [NO_FORM])
    split = listing((f'"{name:.60}"' for name in names), FEW)
    cause = (
        f"no form was found that fits these examples, which were split as: {split}. Give only "
        "names, of one kind and with commas between"
    )
    hint = ", or add words=false to invent from their letters"
    return Reading(None, [NO_FORM], hinted(cause, hint, "no form", words="false"))


def _notices(style: Style, found: Forms, left_out: list[Cut], parts: Parts) -> list[Message]:
    by_template = {form.template: form.description for own in found.values() for form in own}
    said = list(dict.fromkeys(by_template[entry.text] for entry in style.templates))
    text = "read as: " + "; or ".join(said[:3]) + ("; and other forms" if said[3:] else "")
    text += f", about {style.about}" if style.about else ""
    if parts.has_real_names:
        notices = [hinted(text, "; real=false invents names instead")]
    else:
        notices = [hinted(text, LETTERS, "words") if parts.has_words else Message(text)]
    if len({one.skeleton for one in found}) == len(found) > 1 and not parts.has_real_names:
        notices.append(A_GUESS)
    elif parts.real_people and not parts.has_real_names and said[0].endswith("name, a surname"):
        notices.append(NO_PEOPLE)
    if left_out and not parts.is_long:
        names = listing(f'"{one!s:.60}"' for one in left_out)
        notices.append(Message(f"left out, as unlike the other examples: {names}"))
    return notices


def style_file_of(examples: Sequence[str]) -> tuple[str, str]:
    """How the examples are read, in words; and the style file that they stand for."""
    style, notices, refusal = induce(examples)
    if refusal:
        raise NamegenError(refusal, "examples")
    said = notices[0].plain if notices else "read as: a name"
    comment = "".join(c if c.isprintable() else " " for c in said)
    return said, f"# {comment}\n{as_yaml(style or Style(sorted(examples)))}"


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


def _capitals(names: Sequence[str]) -> str:
    """ "upper" or "lower" if words are written so throughout. A code's capitals do not count."""
    text = " ".join(names)
    if not re.search(r"(?<![\w-])[^\W\d]{5,}(?![\w-])|(?<![\w-])[^\W\d]{3,} [^\W\d]{3}", text):
        return ""
    return "upper" if text.isupper() else "lower" if text.islower() else ""
