"""Collecting the names asked for: by rejection while that is cheap, by SMC after, never forever."""

import functools
import itertools
import math
from collections.abc import Callable, Generator, Iterator

import numpy as np

from namegen.data.spelling import tidy
from namegen.data.tree import PrefixTree
from namegen.errors import TooFewNames
from namegen.sampling import rejection, smc
from namegen.sampling.automaton import Automaton
from namegen.sampling.config import SampleOptions
from namegen.sampling.constraints import Constraints
from namegen.sampling.lookahead import Lookahead
from namegen.sampling.request import Request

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
LOOKAHEAD_NAMES, LOOKAHEAD_DRAWS = 10_000, 400
CURATED_DRAWS = 20_000  # In one round, so that a rule that is in the way is soon noticed.


class Search:
    def __init__(self, request: Request, notify: Callable[[str], None]) -> None:
        self._request, self._notify = request, functools.cache(notify)  # Each notice once.
        self._options, self._vocabulary = request.options, request.vocabulary
        self._curator = request.curator
        self._random = np.random.default_rng(self._options.seed)
        self._given: set[str] = set()
        self._missing = self._options.num
        # A drawn accent can merge with the letter before it into a character the model lacks.
        self._may_be_untidy = not self._vocabulary.characters.isascii()

    def batches(self) -> Iterator[list[str]]:
        """Lists of names until there are enough. Raises `TooFewNames` after the last if not."""
        while True:
            reason = yield from self._under_present_rules()
            if not self._missing:
                return
            if not (self._curator and (rule := self._curator.loosen())):
                options = self._options
                raise TooFewNames(
                    f"found {options.num - self._missing:,} of {options.num:,} names: {reason}; "
                    f"try {remedies(options, bool(self._curator and self._curator.found_rude))}"
                )
            self._notify(f"too few names, so curation is loosened: {rule}")

    def _under_present_rules(self) -> Generator[list[str], None, str]:
        """Returns why it has stopped, in case there are too few names."""
        self._predictor, self._constraints = self._request.predictor(), self._request.constraints()
        self.__dict__.pop("_lookahead", None)
        if self._options.temperature == 0:
            yield self._greedy()
            return "temperature=0 always gives the same name"
        if self._options.method != "smc":
            yield from self._by_rejection()
        if self._options.method == "rejection" or not self._goes_on:
            return "hardly any draw qualifies"
        exhausted = yield from self._by_smc()
        return "no other name qualifies" if exhausted else "more were too hard to find"

    @property
    def _goes_on(self) -> bool:
        return bool(self._missing) and not (self._curator and self._curator.starves(self._missing))

    def _accept(self, drawn: list[str]) -> list[str]:
        names = list(dict.fromkeys(drawn)) if self._options.unique else drawn
        names = list(itertools.compress(names, self._are_allowed(names)))
        if self._curator:
            names = self._curator.sift(names, self._missing, repeats=len(drawn) - len(names))
        names = names[: self._missing]
        self._missing -= len(names)
        if self._options.unique:
            self._given.update(names)
        return names

    def _are_allowed(self, names: list[str]) -> list[bool]:
        known = (
            self._request.voice.are_known(names) if self._options.novel else [False] * len(names)
        )
        blocks = self._constraints.blocked and self._constraints.blocks
        return [
            not (
                is_known
                or name in self._given
                or (self._may_be_untidy and tidy(name) != name)
                or (blocks and blocks(name))
            )
            for name, is_known in zip(names, known, strict=True)
        ]

    def _greedy(self) -> list[str]:
        tokens = rejection.draw(self._predictor, self._constraints, 1, self._random)
        if not len(tokens):
            tokens = smc.greedy(self._predictor, self._constraints, self._lookahead)
        repeats = 1 if self._options.unique else self._missing
        return self._accept(self._vocabulary.decode(tokens) * repeats)

    def _by_rejection(self) -> Iterator[list[str]]:
        most = min(MAX_DRAWS, MAX_ROUND_TOKENS // self._constraints.max_length)
        most = min(most, CURATED_DRAWS) if self._curator else most
        insist = self._options.method == "rejection"
        rate, draws, accepted = 1.0, 0, 0  # Since the rate was last judged.
        while self._goes_on:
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
        while self._goes_on and poor_rounds < len(FOCUS):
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
            allowed = np.flatnonzero(self._are_allowed(names))
            quota = len(allowed) if pool.complete else int(particles * NAMES_PER_PARTICLE)
            count = self._missing if pool.complete else min(self._missing, quota)
            offered = max(count, quota) if self._curator else count  # It will turn some down.
            chosen = allowed[self._choose(pool.log_weights[allowed], offered)]
            accepted = self._accept([names[i] for i in chosen])
            yield accepted
            if pool.complete and (self._options.unique or not accepted):
                return True
            poor_rounds += len(accepted) < count / (4 if FOCUS[poor_rounds] == 1 else 20)
        return False

    def _choose(self, log_weights: np.ndarray, count: int) -> np.ndarray:
        if self._options.unique or not len(log_weights):
            # Adding Gumbel noise and sorting is drawing by weight without replacement.
            return np.argsort(-log_weights - self._random.gumbel(size=len(log_weights)))[:count]
        weights = np.exp(log_weights - log_weights.max())
        return self._random.choice(len(weights), count, p=weights / weights.sum())

    @functools.cached_property
    def _lookahead(self) -> Lookahead:
        known = self._request.voice.checkpoint.names
        some = [
            n for n in known[:: 1 + len(known) // LOOKAHEAD_NAMES] if self._vocabulary.spells(n)
        ]
        if not some:  # The base keeps no names, so its own draws stand in for them.
            anything = Automaton.anything(len(self._vocabulary.characters))
            free = Constraints(anything, np.zeros(0, int), 1, self._constraints.max_length)
            tokens = rejection.draw(self._predictor, free, LOOKAHEAD_DRAWS, self._random)
            some = self._vocabulary.decode(tokens) or [self._vocabulary.characters]
        return Lookahead(self._constraints, PrefixTree(some, self._vocabulary))


def remedies(options: SampleOptions, found_rude: bool = False) -> str:
    keys = (
        *("regex", "suffix", "contains", "prefix", "exclude", "blocklist", "max_length"),
        *("syllables", "like", "min_distance"),
    )
    loosen = [key for key in keys if getattr(options, key)]
    loosen += ["min_length"] * ((options.min_length or 0) > 1)
    advice = {
        "allow_rude=true": found_rude,
        "a higher temperature": options.temperature is not None and options.temperature < 1,
        "top_k=0": options.top_k > 0,
        "top_p=1": options.top_p < 1,
        "method=auto": options.method == "rejection",
        f"loosening {' or '.join(loosen)}": bool(loosen),
        "novel=false": options.novel,
        "unique=false": options.unique,
    }
    return ", ".join(remedy for remedy, applies in advice.items() if applies) or "training longer"
