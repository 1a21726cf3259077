"""A Tracery grammar: each template stays a rule, over pools of its parts.

Tracery cannot reject a name once it is made. So the final check is run beforehand, on each word
and on each pair that could fail it, and the words at fault are left out of the pools.
"""

import itertools
import json
import re
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from namegen.data.english import content_words
from namegen.data.rudeness import hateful_words
from namegen.errors import Message
from namegen.files import numbered
from namegen.naming.constraints.fame import famous_pairs
from namegen.naming.constraints.request import Request
from namegen.naming.constraints.rules import SHORTEST_STEM, Name
from namegen.naming.grammar.fill import as_many_as_there_are
from namegen.naming.grammar.slots import Filling, Form, Slot
from namegen.naming.grammar.template import Printer, Template, Templates, as_parts

MOST_COPIES = 100  # Tracery has no weights, so a likelier rule is there more often.
WEIGHTED_POOL = 1000  # The entries of a pool of real names, in which the common ones recur.
MOST_JOINS = 300_000  # Pairs of words that are tried for what they spell together.
EMPTY = "nothing_"  # The rule that expands to no text.
GAP = "0", "0"  # Stands for the slots that are not being checked. It clashes with nothing.


class Tracery:
    def __init__(self) -> None:
        self._rules: dict[str, list[str]] = {"origin": []}
        self._symbols: dict[tuple[str, ...], str] = {}  # Of the pools of parts.

    def add_names(self, label: str, names: Sequence[str]) -> None:
        self._add_style(label, list(map(_escaped, names)))

    def add_templates(self, label: str, templates: Templates, request: Request) -> None:
        templates, drawn, rules = as_parts(templates), dict[object, list[str]](), []
        unit = max(min(share for _, share in templates), 1 / MOST_COPIES)
        for template, share in templates:
            printer = Printer(template, request, also=GAP[0])
            slots = zip(template.slots, template.forms, strict=True)
            pools = [_pool(slot, form, request, drawn) for slot, form in slots]
            if all(pools := _without_clashes(pools, template, printer)):
                pools = list(map(partial(_by_weight, request), template.slots, pools))
                symbols = [
                    self._pool_rule(label, [printer.case(w) for w, _ in pool]) for pool in pools
                ]
                texts = zip(map(_escaped, printer.texts), [*symbols, ""], strict=True)
                rule = "".join(itertools.chain(*texts))
            else:
                rule = self._pool_rule(label, as_many_as_there_are([(template, 1.0)], request))
            rules += [rule] * max(1, round(share / unit)) if rule else []
        self._add_style(label, rules)

    def __str__(self) -> str:
        is_needed = any(f"#{EMPTY}#" in rule for own in self._rules.values() for rule in own)
        every = self._rules | ({EMPTY: [""]} if is_needed else {})
        rules = (json.dumps({k: v}, ensure_ascii=False)[1:-1] for k, v in every.items())
        return "{\n" + ",\n".join(rules) + "\n}\n"

    def _add_style(self, label: str, rules: list[str]) -> None:
        if rules:
            self._rules["origin"].append(self._new_rule(label, rules))

    def _new_rule(self, label: str, rules: list[str]) -> str:
        wanted = re.sub(r"[^\w/-]", "_", label)
        symbol = next(s for s in numbered(wanted) if s not in self._rules)
        self._rules[symbol] = rules
        return f"#{symbol}#"

    def _pool_rule(self, label: str, words: list[str]) -> str:
        if words and tuple(words) not in self._symbols:
            escaped = list(map(_escaped, words))
            self._symbols[tuple(words)] = self._new_rule(f"{label}-part", escaped)
        return self._symbols.get(tuple(words), "")


def _pool(
    slot: Slot, form: Form, request: Request, drawn: dict[object, list[str]]
) -> list[Filling]:
    """A slot that is in several templates is drawn only once."""
    if not slot.is_listed and slot.identity not in drawn:
        drawn[slot.identity] = [name.text for name in slot.draw(request)[0]]
        if (count := len(drawn[slot.identity])) < request.options.num:
            request.notify(Message(f"one of its parts has only {count:,} names", kind="too few"))
    if slot.is_listed:
        pairs = zip(slot.shown(form, request.options.ascii), slot.words, strict=True)
        pool = [pair for pair in pairs if pair[0]]
        return list(dict.fromkeys(_by_weight(request, slot, pool))) if slot.weights else pool
    words = map(slot.plain, drawn[slot.identity]) if request.options.ascii else drawn[slot.identity]
    return [(form.of(word), word) for word in words if word]


def _by_weight(request: Request, slot: Slot, pool: list[Filling]) -> list[Filling]:
    """Repeat each name in proportion to its weight. The rarest may not appear at all."""
    if not (slot.weights and pool):
        return pool
    sums = slot.only([word for _, word in pool]).chances(request.options.temperature).cumsum()
    steps = (np.arange(WEIGHTED_POOL) + 0.5) * sums[-1] / WEIGHTED_POOL
    return [pool[index] for index in sums.searchsorted(steps)]


def _without_clashes(
    pools: list[list[Filling]], template: Template, printer: Printer
) -> list[list[Filling]]:
    """Of two words that clash, one is left out. No pools if there are too many pairs to check."""

    def passes(chosen: dict[int, Filling]) -> Name | None:
        return printer.name([chosen.get(slot, GAP) for slot in range(len(pools))])

    pools = [[word for word in pool if passes({i: word})] for i, pool in enumerate(pools)]
    for i, j in itertools.combinations(range(len(pools)), 2):
        risky = ([word for word in pools[k] if _may_be_hateful(word)] for k in (i, j))
        suspects = itertools.chain(_sharing_a_stem(pools[i], pools[j]), itertools.product(*risky))
        slots = template.slots[i], template.slots[j]
        suspects = itertools.chain(suspects, _famous(slots, (pools[i], pools[j])))
        if j == i + 1 and all(map(str.isalpha, template.texts[j])):
            if len(pools[i]) * len(pools[j]) > MOST_JOINS:
                return [[]]
            suspects = itertools.chain(suspects, itertools.product(pools[i], pools[j]))
        gone: list[set[Filling]] = [set(), set()]
        for pair in suspects:
            is_left = pair[0] not in gone[0] and pair[1] not in gone[1]
            if is_left and not passes({i: pair[0], j: pair[1]}):
                side = int(len(pools[j]) - len(gone[1]) > len(pools[i]) - len(gone[0]))
                if slots[0].weights and slots[1].weights:  # The rarer one goes.
                    side = int(slots[1].weights[pair[1][1]] < slots[0].weights[pair[0][1]])
                gone[side].add(pair[side])
        pools[i] = [word for word in pools[i] if word not in gone[0]]
        pools[j] = [word for word in pools[j] if word not in gone[1]]
    for known in template.known.names if printer.rules.options.novel else ():
        for split in template.splits(known):  # An example must not come back as a new name.
            if all(
                p in (shown.lower() for shown, _ in pool)
                for p, pool in zip(split, pools, strict=True)
            ):
                pools[-1] = [word for word in pools[-1] if word[0].lower() != split[-1]]
    return pools


def _famous(slots: Sequence[Slot], pools: Sequence[list[Filling]]) -> list[tuple[Filling, Filling]]:
    some, others = (
        {slot.romanised.get(word, word): (shown, word) for shown, word in pool}
        for slot, pool in zip(slots, pools, strict=True)
    )
    return [(some[one], others[other]) for one, other in famous_pairs(some, others)]


def _may_be_hateful(filling: Filling) -> bool:
    words = re.findall(r"\w+", " ".join(filling).lower())
    return not hateful_words().isdisjoint([*words, *(word.removesuffix("s") for word in words)])


def _sharing_a_stem(
    some: list[Filling], others: list[Filling]
) -> Iterator[tuple[Filling, Filling]]:
    """Every pair that could repeat a word, found without trying them all."""
    by_stem: dict[str, list[Filling]] = {}
    for other in others:
        for stem in _stems(other[1]):
            by_stem.setdefault(stem, []).append(other)
    for one in some:
        alike = dict.fromkeys(other for stem in _stems(one[1]) for other in by_stem.get(stem, ()))
        yield from ((one, other) for other in alike)


def _stems(text: str) -> list[str]:
    """Two texts with a word in common, or one word inside another, share one of these."""
    size, words = SHORTEST_STEM, content_words(text)
    return [text, *(w[i : i + size] for w in words for i in range(max(1, len(w) - size + 1)))]


def _escaped(text: str) -> str:
    """Tracery keeps only the last escape in a run of text, so an empty rule goes between them."""
    escapes = itertools.chain([""], itertools.repeat(f"#{EMPTY}#"))
    return re.sub(r"[\\#\[\]]", lambda sign: f"{next(escapes)}\\{sign[0]}", text)
