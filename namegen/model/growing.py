"""A trained model's weights, moved into one with room for a new list."""

import math
import unicodedata
from collections import Counter

import numpy as np
import torch
from torch import Tensor

from namegen.data.vocabulary import Vocabulary
from namegen.model.building import Architecture, new_network
from namegen.model.ladder_adapter import opening_token

Weights = dict[str, Tensor]
_PER_TOKEN = ("char_embedding", "previous_embedding", "output_proj")
_CATEGORIES = "extras.category_embedding.weight"


def inherit(weights: Weights, trained: Weights, rows: dict[int, int]) -> None:
    """Overwrite `weights` wherever `trained` has them. `rows` maps new categories to old ones."""
    old_categories = trained.get(_CATEGORIES)
    for key in weights.keys() & trained.keys() - {_CATEGORIES}:  # A reader may be left behind.
        old = trained[key]
        if key.startswith("positional") and len(old) < len(weights[key]):
            weights[key][:] = old[-2]  # A new position starts as the last trained one.
            old = old[:-1]
        weights[key][: len(old)] = old

    # "Any" is folded into the characters, so a category without a past changes nothing at first.
    if _CATEGORIES in weights:
        weights[_CATEGORIES].zero_()
    if old_categories is not None:
        weights["char_embedding.weight"] += old_categories[0]
        for row, old_row in rows.items() if _CATEGORIES in weights else ():
            weights[_CATEGORIES][row] = old_categories[old_row] - old_categories[0]


def add_characters(weights: Weights, old: Vocabulary, new: Vocabulary, names: list[str]) -> None:
    """A new character starts as its plain small form, or else as the average of the list's own."""
    counts = Counter("".join(names))
    typical = counts.total() / len(counts)
    tables = [weight for key, weight in weights.items() if key.split(".")[-2] in _PER_TOKEN]
    familiar = old.encode("".join(filter(old.spells, counts))).tolist() or list(range(len(old)))
    averages = [table[familiar].mean(0) for table in tables]
    for token, character in enumerate(new.characters[len(old) - 1 :], len(old)):
        plain = unicodedata.normalize("NFD", character)[0]
        like = old.characters.find(plain) + 1 or old.characters.find(plain.lower()) + 1
        for table, average in zip(tables, averages, strict=True):
            table[token] = table[like] if like else average
        weights["output_proj.bias"][token] += min(0.0, math.log(counts[character] / typical))


def inherit_by_token(
    weights: Weights, trained: Weights, was: Architecture, now: Architecture, rows: dict[int, int]
) -> None:
    """`inherit` for the ladder, where categories are tokens. New characters start afresh."""
    sources = {token: token for token in range(was["vocab_size"])}
    for row in range(1, now["num_categories"] + 1):
        old_token = opening_token(rows.get(row, 0), was["vocab_size"])
        sources[int(opening_token(row, now["vocab_size"]))] = int(old_token)

    # The axes that run over the tokens are those that one more token makes one longer.
    wider = new_network({**was, "vocab_size": was["vocab_size"] + 1})
    shapes = {key: weight.shape for key, weight in wider.state_dict().items()}
    learned = dict(wider.named_parameters())
    for key, old in trained.items():
        weight, into, out_of = weights[key], [], []
        for axis, size in enumerate(old.shape):
            by_token = shapes[key][axis] == size + 1
            into.append(list(sources) if by_token else list(range(size)))
            out_of.append(list(sources.values()) if by_token else list(range(size)))
            if not by_token and key in learned:  # New positions have no effect at first.
                weight.narrow(axis, size, weight.shape[axis] - size).zero_()
        weight[np.ix_(*into)] = old[np.ix_(*out_of)].to(weight.dtype)


def category_spread(trained: Weights) -> Tensor:
    """(width, width): standard normal rows times this scatter as the category vectors do."""
    vectors = trained[_CATEGORIES][1:] - trained[_CATEGORIES][0]
    _, sizes, directions = torch.linalg.svd(vectors / len(vectors) ** 0.5, full_matrices=False)
    return sizes[:, None] * directions
