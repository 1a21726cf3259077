"""The checkpoint that a run starts from: a fresh model, or a trained one grown to fit the list."""

from collections import Counter
from collections.abc import Callable
from typing import Any

import torch

from namegen.bundled import BASE, BASE_FOLDER
from namegen.data.dataset import NO_CATEGORY, Dataset
from namegen.data.vocabulary import Vocabulary
from namegen.lists.data_config import MIN_NAMES
from namegen.model import DECODERS, growing
from namegen.model.building import new_network
from namegen.naming.base.pretrained import Base, is_base
from namegen.naming.styles.induce import with_style
from namegen.runs.checkpoint import Checkpoint, TrainingState
from namegen.settings import from_flat
from namegen.training.architecture import architecture_of, architecture_settings
from namegen.training.config import TrainConfig
from namegen.training.reports import Progress
from namegen.training.resume import pack_dataset
from namegen.training.sizing import sized

KNOWN_LETTERS = 0.9  # The base knows a list's script if it has this share of its letters.
NEW_LETTERS_SIZE = 200  # To learn letters that it lacks takes the steps of a list this long.
MOST_READ_CATEGORIES = 1000  # More are lessons in reading, and not kept to be sampled from.
READING = {"train.row_length": 256, "train.vector_steps": 0}
VECTOR_STEPS = 10  # From the base, if neither the user nor the recipe says.


def first_checkpoint(
    dataset: Dataset, config: TrainConfig, notify: Callable[[str], None] = lambda _: None
) -> Checkpoint:
    """Step 0 of a run. Its `training` holds `config` with all that depends on the list settled."""
    config, trained = _origin(dataset, config, notify)
    from_base = trained is not None and bool(trained.styles)
    size = len(dataset.train)
    if trained and from_base and not config.train.epochs:
        if _share_known(dataset, trained) < 0.99 and len(dataset.names) >= MIN_NAMES:
            size = max(size, NEW_LETTERS_SIZE)  # Only the decoder can learn those.
        elif _is_to_be_read(dataset, config):
            config = config.changed(READING | {"model.reader_blocks": Base.bundled().reader_blocks})
    config = sized(config, size, from_base)
    if from_base and config.train.vector_steps is None:
        config = config.changed({"train.vector_steps": VECTOR_STEPS})

    names, categories = dataset.names, dataset.categories
    reads = bool(config.train.row_length)  # It then tells categories by their names, as examples.
    if reads and len(categories) > MOST_READ_CATEGORIES:
        categories = []
    vocabulary = (trained.vocabulary if trained else Vocabulary("")).extended(names)
    architecture = architecture_of(
        config,
        len(vocabulary),
        # As in the book, there is room for a boundary at each end of the longest name.
        max(max(map(len, names)) + 2, trained.architecture["block_size"] if trained else 0),
        0 if reads else max(len(categories), int(from_base)),  # The base needs a vector to fit.
    )
    weights = _fresh_weights(architecture, config)
    if trained:
        old_rows = {label: row for row, label in enumerate(trained.categories, 1)}
        rows = {row: old_rows[c] for row, c in enumerate(categories, 1) if c in old_rows}
        if trained.model_name in DECODERS:
            reader = _bundled_reader() if reads and from_base else {}
            growing.inherit(weights, reader | trained.weights, rows)
            growing.add_characters(weights, trained.vocabulary, vocabulary, names)
        else:
            was = trained.architecture
            growing.inherit_by_token(weights, trained.weights, was, architecture, rows)

    refits = dataset.held_out and not config.data.val_path and len(names) < config.train.refit_below
    return Checkpoint(
        architecture,
        dict(weights),
        vocabulary,
        categories,
        names,
        config.data.lowercase,
        attention=config.model.attention,
        shapes=[
            with_style(dataset.shape(label), len(names)) for label in (NO_CATEGORY, *categories)
        ]
        if dataset.shape
        else [],
        training=TrainingState(
            config.flat(),
            pack_dataset(dataset),
            Progress().state_dict(),
            digests={},
            first_weights=dict(weights) if refits else None,
            prior=growing.category_spread(trained.weights) if trained and from_base else None,
        ),
    )


def settings_of(checkpoint: Checkpoint) -> TrainConfig:
    """The config of the run that a first or last checkpoint belongs to."""
    assert checkpoint.training is not None
    return from_flat(TrainConfig, checkpoint.training.config)


def _is_to_be_read(dataset: Dataset, config: TrainConfig) -> bool:
    """A reader reads every name that its checkpoint has, held out or not, and all alike."""
    train, is_plain = config.train, set(dataset.train.values()) == {1} and not config.data.val_path
    left_open = train.vector_steps is None and train.batch_size is None and not train.row_length
    return len(dataset.names) < train.read_below and is_plain and left_open


def _bundled_reader() -> growing.Weights:
    """Nothing while the base is being made, and has none yet."""
    return {key: torch.tensor(weight) for key, weight in Base.bundled().reader_weights.items()}


def _fresh_weights(architecture: dict[str, Any], config: TrainConfig) -> growing.Weights:
    weights = new_network(architecture, config.seed).state_dict()
    if architecture["style"] in DECODERS:
        for key, weight in weights.items():
            if "embedding" in key:
                weight *= config.model.embedding_std
    return weights


def _origin(
    dataset: Dataset, config: TrainConfig, notify: Callable[[str], None]
) -> tuple[TrainConfig, Checkpoint | None]:
    """The checkpoint to fine-tune, if any, and `config` with its architecture."""
    if config.fine_tunes:
        assert config.init_from is not None
        trained = Checkpoint.load(config.init_from)
        trained.build_model()  # This refuses weights that the model's code no longer takes.
        notify(f"fine-tuning {config.init_from}, with its architecture")
        return config.changed(architecture_settings(trained)), trained
    if config.init_from is not None or len(dataset.names) >= config.train.base_below:
        return config, None
    if config.model.kind not in DECODERS:
        return config, None
    if any(map(str.isupper, "".join(dataset.names))) and not config.data.lowercase:
        notify("the pretrained base knows no capitals, so training starts from scratch")
        return config, None
    base = Checkpoint.of_base(Base.bundled())
    if _share_known(dataset, base) < KNOWN_LETTERS:
        notify("the pretrained base does not know this script, so training starts from scratch")
        return config, None
    notify("starting from the pretrained base; init_from=none would start from scratch")
    path = BASE if is_base(BASE) else str(BASE_FOLDER)
    return config.changed(architecture_settings(base) | {"init_from": path}), base


def _share_known(dataset: Dataset, trained: Checkpoint) -> float:
    letters = Counter(filter(str.isalpha, "".join(dataset.names)))
    known = sum(count for letter, count in letters.items() if trained.vocabulary.spells(letter))
    return known / max(1, letters.total())
