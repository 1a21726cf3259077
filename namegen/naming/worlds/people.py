"""The parts of a world that name people: women, men and their families."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from namegen.data.spelling import in_plain_letters
from namegen.naming.styles.cutting import Cut, cut, in_ordinary_capitals, is_code
from namegen.naming.styles.induce import induce
from namegen.naming.styles.style import Entry, Style
from namegen.naming.worlds.meanings import table

ENDINGS = 5  # For each sex.
SHORT = 5  # If no example is longer, an ending is one letter.
FATHER = Style(style="given-man", means="child of {}")


@dataclass(frozen=True)
class People:
    """The examples of a world."""

    examples: Sequence[str] = ()
    women: Sequence[str] = ()
    men: Sequence[str] = ()

    @cached_property
    def everyone(self) -> list[str]:
        return list(dict.fromkeys(map(_capitalised, [*self.examples, *self.women, *self.men])))

    @cached_property
    def families(self) -> list[Cut]:
        """The examples with a surname or a patronymic, if half of them or more have one."""
        cuts = [one for one in _cuts(self.everyone) if one.words[1:] and not is_code(one.words[-1])]
        cuts = [
            one for one in cuts if one.may_be_real or re.search("(son|daughter) of", one.texts[-2])
        ]
        return cuts if 2 * len(cuts) >= len(self.everyone) else []

    def parts(self, draws: Sequence[str]) -> dict[str, Style]:
        """`draws` are given names. There is a `family` part only if the examples have one."""
        is_plain = induce(self.everyone).style is None and " " not in "".join(self.everyone)
        parts = {} if is_plain else {"given": Style(given_names(self.everyone))}
        endings = self._endings(draws)
        for sex, own, regex in zip(("woman", "man"), (self.women, self.men), endings, strict=True):
            invented = Style(style="name" if is_plain else "given", regex=regex)
            parts[f"given-{sex}"] = Style(given_names(own)) if own else invented
        if not self.families:
            person = part("{woman}", "{man}") if self.women or self.men else part("{name}")
            main = {"person": person, "woman": part("{given-woman}"), "man": part("{given-man}")}
            return main | parts
        sons, daughters = self._patronymics()
        return {
            "person": part("{woman}", "{man}"),
            "woman": part(*(f"{{given-woman}} {text}" for text in daughters or ["{family}"])),
            "man": part(*(f"{{given-man}} {text}" for text in sons or ["{family}"])),
            **({"family": part(*sons, *daughters), "father": FATHER} if sons else self._surnames()),
            **parts,
        }

    def _patronymics(self) -> tuple[list[str], list[str]]:
        """Templates for sons and for daughters, if half of the full names or more show them."""
        pairs, prefixes = Counter[tuple[str, ...]](), {}
        for one in self.families:
            text = (one.texts[-2] + one.words[-1]).strip(", ")
            known = [pair for pair in table()["patronymics"] if any(_fits(text, f) for f in pair)]
            pairs.update(map(tuple, known[:1]))
            if prefix := re.fullmatch(r" (?!al-|el-)(\w{2,}-)", one.texts[-2]):  # As in gro-Ulgoth.
                prefixes[one.words[0]] = prefix[1] + "{father}"
        if 2 * pairs.total() >= len(self.families):
            son, daughter = (form.replace("{}", "{father}") for form in pairs.most_common()[0][0])
            return [son], [daughter]
        if 2 * len(prefixes) < len(self.families):
            return [], []
        sons, daughters = (
            [form for name, form in prefixes.items() if self._is_a_woman(name) == side]
            for side in (False, True)
        )
        return sons or daughters, daughters or sons

    def _is_a_woman(self, name: str) -> bool:
        """Look the name up in `women` and `men`, or else guess from its last letter."""
        women, men = (given_names(names) for names in (self.women, self.men))
        if name in women or name in men:
            return name in women
        if women or men:
            return (name[-1] in {other[-1] for other in women or men}) == bool(women)
        return in_plain_letters(name).lower().endswith(tuple("aeiy"))

    def _endings(self, draws: Sequence[str]) -> list[str]:
        """Patterns for women's names and for men's, with no last letter in common."""
        size = 2 if max(map(len, given_names(self.everyone))) > SHORT else 1
        endings = [ending for ending, _ in Counter(n[-size:] for n in draws).most_common(40)]
        is_womans = {ending: self._is_a_woman(ending) for ending in endings}
        if len(set(is_womans.values())) < 2:
            last = list(dict.fromkeys(ending[-1] for ending in endings))
            is_womans = {ending: last.index(ending[-1]) % 2 == 0 for ending in endings}
        each = ([e for e in endings if is_womans[e] == side] or endings for side in (True, False))
        return [f".*({'|'.join(some[:ENDINGS])})" for some in each]

    def _surnames(self) -> dict[str, Style]:
        """Like those of the examples, which may be English compounds such as Ironfoot."""
        words = sorted({one.words[-1] for one in self.families})
        style = induce(words, real_people=False, frozen=True).style or Style(words)
        renamed = [e._replace(text=e.text.replace("{given", "{other")) for e in style.templates]
        parts = {name.replace("given", "other"): own for name, own in style.parts.items()}
        particles = dict.fromkeys(one.texts[-2].lstrip(", ") for one in self.families)
        surname = Style(style.examples, renamed)
        return {
            "family": part(*(text + "{surname}" for text in particles)),
            "surname": surname,
        } | parts


def part(*templates: str) -> Style:
    return Style(templates=list(map(Entry, dict.fromkeys(templates))))


def given_names(names: Sequence[str]) -> list[str]:
    """The first word of each, titles aside."""
    return list(dict.fromkeys(one.words[0] for one in _cuts(names) if not is_code(one.words[0])))


def _cuts(names: Sequence[str]) -> list[Cut]:
    return [one for one in map(cut, map(_capitalised, names)) if one.words]


def _capitalised(name: str) -> str:
    return in_ordinary_capitals(name) if name.isupper() or name.islower() else name


def _fits(text: str, form: str) -> bool:
    return bool(re.fullmatch(form.replace("{}", ".{2,}"), text))
