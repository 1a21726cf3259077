"""Mixing the network's next-character probabilities with the n-gram's."""

import numpy as np

WEIGHTS = np.linspace(0, 1, 51)
PRIOR_CHARACTERS = 4.0


def blend_logprobs(network: np.ndarray, ngram: np.ndarray, weight: float) -> np.ndarray:
    """The log of the mixture, from the network's log-probabilities and the n-gram's plain ones."""
    with np.errstate(divide="ignore"):
        return np.logaddexp(network + np.log1p(-weight), np.log(weight * ngram))


def choose_weight(network: np.ndarray, ngram: np.ndarray) -> float:
    """The n-gram's weight that suits these held-out predictions best.

    A weak prior keeps a handful of held-out names from driving it to 0 or 1.
    """
    weights, probs = WEIGHTS[1:-1], np.exp(network)
    fit = [np.log(probs + weight * (ngram - probs)).sum() for weight in weights]
    prior = PRIOR_CHARACTERS * np.log(weights * (1 - weights))
    return round(float(weights[np.argmax(fit + prior)]), 2)
