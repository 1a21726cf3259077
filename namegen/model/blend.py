"""Mixing the network's next-character probabilities with the n-gram's."""

import numpy as np

WEIGHTS = np.linspace(0, 1, 51)
WEAK_PRIOR, FIRM_PRIOR = 8.0, 200.0  # In characters' worth of evidence.


def blend_logprobs(network: np.ndarray, ngram: np.ndarray, weight: float) -> np.ndarray:
    """The log of the mixture, from the network's log-probabilities and the n-gram's plain ones."""
    with np.errstate(divide="ignore"):
        return np.logaddexp(network + np.log1p(-weight), np.log(weight * ngram))


def choose_weight(network: np.ndarray, ngram: np.ndarray, expected: float | None = None) -> float:
    """The n-gram's weight that suits these held-out predictions best.

    A prior keeps a handful of held-out names from driving it to 0 or 1, or far from `expected`.
    """
    weights, probs = WEIGHTS[1:-1], np.exp(network)
    fit = [np.log(probs + weight * (ngram - probs)).sum() for weight in weights]
    strength, middle = (WEAK_PRIOR, 0.5) if expected is None else (FIRM_PRIOR, expected)
    prior = strength * (middle * np.log(weights) + (1 - middle) * np.log(1 - weights))
    return round(float(weights[np.argmax(fit + prior)]), 2)
