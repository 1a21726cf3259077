"""Names from a template whose slots are all lists: exactly those that meet the constraints.

Each word takes the constraints' automaton from one state to another. Counting, from the last slot
back, how many ways lead on from each state to a good end numbers the names that qualify. So they
can be drawn with no misses, and it is known when none is left.
"""

import itertools
from collections import Counter, deque
from collections.abc import Iterator, Sequence

import numpy as np

from namegen.errors import NamegenError
from namegen.sampling.automaton import TOO_LARGE
from namegen.sampling.request import KNOWN, Request
from namegen.sampling.template import Template, Words, fill, repeats_itself, triples_a_letter
from namegen.sampling.whole import Whole

MOST_MOVES = 20_000_000  # States times words, for one slot.
MOST_LISTED = 2_000_000  # So few names are gone through one by one, in a random order.
AT_ONCE = 256
HOPELESS = 20_000  # Names in a row that are turned down.
RECENT, LOOKED_AT = 40, 16


class Recent:
    """The words of the last few names, which all the templates of a request share."""

    def __init__(self) -> None:
        self._names: deque[Sequence[str]] = deque()
        self._uses: Counter[str] = Counter()

    def uses(self, parts: Sequence[str]) -> int:
        return sum(self._uses[part] for part in parts)

    def add(self, parts: Sequence[str]) -> None:
        self._names.append(parts)
        self._uses.update(parts)
        if len(self._names) > RECENT:
            self._uses.subtract(self._names.popleft())


class Combinations:
    title = ""

    def __init__(self, template: Template, request: Request, share: float, recent: Recent) -> None:
        self._template, self.share, self._recent = template, share, recent
        self._random = np.random.default_rng(request.options.seed)
        slots = [slot for slot in template.slots if isinstance(slot, Words)]
        self._words, plain = [slot.words for slot in slots], request.options.ascii
        self._shown = [s.shown(form, plain) for s, form in zip(slots, template.forms, strict=True)]
        letters = "".join(sorted(set("".join(map("".join, self._shown)))))
        request.warn_if_rough("".join(words[0] for words in self._words if words))
        room = sum(max(map(len, shown), default=1) for shown in self._shown)
        self._whole = whole = Whole(template, request, letters, room)
        if not whole.options.capitalize:
            self._shown = [list(map(whole.casing.lower, shown)) for shown in self._shown]
        self._moves, self._counts = self._numbered()

    def batches(self) -> Iterator[list[str]]:
        """One name at a time, as its words depend on what the other templates have just used."""
        options, origins = self._whole.options, self._whole.request.origins
        while True:
            waiting, names, any_found = deque[tuple[str, list[str]]](), self._names(), False
            while name_and_parts := self._freshest(names, waiting):
                name, parts = name_and_parts
                self._recent.add(parts)
                origins[name], any_found = (self._template, parts), True
                yield [name]
            if options.unique or not any_found:
                return

    def _freshest(
        self, names: Iterator[tuple[str, list[str]]], waiting: deque[tuple[str, list[str]]]
    ) -> tuple[str, list[str]] | None:
        """The first with no recent word, or else the best of a few. The others wait their turn."""
        older = (waiting.popleft() for _ in range(len(waiting)))
        seen = []
        for name, parts in itertools.islice(itertools.chain(names, older), LOOKED_AT):
            seen.append((name, parts))
            if not self._recent.uses(parts):
                break
        best = min(seen, key=lambda one: self._recent.uses(one[1]), default=None)
        waiting.extend(one for one in seen if one is not best)
        return best

    def _names(self) -> Iterator[tuple[str, list[str]]]:
        """Each name that qualifies, once, with its parts."""
        whole, given, misses = self._whole, set(), 0
        for row in self._rows():
            parts = [words[i] for words, i in zip(self._words, row, strict=True)]
            shown = [words[i] for words, i in zip(self._shown, row, strict=True)]
            name = fill(whole.texts, shown)
            misses += 1
            if name not in given and self._is_good(name, parts, shown):
                given.add(name)
                misses = 0
                yield name, parts
            elif misses > HOPELESS:
                return

    def _is_good(self, name: str, parts: list[str], shown: list[str]) -> bool:
        whole, spelled = self._whole, self._whole.casing.lower(name)
        if (
            not all(shown)
            or repeats_itself(parts, whole.texts)
            or whole.constraints.blocks(spelled)
        ):
            return False
        if triples_a_letter(
            [*itertools.chain(*zip(whole.texts, shown, strict=False)), whole.texts[-1]]
        ):
            return False
        if spelled == whole.casing.lower(whole.options.like or ""):
            return False
        if whole.options.novel and self._template.known.holds([spelled])[0]:
            whole.request.turned_down[KNOWN].add(name)
            return False
        return whole.is_welcome(name)

    def _rows(self) -> Iterator[list[int]]:
        """Which word of each slot, for names in a random order."""
        total = self._counts[0][0, -1] if self._counts else 0
        order = self._random.permutation(int(total)) if total <= MOST_LISTED else None
        for start in range(0, int(total), AT_ONCE):
            self._whole.request.stop_if_due()
            if order is None:
                numbers = np.floor(self._random.random(AT_ONCE) * total)
            else:
                numbers = order[start : start + AT_ONCE].astype(float)
            states, columns = np.zeros(len(numbers), int), []
            for moves, counts in zip(self._moves, self._counts, strict=True):
                numbers = numbers % counts[states, -1]  # Past 2**53, they are not exact.
                words = (counts[states] <= numbers[:, None]).sum(1)
                numbers -= np.where(words > 0, counts[states, words - 1], 0)
                states = moves[states, words]
                columns.append(words)
            yield from np.column_stack(columns).tolist()

    def _numbered(self) -> tuple[list[np.ndarray], list[np.ndarray]]:
        """For each slot, (states, words): the next state, and the running count of good ends.

        A state here is one of the automaton's together with a length.
        """
        whole, rules = self._whole, self._whole.constraints
        counts_length = bool(whole.options.min_length or whole.options.max_length)
        states, lengths, moves = np.zeros(1, int), np.zeros(1, int), []
        if not all(self._shown):
            return [], []
        for slot, shown in enumerate(self._shown):
            before = "" if slot else whole.texts[0]
            pieces = [whole.casing.lower(before + word + whole.texts[slot + 1]) for word in shown]
            if len(states) * len(pieces) > MOST_MOVES:
                raise NamegenError(f"the combination of constraints {TOO_LARGE}", "regex")
            after = self._states_after(states, pieces)
            sizes = np.array([len(piece) if counts_length else 0 for piece in pieces])
            longer = np.minimum(lengths[:, None] + sizes, rules.max_length + 1)
            both, move = np.unique(longer * len(rules.automaton.table) + after, return_inverse=True)
            lengths, states = np.divmod(both, len(rules.automaton.table))
            moves.append(move.reshape(after.shape))

        fits = (rules.min_length <= lengths) & (lengths <= rules.max_length)
        ends = (rules.automaton.accepting[states] & (fits | (not counts_length))).astype(float)
        counts: list[np.ndarray] = []
        for move in reversed(moves):
            counts.insert(0, ends[move].cumsum(1))
            ends = counts[0][:, -1]
        return moves, counts

    def _states_after(self, states: np.ndarray, pieces: list[str]) -> np.ndarray:
        """(states, pieces)"""
        distinct, back = np.unique(states, return_inverse=True)
        whole, letters = self._whole, np.array(pieces)
        width = letters.itemsize // 4
        tokens = whole.vocabulary.encode("".join(piece.ljust(width, "\0") for piece in pieces))
        after = np.repeat(distinct[:, None], len(pieces), axis=1)
        for column in tokens.reshape(len(pieces), width).T:
            after = np.where(column > 0, whole.constraints.automaton.step(after, column), after)
        return after[back]
