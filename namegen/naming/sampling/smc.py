"""Sequential Monte Carlo over distinct prefixes, for constraints that plain draws rarely meet.

At each length every particle is extended by every character, and the children are thinned at
random back to the number of particles, the survivors' weights raised to make up for it. Each
finished name's weight is then an unbiased estimate of its probability under the model, so drawing
by weight approaches the model's conditional distribution as the particles grow in number.
"""

from typing import NamedTuple

import numpy as np

from namegen.data.vocabulary import BOUNDARY
from namegen.model.interface import Prefixes
from namegen.naming.constraints.steering import Constraints
from namegen.naming.sampling.lookahead import Lookahead
from namegen.naming.sampling.predictor import Predictor

NEGLIGIBLE = np.log(1e-7)  # The search ends once what is left weighs this little beside the finds.


class Pool(NamedTuple):
    tokens: np.ndarray  # (names, max_length) distinct names, padded with the boundary
    log_weights: np.ndarray
    complete: bool  # Nothing was thinned: these are all the names, with their exact weights.


def search(
    predictor: Predictor,
    constraints: Constraints,
    lookahead: Lookahead,
    particles: int,
    random: np.random.Generator,
    focus: float = 1.0,
) -> Pool:
    """A `focus` below 1 spreads the particles to less likely prefixes; the weights allow for it."""
    cache = predictor.new_cache(particles, constraints.max_length)
    prefixes, states, log_weights = Prefixes.root(), np.zeros(1, int), np.zeros(1)
    names, name_weights, complete, found = [], [], True, -np.inf
    while len(states):
        depth = prefixes.depth
        probs = predictor.next_probs(prefixes, cache)
        if depth < len(constraints.prefix):
            probs = np.ones_like(probs)  # The automaton lets only the prefix's character through.
        with np.errstate(divide="ignore"):
            children = log_weights[:, None] + np.log(probs)
            promise = children + np.log(lookahead.after(states, depth))

        done = np.isfinite(promise[:, BOUNDARY])
        padding = ((0, 0), (0, constraints.max_length - depth))
        names.append(np.pad(prefixes.tokens[done, 1:], padding))
        name_weights.append(children[done, BOUNDARY])
        found = np.logaddexp.reduce(name_weights[-1], initial=found)
        promise[:, BOUNDARY] = -np.inf
        if not complete and promise.max() + np.log(promise.size) < found + NEGLIGIBLE / focus:
            break

        kept, boost = thin(focus * promise.ravel(), cache.rows, random)
        complete &= len(kept) == np.isfinite(promise).sum()
        parents, tokens = np.divmod(kept, promise.shape[1])
        prefixes = prefixes.extend(parents, tokens)
        states = constraints.automaton.step(states[parents], tokens)
        log_weights = children[parents, tokens] + boost
    return Pool(np.concatenate(names), np.concatenate(name_weights), bool(complete))


def thin(
    log_weights: np.ndarray, most: int, random: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Priority sampling: up to `most` indices, and the log of the factor that unbiases each."""
    alive = np.flatnonzero(np.isfinite(log_weights))
    if len(alive) <= most:
        return alive, np.zeros(len(alive))
    priorities = log_weights[alive] + random.exponential(size=len(alive))
    order = np.argpartition(-priorities, most)
    kept = np.sort(alive[order[:most]])
    return kept, np.maximum(priorities[order[most]] - log_weights[kept], 0)


def greedy(predictor: Predictor, constraints: Constraints, lookahead: Lookahead) -> np.ndarray:
    """The one name made by always taking the most promising character, as a (1, length) array."""
    cache = predictor.new_cache(1, constraints.max_length)
    prefixes, states = Prefixes.root(), np.zeros(1, int)
    while True:
        probs = predictor.raw_probs(prefixes, cache)
        chances = lookahead.after(states, prefixes.depth)
        token = np.where(chances > 0, probs * chances, -1).argmax(1)
        if token[0] == BOUNDARY:
            return prefixes.tokens[:, 1:]
        prefixes = prefixes.extend(np.zeros(1, int), token)
        states = constraints.automaton.step(states, token)
