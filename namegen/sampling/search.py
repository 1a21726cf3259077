"""Collecting the names asked for: by rejection while that is cheap, by SMC after, never forever."""

import functools
import itertools
import math
from collections.abc import Generator, Iterator, Sequence

import numpy as np

from namegen.data.spelling import in_plain_letters, tidy
from namegen.data.tree import PrefixTree
from namegen.data.vocabulary import BOUNDARY
from namegen.errors import about
from namegen.sampling import rejection, room, smc
from namegen.sampling.constraints import Constraints, with_own_marks
from namegen.sampling.curation import SHARPENING, Curator
from namegen.sampling.dice import WINDOW, Dice
from namegen.sampling.echo import Echo
from namegen.sampling.lookahead import Lookahead
from namegen.sampling.predictor import Predictor
from namegen.sampling.request import KNOWN, Request
from namegen.sampling.source import Source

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
FIRST_PAGE = 20
LONG_TURN = 16 * WINDOW


class Search:
    """For one source's names. Making one refuses whatever is wrong with the options."""

    def __init__(self, source: Source, request: Request, share: float = 1.0) -> None:
        """It will likely be asked for only that `share` of `num`, and draws no more at first."""
        self._source, self.share = source, share
        self._request = request = with_own_marks(request, room.printed_letters(source, request))
        self._options = options = request.options
        self.title = f"like={options.like}" if options.like else source.title
        request.warn_if_rough(source.alphabet)
        room.require_a_list(source, options)
        asked = [] if options.ascii else room.asked_text(source, options)
        like = source.spell(options.like or "")
        self._vocabulary = room.vocabulary_for(source, options, "".join(asked) + like)
        with about(options.like, "like"):
            self._echo = Echo(like, self._vocabulary) if options.like else None
        self._asked_for, self._allows_printed = room.constraints_for(
            source, request, self._vocabulary
        )
        if options.ascii:
            asked = [
                text.lower() for text in (options.prefix, options.suffix, options.contains) if text
            ]
        self._curator = Curator(source, request, asked, self._echo)
        self._dice = Dice(options.seed, source.steady)
        self._given: set[str] = set()
        self._missing = options.num
        # A drawn accent can merge with the letter before it into a character the model lacks.
        self._may_be_untidy = not self._vocabulary.characters.isascii()

    def batches(self) -> Iterator[list[str]]:
        """Lists of names until there are enough. Raises `TooFewNames` after the last if not."""
        while True:
            reason = yield from self._under_present_rules()
            if not self._missing:
                return
            if not (rule := self._curator.loosen()):
                raise self._request.too_few(self._options.num - self._missing, reason)
            self._request.notify(f"too few names, so curation is loosened: {rule}")

    def _under_present_rules(self) -> Generator[list[str], None, str]:
        """Returns why it has stopped, in case there are too few names."""
        lengths = self._curator.lengths
        self._constraints = self._asked_for.within(*lengths) if lengths else self._asked_for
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
    def _predictor(self) -> Predictor:
        """For the next draws, under the curator's present rules."""
        source, curator = self._source, self._curator
        speller = source.sharper if SHARPENING in curator.rules else None
        if source.in_turn:
            speller = source.in_turn(self._dice.used // self._turn, SHARPENING in curator.rules)
        sharpness = curator.temperature, curator.min_p
        parts = self._request, self._vocabulary, self._echo, *sharpness
        return Predictor(source, speller or source.speller, *parts)

    @property
    def _turn(self) -> int:
        """How many draws in a row read the same examples of a long list."""
        return WINDOW if self._dice.used < LONG_TURN else LONG_TURN

    @property
    def _goes_on(self) -> bool:
        """With steady dice the curator expects as many names again, whatever `num` is."""
        found = self._options.num - self._missing
        expected = max(FIRST_PAGE, found) if self._dice.steady else self._missing
        return bool(self._missing) and not self._curator.starves(expected)

    def _accept(self, drawn: list[str], logprobs: Sequence[float] = ()) -> list[str]:
        """Those that are to be given, as they are to be shown."""
        names = list(dict.fromkeys(drawn)) if self._options.unique else drawn
        names = list(itertools.compress(names, self._are_allowed(names)))
        likelihoods = dict(zip(drawn, logprobs, strict=False))
        names = self._curator.sift(names, self._missing, len(drawn) - len(names), likelihoods)
        self._missing -= len(names)
        if self._options.unique:
            self._given.update(map(in_plain_letters, names) if self._options.ascii else names)
        if self._options.capitalize:
            names = list(map(self._source.shape.capitalise, names))
        return list(map(self._in_plain_letters, names)) if self._options.ascii else names

    def _in_plain_letters(self, name: str) -> str:
        plain = in_plain_letters(name)
        plain = (
            plain.lower()
            if self._source.spell(name) == name and not self._options.capitalize
            else plain
        )
        self._request.origins[plain] = None, [name]
        return plain

    def _are_allowed(self, names: list[str]) -> list[bool]:
        blocks = self._constraints.blocked and self._constraints.blocks
        allowed = [
            not (
                name in self._given
                or (self._may_be_untidy and tidy(name) != name)
                or (blocks and blocks(name))
            )
            for name in names
        ]
        if self._options.ascii or self._request.avoided.names:
            allowed = self._also_as_printed(names, allowed)
        if self._options.novel:
            for i in itertools.compress(itertools.count(), self._source.known.holds(names)):
                if allowed[i] and (not self._echo or self._echo.is_echoed_by(names[i])):
                    self._request.turned_down[KNOWN].add(names[i])
                allowed[i] = False
        return allowed

    def _also_as_printed(self, names: list[str], allowed: list[bool]) -> list[bool]:
        """In plain letters, names that differ can be the same, or be known."""
        options, seen = self._options, set()
        for i in itertools.compress(range(len(names)), allowed):
            printed = in_plain_letters(names[i]) if options.ascii else names[i]
            allowed[i] = (
                not (options.unique and (printed in seen or printed in self._given))
                and not (options.novel and printed != names[i] and self._is_known(printed))
                and self._allows_printed(printed)
                and not self._request.avoided.is_near(printed)
            )
            seen.add(printed)
        return allowed

    def _is_known(self, printed: str) -> bool:
        return self._source.known.holds([self._source.spell(printed)])[0]

    def _draw(
        self, constraints: Constraints, count: int, window: int
    ) -> Iterator[tuple[list[str], list[float]]]:
        """Those of `count` draws that meet the constraints, from `window` draws at a time."""
        tokens, logprobs = rejection.draw(self._predictor, constraints, count, self._dice)
        for start in range(0, count, window):
            self._dice.used += window
            kept = start + np.flatnonzero(tokens[start : start + window, 0] != BOUNDARY)
            likelihoods = logprobs[kept].tolist() if self._source.picked else []
            yield self._vocabulary.decode(tokens[kept]), likelihoods

    def _greedy(self) -> list[str]:
        names = next(self._draw(self._constraints, 1, 1))[0] or self._vocabulary.decode(
            smc.greedy(self._predictor, self._constraints, self._lookahead)
        )
        return self._accept(names * (1 if self._options.unique else self._missing))

    def _by_rejection(self) -> Iterator[list[str]]:
        most = min(MAX_DRAWS, MAX_ROUND_TOKENS // self._constraints.max_length)
        most = most if self._curator.is_idle else min(most, CURATED_DRAWS)
        in_windows = self._dice.steady and not self._curator.is_idle
        insist = self._options.method == "rejection"
        rate, draws, accepted = self._curator.expected_rate, 0, 0  # Since the rate was last judged.
        while self._goes_on:
            count = min(math.ceil(1.02 * self.share * self._missing / rate) + 32, most)
            if rate < CHEAP_RATE and not insist:
                count = min(
                    count, CHEAP_DRAWS, max(PILOT_DRAWS - draws, 2 * draws, PILOT_DRAWS // 2)
                )
            if self._source.in_turn:
                count = min(count + -count % WINDOW, self._turn - self._dice.used % self._turn)
            window, names = WINDOW if in_windows else count, []
            count += -count % window
            for drawn, logprobs in self._draw(self._constraints, count, window):
                names += self._accept(drawn, logprobs)
                if not self._goes_on:
                    break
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
                self._dice.stream,
                FOCUS[poor_rounds],
            )
            names = self._vocabulary.decode(pool.tokens)
            allowed = np.flatnonzero(self._are_allowed(names))
            quota = len(allowed) if pool.complete else int(particles * NAMES_PER_PARTICLE)
            count = self._missing if pool.complete else min(self._missing, quota)
            offered = count if self._curator.is_idle else max(count, quota)  # It turns some down.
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
            noise = self._dice.stream.gumbel(size=len(log_weights))
            return np.argsort(-log_weights - noise)[:count]
        weights = np.exp(log_weights - log_weights.max())
        return self._dice.stream.choice(len(weights), count, p=weights / weights.sum())

    @functools.cached_property
    def _lookahead(self) -> Lookahead:
        known = self._source.known.names
        some = [
            n for n in known[:: 1 + len(known) // LOOKAHEAD_NAMES] if self._vocabulary.spells(n)
        ]
        if not some:  # The base keeps no names, so its own draws stand in for them.
            free = Constraints.none(self._vocabulary, self._constraints.max_length)
            some, _ = next(self._draw(free, LOOKAHEAD_DRAWS, LOOKAHEAD_DRAWS))
        tree = PrefixTree(some or [self._vocabulary.characters], self._vocabulary)
        return Lookahead(self._constraints, tree)
