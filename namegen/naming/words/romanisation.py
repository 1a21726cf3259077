"""Plain letters by the rules of a list's own language, which data/romanisation.yaml has."""

import functools
import re
from dataclasses import dataclass, field

import yaml

from namegen.bundled import ROMANISATION
from namegen.data.spelling import in_plain_letters, plain_form

_FIRST_GREEK_LETTER = "\u0370"  # Latin letters come before it, and need no rules.


@dataclass(frozen=True, eq=False)
class Language:
    shown_by: str = ""
    pairs: dict[str, str] = field(default_factory=dict)
    letters: dict[str, str] = field(default_factory=dict)

    def plain(self, text: str) -> str:
        if not self.letters or text.isascii():
            return in_plain_letters(text)
        return re.sub("[^ -]+", lambda word: self._plain_word(word[0]), text)

    def plain_letter(self, letter: str) -> str:
        """One letter alone, without the rules that depend on its neighbours."""
        return self.letters.get(letter, plain_form(letter))

    def plain_alphabet(self, alphabet: str) -> str:
        """Every character that its names can have in plain letters."""
        return self.plain(alphabet) + "".join(
            [*self.pairs.values(), *map(self.plain_letter, alphabet)]
        )

    def _plain_word(self, word: str) -> str:
        small = word.lower()
        for pattern, latin in self.pairs.items():
            small = re.sub(pattern, latin, small)
        plain = "".join(map(self.plain_letter, small))
        if word.isupper() and word[1:]:
            return plain.upper()
        return plain if word[0].islower() else plain.capitalize()


@functools.lru_cache(256)
def language_of(alphabet: str) -> Language:
    if max(alphabet, default="") < _FIRST_GREEK_LETTER:
        return Language()
    fitting = (one for one in languages().values() if re.search(one.shown_by, alphabet.lower()))
    return next(fitting, Language())


@functools.cache
def languages() -> dict[str, Language]:
    return {k: Language(**v) for k, v in yaml.safe_load(ROMANISATION.read_bytes()).items()}
