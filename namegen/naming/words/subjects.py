"""The wide vocabulary in data/subjects/: words for names, by subject and by kind."""

import functools
import re
from collections import defaultdict
from dataclasses import dataclass

from namegen.bundled import SUBJECTS

COUNTED = ("creatures", "people", "things", "places")  # They can be plural, or follow "a".
KINDS = (*COUNTED, "stuff", "deeds", "adjectives")


@dataclass(frozen=True, eq=False)
class Subject:
    names: list[str]  # What people call it, in lower case.
    by_kind: dict[str, list[str]]
    is_a_culture: bool = False  # Or a faith. No word vector leads to such a subject, or from it.

    @functools.cached_property
    def words(self) -> list[str]:
        return list(dict.fromkeys(word for words in self.by_kind.values() for word in words))


@functools.cache
def subjects() -> list[Subject]:
    found = []
    for file in sorted(SUBJECTS.glob("*.txt")):
        for names, body in re.findall(r"^\[(.+)\]\n([^[]+)", file.read_text("utf-8"), re.M):
            _, *kinds_and_words = re.split(r"(\w+):", body)
            pairs = zip(kinds_and_words[::2], kinds_and_words[1::2], strict=True)
            by_kind = {kind: words.split() for kind, words in pairs}
            found.append(Subject(names.split(", "), by_kind, file.stem == "cultures"))
    return found


@functools.cache
def subjects_by_name() -> dict[str, Subject]:
    return {name: subject for subject in subjects() for name in subject.names}


@functools.cache
def general_subjects() -> list[Subject]:
    """Those that are no culture or faith."""
    return [subject for subject in subjects() if not subject.is_a_culture]


@functools.cache
def places_of_words() -> dict[str, list[tuple[Subject, str]]]:
    """For each word in lower case, the subjects that have it, and as what kind.

    A culture counts only for words that are its alone, such as kimono, and not for lantern.
    """
    general: dict[str, list[tuple[Subject, str]]] = defaultdict(list)
    cultural: dict[str, list[tuple[Subject, str]]] = defaultdict(list)
    for subject in subjects():
        for kind, words in subject.by_kind.items():
            for word in words:
                (cultural if subject.is_a_culture else general)[word.lower()].append(
                    (subject, kind)
                )
    own = {word: places for word, places in cultural.items() if len(places) == 1}
    return own | general
