"""Weights and plain letters for a people's lists: counts first, then ranks, then a thin tail.

`scripts/people/*.yaml` has the ranked lists, by people:

    female, male, surname, surname-female   names, as Name, Two_Words, 김=Kim or Jones:58 (a count)
    feminine      the endings that make a woman's surname from a man's, as ski=ska
    fathers       genitives, from which -son and -dóttir are made
    patronymics   the Russian ones
    suffix        for its ids, if the corpus has the same people in another script
    tail          the percent of people with a name from the rest of the corpus's list
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import yaml
from anyascii import anyascii

from namegen.data.spelling import main_script
from namegen.naming.words.romanisation import language_of, languages

from base.counts import RANK_OFFSET, Counts
from base.table import Lists

RANKED = Path(__file__).parents[1] / "people"
TAIL = 5  # Percent. Surnames get twice that, unless a people says otherwise.
# No rule gives the sounds of these, so a name in the tail has no plain letters and is hardly drawn.
UNREADABLE, UNREADABLE_TAIL = ("japanese", "arabic", "persian", "hebrew", "thai"), 1e-5


@dataclass
class Ranked:
    counts: Counts = field(default_factory=dict)  # 0 where only the rank is known.
    latin: dict[str, str] = field(default_factory=dict)
    tail: float = TAIL


@dataclass
class Weighted:
    weights: Counts
    latin: dict[str, str]


def weighted_lists(tails: Lists, counted: dict[str, Counts]) -> dict[str, Weighted]:
    """With a twin in Latin letters for each list in another script."""
    found = {}
    for label, ranked in _ranked_lists(counted):
        people = re.split("[/-]", label)[1]
        twin = label if people == "japanese" else f"{label}-latin"
        label += "-han" if people == "japanese" else ""
        share = UNREADABLE_TAIL if people in UNREADABLE else ranked.tail
        weights = _with_tail(_on_a_curve(ranked.counts), tails.get(label, []), share)
        is_latin = main_script(weights) == "LATIN"
        latin = {} if is_latin else {n: ranked.latin.get(n) or _plain(label, n) for n in weights}
        found[label] = Weighted(weights, latin)
        if latin:
            own: Counts = {}
            for name in filter(latin.get, weights):
                own[latin[name]] = own.get(latin[name], 0) + weights[name]
            rest = tails.get(twin, []) if people in UNREADABLE else []
            found[twin] = Weighted(_with_tail(own, rest, ranked.tail), {})
    return found


def cleaner_tails() -> Lists:
    """Lists to use in place of the corpus's, which mix the sexes or have other people's names."""
    lists = yaml.safe_load((RANKED.with_name("people_tails.yaml")).read_bytes())
    return {label: text.split() for label, text in lists.items()}


def _ranked_lists(counted: dict[str, Counts]) -> Iterator[tuple[str, Ranked]]:
    counted = dict(counted)
    for file in sorted(RANKED.glob("*.yaml")):
        for people, keys in yaml.safe_load(file.read_bytes()).items():
            lists = {f"given/{people}-{sex}": keys[sex] for sex in ("female", "male")}
            for key, ending in (("surname", ""), ("surname-female", "-female")):
                lists[f"surname/{people}{ending}"] = keys.get(key, "")
            lists[f"surname/{people}-patronymics"] = keys.get("patronymics", "")
            for ending, child in (("", "son"), ("-female", "dóttir")) if "fathers" in keys else ():
                lists[f"surname/{people}{ending}"] = re.sub(
                    r"(\S+)", rf"\1{child}", keys["fathers"]
                )
            for label, text in lists.items():
                ranked = _parsed(text, counted.pop(label, {}) if text else {})
                ranked.tail = keys.get("tail", _usual_tail(label))
                yield from [(label + keys.get("suffix", ""), ranked)] if text else []
                if label == f"surname/{people}" and "feminine" in keys:
                    counts = {_feminine(n, keys["feminine"]): c for n, c in ranked.counts.items()}
                    yield f"{label}-female", Ranked(counts, tail=ranked.tail)
    yield from ((label, Ranked(own, tail=_usual_tail(label))) for label, own in counted.items())


def _usual_tail(label: str) -> float:
    return 2 * TAIL if label.startswith("surname/") else TAIL


def _parsed(text: str, counted: Counts) -> Ranked:
    """A table's names come first, spelled as the ranked list has them."""
    ranked = Ranked()
    for item in text.split():
        names, _, count = item.replace("_", " ").partition(":")
        name, _, latin = names.partition("=")
        ranked.counts[name] = float(count or 0)
        ranked.latin |= {name: latin} if latin else {}
    spelled = {name.lower(): name for name in ranked.counts}
    # A table that is shorter than the ranked list only adds counts to that list's names.
    is_longer = len(counted) >= len(spelled) and not ranked.latin.keys() >= ranked.counts.keys()
    first = {
        spelled.get(n.lower(), n): c
        for n, c in counted.items()
        if is_longer or n.lower() in spelled
    }
    first = dict(sorted(first.items(), key=lambda pair: -pair[1]))
    ranked.counts = first | {name: c for name, c in ranked.counts.items() if name not in first}
    return ranked


def _feminine(name: str, rules: str) -> str:
    for his, hers in (rule.split("=") for rule in rules.split()):
        if name.endswith(his):
            return name.removesuffix(his) + hers
    return name


def _on_a_curve(counts: Counts) -> Counts:
    """Names without a count get weights that fall by rank from the last count."""
    weights, last = {}, 1.0
    for rank, (name, count) in enumerate(counts.items(), 1):
        weights[name] = last = count or last * (rank - 1 + RANK_OFFSET) / (rank + RANK_OFFSET)
    return weights


def _with_tail(head: Counts, rest: list[str], percent: float) -> Counts:
    """No name of the tail is more than half as common as the last one before it."""
    # A source that drops accents would give Helene beside Hélène.
    known = {*head, *(anyascii(name) for name in head if main_script([name]) == "LATIN")}
    rest, total = [name for name in dict.fromkeys(rest) if name not in known], sum(head.values())
    each = total * percent / (100 - percent) / max(1, len(rest))
    weights = head | dict.fromkeys(rest, min(each, min(head.values()) / 2))
    total = sum(weights.values())
    return {name: weight / total for name, weight in weights.items()}


def _plain(label: str, name: str) -> str:
    people = re.split("[/-]", label)[1]
    if people in UNREADABLE:
        return ""
    language = languages().get(people, language_of(""))
    if people == "korean" and label.startswith("given/"):
        return "-".join(map(language.plain, name)).capitalize()
    return language.plain(name)
