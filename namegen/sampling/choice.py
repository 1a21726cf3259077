"""What a request's style, category, examples or template stand for, and scoring under that."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean

from namegen.data.spelling import tidy
from namegen.errors import NamegenError
from namegen.sampling import scoring
from namegen.sampling.request import Origin
from namegen.sampling.scoring import ScoredName
from namegen.sampling.source import Blend
from namegen.sampling.template import Form, Slot, Template, Ways, Words


@dataclass(frozen=True, eq=False)
class Choice:
    """A name that fits a template of names is scored part by part, and any other by `judge`."""

    ways: Ways
    make_judge: Callable[[], Blend]
    notices: Sequence[str] = ()

    @classmethod
    def of(cls, blend: Blend) -> "Choice":
        return cls(blend, lambda: blend, blend[0][0].notices)

    @cached_property
    def judge(self) -> Blend:
        return self.make_judge()

    def assess(
        self, names: Sequence[str], ngram_weight: float | None, ranked: bool = True
    ) -> list[ScoredName]:
        scored = [self._best_reading(name, ngram_weight, ranked)[0] for name in names]
        rest = [name for name, entry in zip(names, scored, strict=True) if entry is None]
        whole = iter(self._judged(rest, ngram_weight, ranked))
        return [entry or next(whole) for entry in scored]

    def assess_drawn(
        self, names: Sequence[str], origins: Mapping[object, Origin], ngram_weight: float | None
    ) -> list[ScoredName]:
        """Names that were just made, and so need not be taken apart."""
        groups: dict[Template | None, dict[str, Sequence[str]]] = {}
        for name in names:
            template, parts = origins.get(name, (None, [name]))
            if not (isinstance(template, Template) and template.has_names):
                template, parts = None, [name] if template else parts
            groups.setdefault(template, {})[name] = parts

        scored = {}
        for template, members in groups.items():
            splits = list(members.values())
            if template:
                entries = by_parts(template, splits, ngram_weight)
            else:
                entries = self._judged([spelled for spelled, *_ in splits], ngram_weight, True)
            for name, entry in zip(members, entries, strict=True):
                made_of = origins.get(name, (None,))[0]
                if isinstance(made_of, Template) and not made_of.has_names:
                    entry = replace(entry, novel=not made_of.known.holds([name.lower()])[0])
                scored[name] = replace(entry, name=name)
        return [scored[name] for name in names]

    def parts(self, name: str) -> list[ScoredName]:
        """Those that are names, if it fits a template."""
        _, template, parts = self._best_reading(name, None, False)
        pairs = zip(template.slots if template else (), parts, strict=True)
        return [_assess_slot(slot, [part], None, True)[0] for slot, part in pairs if slot.judge]

    def letters(self, name: str) -> list[tuple[str, float]]:
        """A part's end falls to the character after it. The template's own text is certain."""
        _, template, parts = self._best_reading(name, None, False)
        if template is None:
            return scoring.letters(self.judge, name)
        letters, odds = [(c, 1.0) for c in template.texts[0].lower()], 1.0
        for slot, part, text in zip(template.slots, parts, template.texts[1:], strict=True):
            if slot.judge:
                *own, (_, end) = scoring.letters(slot.judge, part)
            else:
                assert isinstance(slot, Words)
                own, end, odds = [(c, 1.0) for c in part.lower()], 1.0, odds / len(slot.words)
            letters += [(own[0][0], own[0][1] * odds), *own[1:]]
            letters += [(c, 1.0 if i else end) for i, c in enumerate(text.lower())]
            odds = 1.0 if text else end
        return [*letters, ("", odds)]

    def _judged(
        self, names: Sequence[str], ngram_weight: float | None, ranked: bool
    ) -> list[ScoredName]:
        try:
            return scoring.assess(self.judge, names, ngram_weight, ranked) if names else []
        except NamegenError:
            reason = "the base cannot read this style's script"
            return [ScoredName(tidy(name), None, True, reason) for name in names]

    def _best_reading(
        self, name: str, ngram_weight: float | None, ranked: bool
    ) -> tuple[ScoredName | None, Template | None, Sequence[str]]:
        readings = [
            (replace(entry, name=tidy(name)), template, parts)
            for template, splits in self._splits(tidy(name))
            for entry, parts in zip(
                by_parts(template, splits, ngram_weight, ranked), splits, strict=True
            )
            if entry.logprob is not None
        ]
        return max(readings, key=lambda one: one[0].logprob or 0, default=(None, None, ()))

    def _splits(self, name: str) -> Iterator[tuple[Template, list[list[str]]]]:
        for way, _ in self.ways:
            if isinstance(way, Template) and way.has_names:
                each = [list(map(_stem, way.slots, way.forms, s)) for s in way.splits(name)]
                yield way, [parts for parts in each if all(parts)]


def by_parts(
    template: Template,
    splits: Sequence[Sequence[str]],
    ngram_weight: float | None,
    ranked: bool = True,
) -> list[ScoredName]:
    """The sum of the parts' log-probabilities, and the mean of their percentiles."""
    columns = [
        _assess_slot(slot, [parts[index] for parts in splits], ngram_weight, ranked)
        for index, slot in enumerate(template.slots)
    ]
    scored = []
    for parts in zip(*columns, strict=True):
        reason = next((part.reason for part in parts if part.logprob is None), None)
        ranks = [part.percentile for part in parts if part.percentile is not None]
        logprob = None if reason else sum(part.logprob or 0 for part in parts)
        percentile = round(fmean(ranks), 1) if ranks and not reason else None
        scored.append(ScoredName("", logprob, any(p.novel for p in parts), reason, percentile))
    return scored


def _assess_slot(
    slot: Slot, parts: list[str], ngram_weight: float | None, ranked: bool
) -> list[ScoredName]:
    if not isinstance(slot, Words):
        return scoring.assess(slot.judge, parts, ngram_weight, ranked)
    listed = ScoredName("", -math.log(len(slot.words)), False)
    if not slot.judge:
        return [listed] * len(parts)
    own, judged = set(slot.words), scoring.assess(slot.judge, parts, ngram_weight, ranked)
    return [
        entry if part not in own else listed if entry.reason else replace(entry, novel=False)
        for part, entry in zip(parts, judged, strict=True)
    ]


def _stem(slot: Slot, form: Form, shown: str) -> str:
    """The word that is shown so; "" if the slot has none such."""
    if isinstance(slot, Words) and not slot.judge:
        pairs = zip(slot.words, slot.shown(form), strict=True)
        return next((word for word, own in pairs if own.lower() == shown.lower()), "")
    return shown.partition(" ")[2] if form.article else shown
