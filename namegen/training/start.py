"""The checkpoint that a run starts from: a fresh model, or a trained one grown to fit the list."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from namegen.bundled import BASE, BASE_MODEL
from namegen.checkpoint import Checkpoint, is_base
from namegen.data.dataset import NO_CATEGORY, Dataset
from namegen.data.vocabulary import Vocabulary
from namegen.errors import NamegenError
from namegen.model import growing
from namegen.model.adapter import new_network
from namegen.settings import flatten
from namegen.training.config import TrainConfig
from namegen.training.progress import Progress
from namegen.training.recipe import sized
from namegen.training.resume import pack_dataset

MAX_PARAMETERS = 1_000_000_000
KNOWN_LETTERS = 0.9  # The base knows a list's script if it has this share of its letters.
NEW_LETTERS_SIZE = 200  # To learn letters that it lacks takes the steps of a list this long.
VECTOR_STEPS = 10  # From the base, if neither the user nor the recipe says.
# The `model` keys that fix the weights' shapes, and the decoder's arguments they become.
SHAPE_KEYS = {"name": "style"} | {
    key: key
    for key in ("n_embd", "num_blocks", "num_heads", "mlp_ratio", "previous_char", "pair_slots")
}


def first_checkpoint(
    dataset: Dataset, config: TrainConfig, notify: Callable[[str], None] = lambda _: None
) -> Checkpoint:
    """Step 0 of a run. Its `training` holds `config` with all that depends on the list settled."""
    config, trained = _origin(dataset, config, notify)
    from_base = trained is not None and bool(trained.styles)
    size = len(dataset.train)
    if trained and from_base and not config.train.epochs and _share_known(dataset, trained) < 0.99:
        size = max(size, NEW_LETTERS_SIZE)
    config = sized(config, size, from_base)
    if from_base and config.train.vector_steps is None:
        config = config.changed({"train.vector_steps": VECTOR_STEPS})

    names, categories = dataset.names, dataset.categories
    vocabulary = (trained.vocabulary if trained else Vocabulary("")).extended(names)
    architecture: dict[str, Any] = {
        argument: getattr(config.model, key) for key, argument in SHAPE_KEYS.items()
    } | {
        "vocab_size": len(vocabulary),
        # As in the book, there is room for a boundary at each end of the longest name.
        "block_size": max(
            max(map(len, names)) + 2, trained.architecture["block_size"] if trained else 0
        ),
        "dropout": config.model.dropout,
        "input_dropout": config.model.input_dropout,
        "position": dict(config.position),
        "num_categories": max(len(categories), int(from_base)),  # The base needs a vector to fit.
    }
    _check_size(architecture)
    weights = new_network(architecture, config.seed).state_dict()
    for key, weight in weights.items():
        if "embedding" in key:
            weight *= config.model.embedding_std
    if trained:
        old_rows = {label: row for row, label in enumerate(trained.categories, 1)}
        rows = {row: old_rows[c] for row, c in enumerate(categories, 1) if c in old_rows}
        growing.inherit(weights, trained.weights, rows)
        growing.add_characters(weights, trained.vocabulary, vocabulary, names)

    refits = dataset.held_out and not config.data.val_path and len(names) < config.train.refit_below
    return Checkpoint(
        architecture,
        dict(weights),
        vocabulary,
        categories,
        names,
        config.data.lowercase,
        attention=config.model.attention,
        shapes=[dataset.shapes[label] for label in (NO_CATEGORY, *categories) if dataset.shapes],
        training={
            "config": config.flat(),
            "dataset": pack_dataset(dataset),
            "digests": {},
            "progress": Progress().state_dict(),
            "optimizers": [],
            "first_weights": dict(weights) if refits else None,
            "prior": growing.category_spread(trained.weights) if trained and from_base else None,
        },
    )


def architecture_settings(trained: Checkpoint) -> dict[str, Any]:
    """The dotted keys that fine-tuning takes from a checkpoint."""
    shapes = {f"model.{key}": trained.architecture[name] for key, name in SHAPE_KEYS.items()}
    return shapes | flatten(trained.architecture["position"], "position.")


def _origin(
    dataset: Dataset, config: TrainConfig, notify: Callable[[str], None]
) -> tuple[TrainConfig, Checkpoint | None]:
    """The checkpoint to fine-tune, if any, and `config` with its architecture."""
    if config.fine_tunes:
        assert config.init_from is not None
        trained = Checkpoint.load(config.init_from)
        notify(f"fine-tuning {config.init_from}, with its architecture")
        return config.changed(architecture_settings(trained)), trained
    if config.init_from is not None or len(dataset.names) >= config.train.base_below:
        return config, None
    if any(map(str.isupper, "".join(dataset.names))) and not config.data.lowercase:
        notify("the pretrained base knows no capitals, so training starts from scratch")
        return config, None
    base = Checkpoint.load(BASE_MODEL)
    if _share_known(dataset, base) < KNOWN_LETTERS:
        notify("the pretrained base does not know this script, so training starts from scratch")
        return config, None
    notify("starting from the pretrained base; init_from=none would start from scratch")
    path = BASE if is_base(BASE) else str(BASE_MODEL)
    return config.changed(architecture_settings(base) | {"init_from": path}), base


def _share_known(dataset: Dataset, trained: Checkpoint) -> float:
    letters = Counter(filter(str.isalpha, "".join(dataset.names)))
    known = sum(count for letter, count in letters.items() if trained.vocabulary.spells(letter))
    return known / max(1, letters.total())


def _check_size(architecture: dict[str, Any]) -> None:
    width = architecture["n_embd"]
    blocks = (4 + 2 * architecture["mlp_ratio"]) * width**2 * architecture["num_blocks"]
    parts = {
        "model.n_embd or model.num_blocks": blocks,
        "model.pair_slots": architecture["pair_slots"] * width,
        "model.n_embd": (3 * architecture["vocab_size"] + architecture["num_categories"]) * width,
    }
    if sum(parts.values()) > MAX_PARAMETERS:
        largest = max(parts, key=parts.__getitem__)
        raise NamegenError(f"the model would have over a billion parameters; lower {largest}")
