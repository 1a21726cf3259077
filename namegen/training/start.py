"""The checkpoint that a run starts from: a fresh model, or a trained one grown to fit the list."""

from collections.abc import Callable
from dataclasses import replace

import torch
from torch import Tensor

from namegen.data.dataset import NO_CATEGORY, Dataset, by_category
from namegen.data.seen import SeenNames
from namegen.data.shape import Shape
from namegen.data.spelling import Casing
from namegen.data.vocabulary import Vocabulary
from namegen.model import DECODERS, growing
from namegen.model.building import new_network
from namegen.runs.checkpoint import Checkpoint, TrainingState, pack_dataset
from namegen.settings import from_flat
from namegen.training.architecture import architecture_of, architecture_settings
from namegen.training.config import TrainConfig
from namegen.training.reports import Progress


def first_checkpoint(
    dataset: Dataset,
    config: TrainConfig,
    trained: Checkpoint | None = None,
    categories: list[str] | None = None,
    category_rows: int | None = None,
) -> Checkpoint:
    """Step 0 of a run, with `trained` weights if it fine-tunes. `config` must be sized already.

    By default it has the dataset's `categories`, and the model as many `category_rows`.
    """
    names = dataset.names
    categories = dataset.categories if categories is None else categories
    vocabulary = (trained.vocabulary if trained else Vocabulary("")).extended(names)
    # As in the book, there is room for a boundary at each end of the longest name.
    block_size = max(max(map(len, names)) + 2, trained.architecture["block_size"] if trained else 0)
    rows = len(categories) if category_rows is None else category_rows
    architecture = architecture_of(config, len(vocabulary), block_size, rows)

    network = new_network(architecture, config.seed)
    start = Checkpoint(
        architecture,
        _scaled_embeddings(network.state_dict(), config),
        vocabulary,
        categories,
        names,
        config.data.lowercase,
        attention=config.model.attention,
        shapes=_shapes(dataset, categories),
        members=_members(dataset, categories),
        curated=config.train.curate,
        metrics={"parameters": sum(weight.numel() for weight in network.parameters())},
    )
    if trained:
        _inherit_weights(start, trained)
        start = _with_earlier_names(start, trained)

    is_short = len(names) < config.train.refit_below
    retrains = dataset.held_out and is_short and not config.data.val_path
    state = TrainingState(
        config.flat(),
        pack_dataset(dataset),
        Progress().state_dict(),
        first_weights=start.weights if retrains else None,
    )
    return replace(start, training=state)


def for_fine_tuning(
    config: TrainConfig, trained: Checkpoint, notify: Callable[[str], None]
) -> TrainConfig:
    """`config` with the architecture of the checkpoint that it starts from."""
    trained.build_model()  # This refuses a checkpoint whose model's code has changed.
    notify(f"fine-tuning {config.init_from}, with its architecture")
    return config.changed(architecture_settings(trained))


def settings_of(checkpoint: Checkpoint) -> TrainConfig:
    """The config of the run that a first or last checkpoint belongs to."""
    assert checkpoint.training is not None
    return from_flat(TrainConfig, checkpoint.training.config)


def _scaled_embeddings(weights: growing.Weights, config: TrainConfig) -> growing.Weights:
    for key, weight in weights.items() if config.model.kind in DECODERS else ():
        if "embedding" in key and weight.is_floating_point():
            weight *= config.model.embedding_std
    return dict(weights)


def _shapes(dataset: Dataset, categories: list[str]) -> list[Shape]:
    if dataset.shape is None:  # The names were not read from a list, so their capitals are unknown.
        whole = Shape.of({name: name for name in dataset.names}, Casing.USUAL)
        return [whole] * (len(categories) + 1)
    return [dataset.shape(label) for label in (NO_CATEGORY, *categories)]


def _members(dataset: Dataset, categories: list[str]) -> list[Tensor]:
    if not categories:
        return []
    index = {name: i for i, name in enumerate(dataset.names)}
    lists = by_category(dataset.whole().train)
    rows = (sorted(index[name] for name in lists[label]) for label in categories)
    return [torch.tensor(own, dtype=torch.int32) for own in rows]


def _inherit_weights(start: Checkpoint, trained: Checkpoint) -> None:
    old_rows = {label: row for row, label in enumerate(trained.categories, 1)}
    rows = {row: old_rows[c] for row, c in enumerate(start.categories, 1) if c in old_rows}
    if trained.model_name in DECODERS:
        growing.inherit(start.weights, trained.reader | trained.weights, rows)
        growing.add_characters(start.weights, trained.vocabulary, start.vocabulary, start.names)
    else:
        was, now = trained.architecture, start.architecture
        growing.inherit_by_token(start.weights, trained.weights, was, now, rows)


def _with_earlier_names(start: Checkpoint, trained: Checkpoint) -> Checkpoint:
    """It keeps hashes of the earlier run's list, so that those names never pass for new ones."""
    if not trained.names:
        return start
    split = None if trained.metrics.get("refit") else trained.split()
    learned = [name for name, _ in split.train] if split else trained.names
    nothing = SeenNames.of([])
    return replace(
        start,
        known_before=(trained.known_before or nothing).with_names(trained.names),
        learned_before=(trained.learned_before or nothing).with_names(learned),
    )
