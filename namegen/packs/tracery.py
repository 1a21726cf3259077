"""A Tracery grammar: each template stays a rule, over pools of its parts.

Tracery cannot turn a name down once it is made. So words that would clash are left out.
"""

import itertools
import json
import re
from collections.abc import Callable, Iterator, Sequence

from namegen.data.english import content_words
from namegen.data.spelling import in_plain_letters
from namegen.sampling.config import SampleOptions
from namegen.sampling.rudeness import is_rude
from namegen.sampling.source import Source
from namegen.sampling.template import (
    SHORTEST_STEM,
    Invented,
    Slot,
    Template,
    Ways,
    as_templates,
    fill,
    repeats_itself,
    triples_a_letter,
)

Draw = Callable[[Sequence[tuple[Source | Template, float]], str | None, str | None], list[str]]
MOST_COPIES = 100  # Tracery has no weights, so a likelier rule is there more often.
MOST_JOINS = 300_000  # Pairs of words that are tried for what they spell together.


class Grammar:
    def __init__(self, options: SampleOptions) -> None:
        self._options = options
        self._rules: dict[str, list[str]] = {"origin": []}
        self._symbols: dict[tuple[str, ...], str] = {}  # Of the pools of parts.
        self._drawn: dict[object, list[str]] = {}

    def add_names(self, label: str, names: Sequence[str]) -> None:
        if names:
            self._add_style(label, list(map(_escaped, names)))

    def add_ways(self, label: str, ways: Ways, draw: Draw) -> None:
        """`draw` gives names from some ways, that match one pattern and not another."""
        templates, self._drawn = as_templates(ways), {}
        unit = max(min(share for _, share in templates), 1 / MOST_COPIES)
        rules = []
        for template, share in templates:
            rule = self._rule(label, template, draw)
            rules += [rule] * max(1, round(share / unit)) if rule else []
        if rules:
            self._add_style(label, rules)

    def __str__(self) -> str:
        rules = (json.dumps({k: v}, ensure_ascii=False)[1:-1] for k, v in self._rules.items())
        return "{\n" + ",\n".join(rules) + "\n}\n"

    def _add_style(self, label: str, rules: list[str]) -> None:
        self._rules["origin"].append(self._new_rule(label, rules))

    def _new_rule(self, label: str, rules: list[str]) -> str:
        wanted = re.sub(r"[^\w/-]", "_", label)
        others = (f"{wanted}-{number}" for number in itertools.count(2))
        symbol = next(s for s in itertools.chain([wanted], others) if s not in self._rules)
        self._rules[symbol] = rules
        return f"#{symbol}#"

    def _rule(self, label: str, template: Template, draw: Draw) -> str | None:
        options = self._options
        texts = [in_plain_letters(text) if options.ascii else text for text in template.texts]
        pools = [
            self._pool(slot, form.of, draw)
            for slot, form in zip(template.slots, template.forms, strict=True)
        ]
        is_polite = options.bans_rude(options.curates(by_default=True))
        pools = _without_clashes(pools, texts, is_rude if is_polite else lambda _: False)
        if not all(pools):
            return self._pool_rule(label, draw([(template, 1.0)], None, None)) or None
        case = str if options.capitalize else template.casing.lower
        symbols = [self._pool_rule(label, [case(word) for word, _ in pool]) for pool in pools]
        return fill([_escaped(case(text)) for text in texts], symbols)

    def _pool(self, slot: Slot, inflect: Callable[[str], str], draw: Draw) -> list[tuple[str, str]]:
        """Each word as it is shown, and as it is."""
        if isinstance(slot, Invented):
            key = *(id(source.shape) for source, _ in slot.judge), slot.regex, slot.exclude
            if key not in self._drawn:
                self._drawn[key] = draw(slot.judge, slot.regex, slot.exclude)
        words = self._drawn[key] if isinstance(slot, Invented) else slot.words
        plain = map(in_plain_letters, words) if self._options.ascii else words
        return [(inflect(word), word) for word in plain if word]

    def _pool_rule(self, label: str, words: list[str]) -> str:
        if words and tuple(words) not in self._symbols:
            self._symbols[tuple(words)] = self._new_rule(
                f"{label}-part", list(map(_escaped, words))
            )
        return self._symbols.get(tuple(words), "")


def _without_clashes(
    pools: list[list[tuple[str, str]]], texts: list[str], is_unwelcome: Callable[[str], bool]
) -> list[list[tuple[str, str]]]:
    """Of two words that clash, one goes. Empty pools if there are too many pairs to tell."""
    pools = [
        [
            (shown, word)
            for shown, word in pool
            if not repeats_itself([word], texts)
            and not _spells_badly([texts[i], shown, texts[i + 1]], is_unwelcome)
        ]
        for i, pool in enumerate(pools)
    ]
    for i, j in itertools.combinations(range(len(pools)), 2):
        clashes = _repeats(pools[i], pools[j])
        if j == i + 1 and all(map(str.isalpha, texts[j])):
            if len(pools[i]) * len(pools[j]) > MOST_JOINS:
                return [[]]
            pairs = itertools.product(pools[i], pools[j])
            joins = (p for p in pairs if _spells_badly([p[0][0], texts[j], p[1][0]], is_unwelcome))
            clashes = itertools.chain(clashes, joins)
        gone: list[set[tuple[str, str]]] = [set(), set()]
        for pair in clashes:
            if pair[0] not in gone[0] and pair[1] not in gone[1]:
                side = int(len(pools[j]) - len(gone[1]) > len(pools[i]) - len(gone[0]))
                gone[side].add(pair[side])
        pools[i], pools[j] = (
            [w for w in pools[k] if w not in g] for k, g in zip((i, j), gone, strict=True)
        )
    return pools


def _spells_badly(pieces: list[str], is_unwelcome: Callable[[str], bool]) -> bool:
    return triples_a_letter(pieces) or is_unwelcome("".join(pieces))


def _repeats(
    some: list[tuple[str, str]], others: list[tuple[str, str]]
) -> Iterator[tuple[tuple[str, str], tuple[str, str]]]:
    """The pairs for which `repeats_itself` holds, found without trying them all."""
    by_piece: dict[str, list[tuple[str, str]]] = {}
    for other in others:
        for piece in _pieces(other[1]):
            by_piece.setdefault(piece, []).append(other)
    for one in some:
        alike = dict.fromkeys(other for p in _pieces(one[1]) for other in by_piece.get(p, ()))
        yield from ((one, other) for other in alike if repeats_itself([one[1], other[1]], []))


def _pieces(text: str) -> list[str]:
    """Two texts with a word in common, or one inside another, share one of these."""
    size = SHORTEST_STEM
    words = content_words(text)
    return [text, *(w[i : i + size] for w in words for i in range(max(1, len(w) - size + 1)))]


def _escaped(text: str) -> str:
    return re.sub(r"([\\#\[\]])", r"\\\1", text)
