"""Templates for examples that are the real names of one people."""

import re
from collections.abc import Sequence

from namegen.naming.styles.cutting import Cut, is_code
from namegen.naming.styles.name_lists import folded, look_up
from namegen.naming.styles.parts import Filler, Form, Parts
from namegen.naming.styles.peoples import Custom, Match, Piece, find_person, people_of, roles_of
from namegen.naming.styles.style import Entry
from namegen.naming.words.forms import forms

MOST_LEFT_OUT = 24  # If the examples have at most this many words, none is drawn again,
VERY_COMMON = 0.1  # unless this share of the people has it.
MOST_WORDS = 4


def as_real_people(cuts: Sequence[Cut], parts: Parts) -> dict[Cut, list[Form]]:
    """For each full name, a form for each sex that it may have. Empty if no people fits."""
    recut = {one: _with_its_article(one) for one in cuts}
    full = {one: _words_of(own) for one, own in recut.items() if _is_a_full_name(own)}
    match = people_of(list(full.values())) if len(full) > 1 else None
    if not match:
        return {}
    own_words = sorted({folded(word) for words in full.values() for word in words})
    families = {words[0 if match.family_first else -1] for words in full.values()}
    family = families.pop() if len(families) == 1 else ""
    found: dict[Cut, list[Form]] = {}
    for one, words in full.items():
        person = find_person(match.people, roles_of(words, match.family_first))
        texts, size = (recut[one].texts[0], one.texts[-1]), _size(recut[one])
        found[one] = []
        for sex in [one.sex] if one.sex else person.sexes:
            entries = _entries(match, sex, size, family, own_words, parts)
            slot = parts.add("woman" if sex == "female" else "man", templates=entries, real=True)
            found[one].append(Form(texts, [Filler(slot, f"a real {match.people.title} name")]))
    return found


def real_slot(piece: Piece, own_words: Sequence[str], parts: Parts) -> str:
    """Without the examples' own names, which are folded and would otherwise recur often."""
    if not piece.is_a_list:
        return piece.text
    parts.has_real_names = True
    listed = [look_up(piece.text, word) for word in own_words if len(own_words) <= MOST_LEFT_OUT]
    names = [re.escape(one.name.lower()) for one in listed if one and one.share < VERY_COMMON]
    patterns = [piece.exclude, f"^({'|'.join(names)})$" if names else None]
    exclude = "|".join(filter(None, patterns)) or None
    return parts.add("listed", style=piece.text, regex=piece.regex, exclude=exclude, real=True)


def _with_its_article(one: Cut) -> Cut:
    """In Le Van Hung, what looks like an article is a name."""
    first = one.texts[0].strip()
    if first.lower() in forms()["articles"] - {"a", "the"}:
        return Cut(("", " ", *one.texts[1:]), (first, *one.words))
    return one


def _is_a_full_name(one: Cut) -> bool:
    return one.may_be_real and 1 < len(one.words) <= MOST_WORDS and not any(map(is_code, one.words))


def _size(one: Cut) -> int:
    """How many names it has. The Ó of Ó Briain is none."""
    return 2 + sum(word.lower() not in forms()["particles"] for word in one.words[1:-1])


def _words_of(one: Cut) -> list[str]:
    """With its particles, but without a title before it or a label after it."""
    return str(one).removeprefix(one.texts[0]).removesuffix(one.texts[-1]).split()


def _entries(
    match: Match, sex: str, size: int, family: str, own_words: Sequence[str], parts: Parts
) -> list[Entry]:
    """The people's customs for that sex, with the examples' order and number of words."""
    customs = [custom for custom in match.people.customs if custom.sex == sex]
    customs = [custom for custom in customs if len(custom.pieces) == size] or customs
    entries = []
    for custom in customs:
        slots = [real_slot(piece, own_words, parts) for piece in _resized(custom, size)]
        *given, last = [*slots[:-1], family or slots[-1]]
        words = [last, *given] if match.family_first else [*given, last]
        entries.append(Entry(" ".join(words), custom.share))
    return entries


def _resized(custom: Custom, size: int) -> list[Piece]:
    """Words are dropped from the middle, or added there. Where the family name comes first, the
    list's given names have their own middle words."""
    given, *middle, family = custom.pieces
    extra = 0 if custom.family_first else size - len(custom.pieces)
    return [given, *[given] * extra, *middle[: size - 2], family]
