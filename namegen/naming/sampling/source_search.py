"""Searching one source for names: by rejection sampling while that is cheap, then by SMC."""

import functools
import itertools
import math
from collections.abc import Generator, Iterator, Sequence

import numpy as np

from namegen.data.spelling import tidy
from namegen.data.tree import PrefixTree
from namegen.data.vocabulary import BOUNDARY
from namegen.errors import Message, about
from namegen.naming.constraints.request import Rejected, Request
from namegen.naming.constraints.rules import Name
from namegen.naming.constraints.steering import Constraints
from namegen.naming.sampling import alphabet, rejection, smc
from namegen.naming.sampling.curation import SHARPENING, Curator
from namegen.naming.sampling.like import Echo
from namegen.naming.sampling.lookahead import Lookahead
from namegen.naming.sampling.predictor import Predictor
from namegen.naming.sampling.rejection import WINDOW, Rng
from namegen.naming.sampling.source import Source
from namegen.naming.words.romanisation import language_of

NO_OTHER, TOO_HARD = "no other name qualifies", "more were too hard to find"
_LESS_POLISHED = "few names fit, so some are less polished than usual"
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
# SMC gives up after drawing about this many characters in vain:
# before its first name, and after it.
EFFORT, EFFORT_FOR_A_SLOT = (12_000, 150_000), (12_000, 12_000)
LONG_TURN = 16 * WINDOW


class Finder:
    """Anything that finds names for a request. Making one refuses options that it cannot take."""

    title = ""  # If it has one, a notice tells when it runs out.
    share = 1.0  # Of the request's names.
    is_empty = False  # Whether it is known in advance that no name qualifies.
    is_batched = False  # Whether its batches are large enough to be scored one by one.
    reason = NO_OTHER  # Why it has stopped, if that was before it had `num` names.
    rejected: Rejected

    def batches(self) -> Iterator[list[Name]]:
        raise NotImplementedError

    def names(self) -> Iterator[Name]:
        return itertools.chain.from_iterable(self.batches())


class Search(Finder):
    def __init__(self, source: Source, request: Request, share: float = 1.0) -> None:
        """It will probably be asked for only that `share` of `num`, and draws no more at first."""
        self._source, self.share = source, share
        letters = source.alphabet
        if request.options.ascii:
            letters = language_of(letters).plain_alphabet(letters)
        self._request = request = request.in_marks_of(letters)
        self._options = options = request.options
        self.title = f'"{options.like}"' if options.like else source.title
        request.warn_if_rough(source.alphabet)
        asked, like = alphabet.asked_text(source, options), source.spell(options.like or "")
        self._vocabulary = alphabet.vocabulary_for(source, options, asked, like)
        with about(options.like, "like"):
            self._echo = Echo(like, self._vocabulary) if options.like else None
        self._rules, self._asked_for = alphabet.rules_for(source, request, self._vocabulary)
        self._curator = Curator(source, self._rules, asked, self._echo)
        self._rng = Rng(options.seed)
        self._given: set[str] = set()
        self._effort, self._needs_smc, self._has_any = 0.0, False, False
        self._missing, self.rejected = options.num, self._rules.rejected

    def batches(self) -> Iterator[list[Name]]:
        while True:
            self.reason = yield from self._under_present_rules()
            if not self._missing or not (rule := self._curator.loosen(fully=self._is_hopeless)):
                break
            self._effort = min(self._effort, self._most_effort)  # It gets at least one more round.
            self._request.notify(
                Message(f"too few names, so curation is loosened: {rule}", _LESS_POLISHED)
            )
        if self._echo:  # novel=false would not bring back the others.
            known = self._rules.rejected["novel"]
            known &= {name for name in known if self._echo.is_echoed_by(name)}

    def _under_present_rules(self) -> Generator[list[Name], None, str]:
        """Returns why it has stopped, in case there are too few names."""
        lengths = self._curator.lengths
        self._constraints = self._asked_for.within(*lengths) if lengths else self._asked_for
        self.__dict__.pop("_lookahead", None)
        if self._options.temperature == 0:
            yield self._greedy()
            return "temperature=0 always gives the same name"
        if self._options.method != "smc" and not self._needs_smc:
            yield from self._by_rejection()
        if self._options.method == "rejection" or not self._goes_on:
            return "hardly any draw qualifies"
        self._needs_smc = True
        exhausted = yield from self._by_smc()
        return NO_OTHER if exhausted else TOO_HARD

    @property
    def _predictor(self) -> Predictor:
        """For the next draws, under the curator's present rules."""
        source, curator = self._source, self._curator
        speller = source.sharper if SHARPENING in curator.rules else None
        if source.in_turn:
            speller = source.in_turn(self._rng.used // self._turn, SHARPENING in curator.rules)
        sharpness = curator.temperature, curator.min_p
        parts = self._request, self._vocabulary, self._echo, *sharpness
        return Predictor(source, speller or source.speller, *parts)

    @property
    def _turn(self) -> int:
        """How many draws in a row read the same examples of a long list."""
        return WINDOW if self._rng.used < LONG_TURN else LONG_TURN

    @property
    def _goes_on(self) -> bool:
        """Curation relaxes independently of `num`, so that a seed repeats."""
        expected = max(FIRST_PAGE, self._options.num - self._missing)
        return bool(self._missing) and not (self._is_hopeless or self._curator.starves(expected))

    @property
    def _most_effort(self) -> float:
        at_first, later = EFFORT_FOR_A_SLOT if self._request.is_for_a_slot else EFFORT
        return later if self._has_any else at_first

    @property
    def _is_hopeless(self) -> bool:
        is_late = self._request.is_for_a_slot and self._request.has_taken_too_long
        return is_late or self._effort > self._most_effort

    def _accept(self, drawn: list[str], logprobs: Sequence[float] = ()) -> list[Name]:
        """The draws that pass curation and the final check."""
        names = self._eligible(list(dict.fromkeys(drawn)) if self._options.unique else drawn)
        likelihoods = dict(zip(drawn, logprobs, strict=False))
        names = self._curator.sift(names, self._missing, len(drawn) - len(names), likelihoods)
        self._missing -= len(names)
        self._has_any |= bool(names)
        if self._options.unique:
            self._given.update([name.lowered for name in names])
        return names

    def _eligible(self, drawn: list[str]) -> list[Name]:
        """The draws as they would be printed, less repeats and those that fail an early rule."""
        options, given = self._options, self._given
        drawn = [own for own in drawn if own not in given]
        if not self._vocabulary.characters.isascii():
            # A drawn accent can merge with the letter before it into a character the model lacks.
            drawn = [own for own in drawn if tidy(own) == own]
        texts = list(map(self._source.shape.capitalise, drawn)) if options.capitalize else drawn
        lowered = drawn
        if options.ascii:
            texts = list(map(language_of(self._source.alphabet).plain, texts))
            lowered = list(map(self._request.casing_for(self._source.shape.casing).lower, texts))
            texts = texts if options.capitalize else lowered
        names = list(map(Name, texts, lowered, zip(drawn)))
        if self._source.style:
            names = [name._replace(style=self._source.style) for name in names]
        if options.ascii and options.unique:  # Different names can have the same plain letters.
            first = {name.lowered: name for name in reversed(names)}
            names = [n for n in names if first[n.lowered] is n and n.lowered not in given]
        return self._rules.check_early(names)

    def _draw(
        self, constraints: Constraints, count: int, window: int
    ) -> Iterator[tuple[list[str], list[float]]]:
        """Those of `count` draws that meet the constraints, from `window` draws at a time."""
        tokens, logprobs = rejection.draw(self._predictor, constraints, count, self._rng)
        for start in range(0, count, window):
            self._rng.used += window
            kept = start + np.flatnonzero(tokens[start : start + window, 0] != BOUNDARY)
            likelihoods = logprobs[kept].tolist() if self._source.picked else []
            yield self._vocabulary.decode(tokens[kept]), likelihoods

    def _greedy(self) -> list[Name]:
        names = next(self._draw(self._constraints, 1, 1))[0] or self._vocabulary.decode(
            smc.greedy(self._predictor, self._constraints, self._lookahead)
        )
        return self._accept(names * (1 if self._options.unique else self._missing))

    def _by_rejection(self) -> Iterator[list[Name]]:
        most = min(MAX_DRAWS, MAX_ROUND_TOKENS // self._constraints.max_length)
        most = most if self._curator.is_idle else min(most, CURATED_DRAWS)
        in_windows = not self._curator.is_idle
        insist = self._options.method == "rejection"
        rate, draws, accepted = self._curator.expected_rate, 0, 0  # Since the rate was last judged.
        while self._goes_on:
            count = min(math.ceil(1.02 * self.share * self._missing / rate) + 32, most)
            if rate < CHEAP_RATE and not insist:
                count = min(
                    count, CHEAP_DRAWS, max(PILOT_DRAWS - draws, 2 * draws, PILOT_DRAWS // 2)
                )
            if self._source.in_turn:
                count = min(count + -count % WINDOW, self._turn - self._rng.used % self._turn)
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

    def _by_smc(self) -> Generator[list[Name], None, bool]:
        """Returns whether every name that qualifies has been seen."""
        poor_rounds = 0
        while self._goes_on and poor_rounds < len(FOCUS):
            focus, particles = FOCUS[poor_rounds], self._particles(poor_rounds)
            pool = smc.search(
                self._predictor,
                self._constraints,
                self._lookahead,
                particles,
                self._rng.stream,
                focus,
            )
            names = self._vocabulary.decode(pool.tokens)
            accepted, expected = self._take_from(pool, names, particles)
            yield accepted
            if pool.complete and (self._options.unique or not accepted):
                return True

            is_poor = len(accepted) < expected / (4 if focus == 1 else 20)
            if accepted and not (is_poor and self._request.is_for_a_slot):
                self._effort = 0
            else:
                self._effort += particles * max(map(len, names), default=8)
            if is_poor and self._curator.costliest:  # Loosening curation may help more.
                break
            poor_rounds += is_poor
        return False

    def _particles(self, poor_rounds: int) -> int:
        """More after each poor round, but fewer for long names, which cost more."""
        wanted = self._missing / NAMES_PER_PARTICLE * 4**poor_rounds
        fewest, most = PARTICLES
        particles = int(np.clip(wanted, fewest, most)) if self._has_any else fewest
        return particles * 8 // max(8, self._constraints.min_length)

    def _take_from(
        self, pool: smc.Pool, names: list[str], particles: int
    ) -> tuple[list[Name], int]:
        """Draw from a pool's names by weight. Returns those accepted, and how many were wanted."""
        eligible = {name.own for name in self._eligible(names)}
        allowed = np.flatnonzero([name in eligible for name in names])
        quota = len(allowed) if pool.complete else int(particles * NAMES_PER_PARTICLE)
        wanted = self._missing if pool.complete else min(self._missing, quota)
        offered = wanted if self._curator.is_idle else max(wanted, quota)  # It rejects some.
        chosen = allowed[self._choose(pool.log_weights[allowed], offered)]
        return self._accept([names[i] for i in chosen]), wanted

    def _choose(self, log_weights: np.ndarray, count: int) -> np.ndarray:
        if self._options.unique or not len(log_weights):
            # Adding Gumbel noise and sorting is drawing by weight without replacement.
            noise = self._rng.stream.gumbel(size=len(log_weights))
            return np.argsort(-log_weights - noise)[:count]
        weights = np.exp(log_weights - log_weights.max())
        return self._rng.stream.choice(len(weights), count, p=weights / weights.sum())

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
