"""The model that a run starts from: a fresh one, or a trained one grown to fit the new list."""

import math
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import Tensor

from namegen.checkpoint import Checkpoint
from namegen.data.dataset import Dataset
from namegen.data.vocabulary import Vocabulary
from namegen.errors import NamegenError
from namegen.model.decoder import Transformer
from namegen.settings import flatten, from_flat
from namegen.training.config import TrainConfig

MAX_PARAMETERS = 1_000_000_000
# The `model` keys that fix the weights' shapes, and the decoder's arguments they become.
SHAPE_KEYS = {"name": "style"} | {
    key: key
    for key in ("n_embd", "num_blocks", "num_heads", "mlp_ratio", "previous_char", "pair_slots")
}
_PER_TOKEN = ("char_embedding", "previous_embedding", "output_proj")
_CATEGORIES = "extras.category_embedding.weight"


@dataclass
class Start:
    architecture: dict[str, Any]
    weights: dict[str, Tensor]
    vocabulary: Vocabulary

    def build_model(self) -> Transformer:
        model = Transformer(**self.architecture)
        model.load_state_dict(self.weights)
        return model


def fresh_start(config: TrainConfig, dataset: Dataset, base: Checkpoint | None = None) -> Start:
    """Seeded weights for `config`, overwritten by those of `base` wherever it has them."""
    names = dataset.names
    vocabulary = (base.vocabulary if base else Vocabulary("")).extended(names)
    architecture: dict[str, Any] = {
        argument: getattr(config.model, key) for key, argument in SHAPE_KEYS.items()
    } | {
        "vocab_size": len(vocabulary),
        # As in the book, there is room for a boundary at each end of the longest name.
        "block_size": max(max(map(len, names)) + 2, base.architecture["block_size"] if base else 0),
        "dropout": config.model.dropout,
        "input_dropout": config.model.input_dropout,
        "position": dict(config.position),
        "num_categories": len(dataset.categories),
    }
    per_block = (4 + 2 * config.model.mlp_ratio) * architecture["n_embd"] ** 2
    if per_block * architecture["num_blocks"] > MAX_PARAMETERS:
        raise NamegenError(
            "the model would have over a billion parameters; lower model.n_embd or model.num_blocks"
        )
    torch.manual_seed(config.seed)
    weights = Transformer(**architecture).state_dict()
    for key, weight in weights.items():
        if "embedding" in key:
            weight *= config.model.embedding_std
    if base:
        _inherit(weights, base, dataset.categories)
        _add_characters(weights, base.vocabulary, vocabulary, names)
    return Start(architecture, weights, vocabulary)


def adopt_architecture(
    config: TrainConfig, base: Checkpoint, chosen: Collection[str], notify: Callable[[str], None]
) -> TrainConfig:
    """`config` with the architecture of the checkpoint that it fine-tunes."""
    theirs = {f"model.{key}": base.architecture[argument] for key, argument in SHAPE_KEYS.items()}
    theirs |= flatten(base.architecture["position"], "position.")
    flat = config.flat()
    for key, value in theirs.items():
        if key in chosen and flat.get(key) != value:
            raise NamegenError(
                f"{key.removesuffix('.name')}={flat.get(key)} differs from init_from's {value}; "
                "leave it out, as fine-tuning keeps the architecture"
            )
    notify(f"fine-tuning {config.init_from}, with its architecture")
    flat = {key: value for key, value in flat.items() if not key.startswith("position.")}
    return replace(from_flat(TrainConfig, flat | theirs), sizing=config.sizing)


def _inherit(weights: dict[str, Tensor], base: Checkpoint, categories: list[str]) -> None:
    old = dict(base.weights)
    old_categories = old.pop(_CATEGORIES, None)
    for key, trained in old.items():
        if key.startswith("positional") and len(trained) < len(weights[key]):
            weights[key][:] = trained[-2]  # A new position starts as the last trained one.
            trained = trained[:-1]
        weights[key][: len(trained)] = trained

    # "Any" is folded into the characters, so a category without a past changes nothing at first.
    if categories:
        weights[_CATEGORIES].zero_()
    if old_categories is not None:
        weights["char_embedding.weight"] += old_categories[0]
        for row, category in enumerate(categories, 1):
            if category in base.categories:
                own = old_categories[base.categories.index(category) + 1]
                weights[_CATEGORIES][row] = own - old_categories[0]


def _add_characters(
    weights: dict[str, Tensor], old: Vocabulary, new: Vocabulary, names: list[str]
) -> None:
    """A new character starts as its unaccented form, or else as the average one, and as rare."""
    counts = Counter("".join(names))
    typical = counts.total() / len(counts)
    tables = [weight for key, weight in weights.items() if key.split(".")[-2] in _PER_TOKEN]
    averages = [table[: len(old)].mean(0) for table in tables]
    for token, character in enumerate(new.characters[len(old) - 1 :], len(old)):
        like = old.characters.find(unicodedata.normalize("NFD", character)[0]) + 1
        for table, average in zip(tables, averages, strict=True):
            table[token] = table[like] if like else average
        weights["output_proj.bias"][token] += min(0.0, math.log(counts[character] / typical))
