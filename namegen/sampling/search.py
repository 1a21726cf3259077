"""Collecting the names asked for: by rejection while that is cheap, by SMC after, never forever."""

import math
from collections.abc import Generator, Iterator, Sequence
from functools import cached_property

import numpy as np

from namegen.data.spelling import tidy
from namegen.data.tree import PrefixTree
from namegen.data.vocabulary import Vocabulary
from namegen.errors import TooFewNames
from namegen.sampling import rejection, smc
from namegen.sampling.config import SampleOptions
from namegen.sampling.constraints import Constraints
from namegen.sampling.lookahead import Lookahead
from namegen.sampling.predictor import Predictor

MAX_DRAWS = 200_000  # In one round; the more at once, the more prefixes they share.
MAX_ROUND_TOKENS = 8_000_000
PILOT_DRAWS = 2000  # Rejection gets this many draws to show its rate.
CHEAP_RATE = 0.02  # It goes on while it accepts this share of its draws,
CHEAP_DRAWS = 20_000  # or can expect to finish within this many more.
HOPELESS_DRAWS = 200_000  # With method=rejection it stops when this many give
HOPELESS_RATE = 1e-4  # no more than this share.
PARTICLES = (1024, 4096)
NAMES_PER_PARTICLE = 1 / 8  # Taking more from one pool would flatten the distribution.
FOCUS = (1, 1, 0.5, 0.2, 0.01)  # After each poor round it looks wider, and after the last gives up.
LOOKAHEAD_NAMES = 10_000


class Search:
    def __init__(
        self,
        predictor: Predictor,
        constraints: Constraints,
        vocabulary: Vocabulary,
        known: Sequence[str],
        options: SampleOptions,
    ) -> None:
        self._predictor, self._constraints, self._options = predictor, constraints, options
        self._vocabulary, self._known = vocabulary, known
        self._random = np.random.default_rng(options.seed)
        self._taken = set(known) if options.novel else set()
        self._missing = options.num
        # A drawn accent can merge with the letter before it into a character the model lacks.
        self._may_be_untidy = not vocabulary.characters.isascii()

    def batches(self) -> Iterator[list[str]]:
        """Lists of names until there are enough. Raises `TooFewNames` after the last if not."""
        options = self._options
        if options.temperature == 0:
            yield self._greedy()
            reason = "temperature=0 always gives the same name"
        else:
            if options.method != "smc":
                yield from self._by_rejection()
            reason = "hardly any draw qualifies"
            if self._missing and options.method != "rejection":
                exhausted = yield from self._by_smc()
                reason = "no other name qualifies" if exhausted else "more were too hard to find"
        if self._missing:
            raise TooFewNames(
                f"found {options.num - self._missing:,} of {options.num:,} names: {reason}; "
                f"try {_remedies(options)}"
            )

    def _accept(self, names: list[str]) -> list[str]:
        if self._constraints.blocked or self._taken or self._options.unique or self._may_be_untidy:
            names, candidates = [], names
            for name in candidates:
                if self._is_allowed(name):
                    names.append(name)
                    if self._options.unique:
                        self._taken.add(name)
        names = names[: self._missing]
        self._missing -= len(names)
        return names

    def _is_allowed(self, name: str) -> bool:
        untidy = self._may_be_untidy and tidy(name) != name
        return not (untidy or name in self._taken or self._constraints.blocks(name))

    def _greedy(self) -> list[str]:
        tokens = rejection.draw(self._predictor, self._constraints, 1, self._random)
        if not len(tokens):
            tokens = smc.greedy(self._predictor, self._constraints, self._lookahead)
        repeats = 1 if self._options.unique else self._missing
        return self._accept(self._vocabulary.decode(tokens) * repeats)

    def _by_rejection(self) -> Iterator[list[str]]:
        most = min(MAX_DRAWS, MAX_ROUND_TOKENS // self._constraints.max_length)
        insist = self._options.method == "rejection"
        rate, draws, accepted = 1.0, 0, 0  # Since the rate was last judged.
        while self._missing:
            count = min(math.ceil(1.02 * self._missing / rate) + 32, most)
            if rate < CHEAP_RATE and not insist:
                count = min(
                    count, CHEAP_DRAWS, max(PILOT_DRAWS - draws, 2 * draws, PILOT_DRAWS // 2)
                )
            tokens = rejection.draw(self._predictor, self._constraints, count, self._random)
            names = self._accept(self._vocabulary.decode(tokens))
            yield names
            draws, accepted = draws + count, accepted + len(names)
            rate = (accepted + 0.5) / draws
            if insist:
                if draws >= HOPELESS_DRAWS and rate < HOPELESS_RATE:
                    return
            elif draws >= PILOT_DRAWS and rate < CHEAP_RATE and self._missing / rate > CHEAP_DRAWS:
                return
            if draws >= (HOPELESS_DRAWS if insist else CHEAP_DRAWS):  # Distinct names get rarer.
                draws = accepted = 0

    def _by_smc(self) -> Generator[list[str], None, bool]:
        """Returns whether every name that qualifies has been seen."""
        poor_rounds = 0
        while self._missing and poor_rounds < len(FOCUS):
            wanted = self._missing / NAMES_PER_PARTICLE * 4**poor_rounds
            particles = int(np.clip(wanted, *PARTICLES))
            pool = smc.search(
                self._predictor,
                self._constraints,
                self._lookahead,
                particles,
                self._random,
                FOCUS[poor_rounds],
            )
            names = self._vocabulary.decode(pool.tokens)
            allowed = np.flatnonzero([self._is_allowed(name) for name in names])
            quota = int(particles * NAMES_PER_PARTICLE)
            count = self._missing if pool.complete else min(self._missing, quota)
            chosen = allowed[self._choose(pool.log_weights[allowed], count)]
            yield self._accept([names[i] for i in chosen])
            if pool.complete:
                return True
            poor_rounds += len(chosen) < count / (4 if FOCUS[poor_rounds] == 1 else 20)
        return False

    def _choose(self, log_weights: np.ndarray, count: int) -> np.ndarray:
        if self._options.unique or not len(log_weights):
            # Adding Gumbel noise and sorting is drawing by weight without replacement.
            return np.argsort(-log_weights - self._random.gumbel(size=len(log_weights)))[:count]
        weights = np.exp(log_weights - log_weights.max())
        return self._random.choice(len(weights), count, p=weights / weights.sum())

    @cached_property
    def _lookahead(self) -> Lookahead:
        some = self._known[:: 1 + len(self._known) // LOOKAHEAD_NAMES]
        return Lookahead(self._constraints, PrefixTree(some, self._vocabulary))


def _remedies(options: SampleOptions) -> str:
    keys = ("regex", "suffix", "contains", "prefix", "exclude", "blocklist", "max_length")
    loosen = [key for key in keys if getattr(options, key)]
    loosen += ["min_length"] * (options.min_length > 1)
    remedies = {
        "a higher temperature": options.temperature < 1,
        "top_k=0": options.top_k > 0,
        "top_p=1": options.top_p < 1,
        "method=auto": options.method == "rejection",
        f"loosening {' or '.join(loosen)}": bool(loosen),
        "novel=false": options.novel,
        "unique=false": options.unique,
    }
    return ", ".join(remedy for remedy, applies in remedies.items() if applies) or "training longer"
