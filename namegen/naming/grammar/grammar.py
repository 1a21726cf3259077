"""`Grammar`: a style with all its labels looked up, and how a name is scored under it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean

from namegen.data import english
from namegen.data.rudeness import is_rude
from namegen.data.spelling import main_script, tidy
from namegen.errors import NamegenError, TooFewNames
from namegen.naming.constraints.rules import Name
from namegen.naming.grammar.template import Template, Templates, as_parts
from namegen.naming.sampling.source import Blend
from namegen.naming.scoring import scores
from namegen.naming.scoring.frequencies import percentile_among_draws
from namegen.naming.scoring.scores import ScoredName
from namegen.naming.words.romanisation import language_of
from namegen.options import SampleOptions

MOST_UNLISTED_PARSES = 4  # Scoring a real name that no list has takes a model for each list.


@dataclass(frozen=True, eq=False)
class Grammar:
    """A name that fits a template is scored part by part, and any other by `models`."""

    templates: Templates
    make_models: Callable[[], Blend]
    notices: Sequence[str] = ()
    is_scored_whole: bool = False  # A run's scores are its model's, whatever makes its names.

    @cached_property
    def models(self) -> Blend:
        return self.make_models()

    @cached_property
    def _parsable(self) -> list[Template]:
        """Any plain sources come first, as one template."""
        if self.is_scored_whole or all(template.source for template, _ in self.templates):
            return []
        return [template for template, _ in as_parts(self.templates)]

    def assess(
        self, names: Sequence[str], ngram_weight: float | None, ranked: bool = True
    ) -> list[ScoredName]:
        scored = [self._best_parse(name, ngram_weight, ranked)[0] for name in names]
        rest = [name for name, entry in zip(names, scored, strict=True) if entry is None]
        # A name that fits no template cannot be ranked among those that do.
        whole = iter(self._whole(rest, ngram_weight, ranked and not self._parsable))
        return [entry or next(whole) for entry in scored]

    def assess_drawn(self, names: Sequence[Name], ngram_weight: float | None) -> list[ScoredName]:
        """For names that were just made, whose parts are known."""
        groups: dict[Template | None, list[Name]] = defaultdict(list)
        for name in names:
            groups[(name.template or self._parsable[0]) if self._parsable else None].append(name)
        scored = {}
        for template, members in groups.items():
            if template:
                entries = by_parts(template, [name.parts for name in members], ngram_weight)
            else:
                texts = [name.text if name.template else name.own for name in members]
                entries = self._whole(texts, ngram_weight, True)
            for name, entry in zip(members, entries, strict=True):
                entry = replace(entry, style=name.style or None)
                scored[name.text] = _named(entry, name.text, name.template, name.parts)
        return [scored[name.text] for name in names]

    def parts(self, name: str) -> list[ScoredName]:
        """The scores of the parts that a model can score, if the name fits a template."""
        _, template, parts = self._best_parse(name, None, False)
        pairs = zip(template.slots if template else (), parts, strict=True)
        ranked = [(slot, part) for slot, part in pairs if slot.weights or slot.models]
        return [slot.score([part], None, True)[0] for slot, part in ranked]

    def letters(self, name: str) -> list[tuple[str, float]]:
        """Fixed text is certain. The chance that a part ends is given to the next character."""
        _, template, parts = self._best_parse(name, None, False)
        if template is None:
            return scores.letters(self.models, name)
        letters, odds = [(c, 1.0) for c in template.texts[0].lower()], 1.0
        for slot, part, text in zip(template.slots, parts, template.texts[1:], strict=True):
            *own, (_, end) = slot.letters(part)
            letters += [(own[0][0], own[0][1] * odds), *own[1:]]
            letters += [(c, 1.0 if i else end) for i, c in enumerate(text.lower())]
            odds = 1.0 if text else end
        return [*letters, ("", odds)]

    def _whole(self, names: Sequence[str], weight: float | None, ranked: bool) -> list[ScoredName]:
        try:
            return scores.assess(self.models, names, weight, ranked) if names else []
        except NamegenError:
            reason = "the base cannot read this style's script"
            return [ScoredName(tidy(name), None, True, reason) for name in names]

    def _best_parse(
        self, name: str, ngram_weight: float | None, ranked: bool
    ) -> tuple[ScoredName | None, Template | None, Sequence[str]]:
        parses, name = [], tidy(name)
        for template, splits in self._splits(name).items():
            entries = zip(by_parts(template, splits, ngram_weight, ranked), splits, strict=True)
            usable = [(entry, parts) for entry, parts in entries if not entry.reason]
            parses += [(_named(e, name, template, p), template, p) for e, p in usable]
        return max(parses, key=lambda parse: parse[0].logprob or 0, default=(None, None, ()))

    def _splits(self, name: str) -> dict[Template, list[list[str]]]:
        """The ways to cut a name. Of those into real names, only the best listed are kept."""
        others: list[tuple[Template, list[str]]] = []
        real: list[tuple[Template, list[str]]] = []
        for template in self._parsable:
            is_real = all(slot.weights for slot in template.slots)
            ways = [(template, parts) for parts in template.parses(name) if all(parts)]
            (real if is_real else others).extend(ways)
        unlisted = [_count_unlisted(template, parts) for template, parts in real]
        fewest = min(unlisted, default=0)
        real = [way for way, count in zip(real, unlisted, strict=True) if count == fewest]
        found = defaultdict(list)
        for template, parts in [*others, *(real[:MOST_UNLISTED_PARSES] if fewest else real)]:
            found[template].append(parts)
        return found


def _count_unlisted(template: Template, parts: Sequence[str]) -> int:
    """In characters."""
    return sum(len(p) for slot, p in zip(template.slots, parts, strict=True) if not slot.lists(p))


def by_parts(
    template: Template,
    splits: Sequence[Sequence[str]],
    ngram_weight: float | None,
    ranked: bool = True,
) -> list[ScoredName]:
    """The sum of the parts' log-probabilities, and a percentile if there is one."""
    columns = [
        slot.score([parts[index] for parts in splits], ngram_weight, ranked and not slot.weights)
        for index, slot in enumerate(template.slots if splits else ())
    ]
    scored = []
    for texts, parts in zip(splits, zip(*columns, strict=True), strict=True):
        if reason := next((part.reason for part in parts if part.logprob is None), None):
            scored.append(ScoredName("", None, True, reason))
            continue
        logprob, is_new = sum(part.logprob or 0 for part in parts), any(p.novel for p in parts)
        rank = _percentile(template, texts, parts) if ranked else None
        scored.append(ScoredName("", logprob, is_new, None, rank))
    return scored


def _percentile(
    template: Template, texts: Sequence[str], parts: Sequence[ScoredName]
) -> float | None:
    """The mean of the invented parts' percentiles and that of the real parts taken together.

    Listed words are all equally likely, so they have none. Nor has a name with a word that the
    style lacks.
    """
    if any(slot.fit(text) < 1 for slot, text in zip(template.slots, texts, strict=True)):
        return None
    ranks = [part.percentile for part in parts if part.percentile is not None]
    pairs = zip(template.slots, parts, strict=True)
    if real := [(slot.frequencies, part.logprob or 0) for slot, part in pairs if slot.frequencies]:
        lists, logprobs = zip(*real, strict=True)
        ranks.append(percentile_among_draws(lists, sum(logprobs)))
    return round(fmean(ranks), 1) if ranks else None


def _named(
    entry: ScoredName, text: str, template: Template | None, parts: Sequence[str]
) -> ScoredName:
    """A name of mere words is new unless it is known as a whole."""
    if template is None:
        return replace(entry, name=text)
    is_new = (entry.novel or not template.has_names) and not template.known.holds([text.lower()])[0]
    return explained(replace(entry, name=text, novel=is_new), template, parts)


WITHOUT_VOWELS = ("ARABIC", "HEBREW")  # These scripts do not show how a name is said in English.


def explained(entry: ScoredName, template: Template | None, parts: Sequence[str]) -> ScoredName:
    """With the meaning and the demonym, if it has them."""
    if template is None:
        return entry
    glossed = [
        (slot.gloss, part if slot.is_listed else slot.shape.capitalise(slot.casing.lower(part)))
        for slot, part in zip(template.slots, parts, strict=True)
        if slot.gloss
    ]
    if any(gloss.is_noun_first for gloss, _ in glossed):
        glossed.reverse()
    if glossed:
        entry = replace(entry, meaning=" ".join(gloss.of(part) for gloss, part in glossed))
    return replace(entry, demonym=_demonym(entry.name, template)) if template.has_demonym else entry


def _demonym(name: str, template: Template) -> str | None:
    alphabet = "".join(slot.shape.alphabet for slot in template.slots)
    if (script := main_script([alphabet])) in WITHOUT_VOWELS:
        return None
    plain = name if script == "LATIN" else language_of(alphabet).plain(name).rstrip("'-")
    choices = english.demonym(plain), f"{plain}ite"
    return next((choice for choice in choices if not is_rude(choice)), None)


def scored_batches(
    grammar: Grammar, batches: Iterator[list[Name]], options: SampleOptions, wants_scores: bool
) -> Iterator[list[ScoredName]]:
    """To be sorted, all the names must be there, or as many as could be found."""

    def score(names: list[Name]) -> list[ScoredName]:
        if wants_scores or options.sort in ("likelihood", "percentile"):
            return grammar.assess_drawn(names, options.ngram_weight)
        return [explained(ScoredName(n.text, None, True), n.template, n.parts) for n in names]

    if options.sort == "none":
        yield from map(score, batches)
        return
    scored: list[ScoredName] = []
    try:
        for batch in batches:
            scored += score(batch)
    except TooFewNames:
        yield scores.in_order(scored, options.sort)
        raise
    yield scores.in_order(scored, options.sort)
