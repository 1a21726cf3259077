"""The recipes for good names: starting from the base, and curating the closing names.

From the base, a short list is read as examples, and only the reader is tuned. A longer one first
has its vector fitted, and then the whole decoder.
"""

import itertools
from collections import Counter
from dataclasses import replace
from functools import cached_property

import torch
from torch import Tensor
from torch.optim.lr_scheduler import LambdaLR

from namegen.bundled import BASE, BASE_FOLDER, is_base
from namegen.data.dataset import Dataset, by_category
from namegen.data.examples import Examples, in_groups
from namegen.data.split import shuffled
from namegen.data.tree import PrefixTree
from namegen.errors import ChangedModel
from namegen.lists.data_config import MIN_NAMES
from namegen.model import DECODERS, growing
from namegen.model.interface import Model
from namegen.naming.base.checkpoints import base_in, checkpoint_of, learned_outputs, open_checkpoint
from namegen.naming.base.pretrained import VECTORS, Base
from namegen.naming.base.reader_batches import ReaderBatches
from namegen.naming.generator import NameGenerator, names_found
from namegen.options import SampleOptions
from namegen.runs.checkpoint import Checkpoint
from namegen.training.architecture import architecture_settings
from namegen.training.config import TrainConfig
from namegen.training.evaluation import Evaluator, Trial
from namegen.training.recipe import Notify, Recipe, Stage, list_batches, main_stage
from namegen.training.sizing import sized
from namegen.training.start import first_checkpoint, for_fine_tuning

KNOWN_LETTERS = 0.9  # The base knows a list's script if it has this share of its letters.
NEW_LETTERS_SIZE = 200  # To learn letters that it lacks takes the steps of a list this long.
MOST_READ_CATEGORIES = 1000  # More are lessons in reading, and not kept to be sampled from.
MOST_TRIALS = 500  # Categories that a reader is measured on.
READING = {"train.row_length": 256, "train.vector_steps": 0}
VECTOR_STEPS = 10  # If neither the user nor the recipe says.
VECTOR_RATE = 0.35  # In standard deviations of the base's category vectors.
VECTOR_BETAS = 0.7, 0.99
SECONDS = 10  # A model that has hardly trained must not hold up its run with the closing names.


class BaseRecipe(Recipe):
    def first_checkpoint(self, dataset: Dataset, config: TrainConfig, notify: Notify) -> Checkpoint:
        config, trained = _starting_point(dataset, config, notify)
        if trained and trained.styles:
            return _from_the_base(dataset, config, trained)
        tables = ["reading_sizing"] if config.train.row_length else []
        return _with_its_categories(dataset, sized(config, len(dataset.train), tables), trained, 0)

    def has_learned(self, start: Checkpoint, names: list[str]) -> list[str]:
        """A model that comes from the base has all of the base's characters, in their order."""
        learned, base = super().has_learned(start, names), Base.bundled()
        if start.vocabulary.characters.startswith(base.vocabulary.characters):
            learned += itertools.compress(names, base.seen.holds(map(str.lower, names)))
        return sorted(set(learned))

    def evaluator(self, dataset: Dataset, config: TrainConfig, start: Checkpoint) -> Evaluator:
        kind = ReadingEvaluator if config.train.row_length else Evaluator
        seen = self.has_learned(start, dataset.held_out_names)
        return kind(dataset, start.vocabulary, start.categories, config.train, seen)

    def stages(
        self,
        model: Model,
        dataset: Dataset,
        tree: PrefixTree,
        config: TrainConfig,
        start: Checkpoint,
    ) -> list[Stage]:
        train, network = config.train, model.network
        assert start.training and train.batch_size and train.steps
        if train.row_length:  # The decoder stays as it is, and so do the base's styles.
            rows = ReaderBatches(
                dataset.train, start.vocabulary, train.batch_size, train.row_length, config.seed
            )
            reader = list(network.get_submodule("reader").parameters())
            return [replace(main_stage(model, rows, config), weights=reader)]

        batches, prior = list_batches(tree, config), start.training.prior
        if prior is None or not (steps := train.vector_steps):
            return [main_stage(model, batches, config)]
        vectors = network.get_parameter(VECTORS)
        optimizer = VectorAdam(vectors, prior, len(tree.targets))
        scheduler = LambdaLR(optimizer, lambda step: 1 - step / steps)
        vector_stage = Stage(range(steps), [vectors], batches, optimizer, scheduler)
        return [vector_stage, main_stage(model, batches, config, first_step=steps)]

    def closing_names(self, checkpoint: Checkpoint, count: int, seed: int) -> list[str]:
        return names_found(NameGenerator(checkpoint), SampleOptions(count, seed), SECONDS)


def _starting_point(
    dataset: Dataset, config: TrainConfig, notify: Notify
) -> tuple[TrainConfig, Checkpoint | None]:
    """The checkpoint to fine-tune, if any, and `config` with its architecture."""
    if config.fine_tunes:
        trained = _checkable(open_checkpoint(config.init_from or ""))
        return for_fine_tuning(config, trained, notify), trained
    is_long = len(dataset.names) >= config.train.base_below
    if config.init_from is not None or is_long or config.model.kind not in DECODERS:
        return config, None
    base = _checkable(checkpoint_of(Base.bundled()))
    if reason := _why_not_the_base(dataset, config, base):
        notify(f"{reason}, so training starts from scratch")
        return config, None
    notify("starting from the pretrained base; init_from=none would start from scratch")
    path = BASE if is_base(BASE) else str(BASE_FOLDER)
    return config.changed(architecture_settings(base) | {"init_from": path}), base


def _checkable(checkpoint: Checkpoint) -> Checkpoint:
    base = base_in(checkpoint)
    return replace(checkpoint, outputs=learned_outputs(base)) if base else checkpoint


def _why_not_the_base(dataset: Dataset, config: TrainConfig, base: Checkpoint) -> str:
    if any(map(str.isupper, "".join(dataset.names))) and not config.data.lowercase:
        return "the pretrained base knows no capitals"
    if _share_known(dataset, base) < KNOWN_LETTERS:
        return "the pretrained base does not know this script"
    try:
        replace(base, is_padded=False).build_model()
    except ChangedModel:
        return "the decoder's code has been edited, and no longer computes what the base learned"
    return ""


def _from_the_base(dataset: Dataset, config: TrainConfig, base: Checkpoint) -> Checkpoint:
    size = len(dataset.train)
    reader = base.reader or checkpoint_of(Base.bundled()).reader
    if not config.train.epochs:
        if _share_known(dataset, base) < 0.99 and len(dataset.names) >= MIN_NAMES:
            size = max(size, NEW_LETTERS_SIZE)  # Only the decoder can learn those.
        elif _is_to_be_read(dataset, config):
            blocks = sum(key.endswith("key_value.weight") for key in reader)
            config = config.changed(READING | {"model.reader_blocks": blocks})
    tables = ["reading_sizing", "base_sizing"] if config.train.row_length else ["base_sizing"]
    config = sized(config, size, tables)
    if config.train.vector_steps is None:
        config = config.changed({"train.vector_steps": VECTOR_STEPS})

    # Even a list with no categories needs one vector to fit.
    start = _with_its_categories(dataset, config, replace(base, reader=reader), fewest_rows=1)
    assert start.training is not None
    prior = growing.category_spread(base.weights)
    return replace(start, training=replace(start.training, prior=prior))


def _with_its_categories(
    dataset: Dataset, config: TrainConfig, trained: Checkpoint | None, fewest_rows: int
) -> Checkpoint:
    """A reader tells categories apart by their names, as examples, and has no vectors for them."""
    categories = dataset.categories
    if not config.train.row_length:
        return first_checkpoint(dataset, config, trained, None, max(len(categories), fewest_rows))
    kept = categories if len(categories) <= MOST_READ_CATEGORIES else []
    return first_checkpoint(dataset, config, trained, kept, category_rows=0)


def _is_to_be_read(dataset: Dataset, config: TrainConfig) -> bool:
    """A reader reads every name that its checkpoint has, held out or not, and all alike."""
    train, is_plain = config.train, set(dataset.train.values()) == {1} and not config.data.val_path
    left_open = train.vector_steps is None and train.batch_size is None and not train.row_length
    return len(dataset.names) < train.read_below and is_plain and left_open


def _share_known(dataset: Dataset, trained: Checkpoint) -> float:
    letters = Counter(filter(str.isalpha, "".join(dataset.names)))
    known = sum(count for letter, count in letters.items() if trained.vocabulary.spells(letter))
    return known / max(1, letters.total())


class ReadingEvaluator(Evaluator):
    """The reader is shown the training names of each held-out name's category."""

    @cached_property
    def _trials(self) -> list[Trial]:
        shown, held_out = by_category(self._dataset.train), by_category(self._dataset.held_out)
        everything = [name for name, _ in self._dataset.train]
        trials = []
        for label in shuffled(held_out)[:MOST_TRIALS]:
            examples = Examples.of(in_groups(shown.get(label, everything))[0], self._vocabulary)
            trials.append(self._trial({(name, label): 1.0 for name in held_out[label]}, examples))
        return trials


class VectorAdam(torch.optim.Adam):
    """Finds where a list lies among those that the base knows.

    It works in coordinates in which the base's own category vectors are standard normal, and takes
    that for its prior, so that a handful of names cannot pull a vector anywhere strange.
    """

    def __init__(self, vectors: Tensor, spread: Tensor, characters: int) -> None:
        self._vectors, self._spread = vectors, spread.to(vectors.device)
        self._move = vectors.new_zeros(len(vectors), len(spread))  # Adam's update, in coordinates.
        self._characters = characters
        super().__init__([self._move], VECTOR_RATE, VECTOR_BETAS)

    def zero_grad(self, set_to_none: bool = True) -> None:
        self._vectors.grad = None

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        assert self._vectors.grad is not None
        # Row 0 is "any", and each category is kept as its difference from that.
        move, gradient = self._move, self._characters * self._vectors.grad @ self._spread.T
        gradient[0] = gradient.sum(0)
        coordinates = self.state[move].get("coordinates", torch.zeros_like(move))
        move.zero_().grad = gradient + coordinates  # With the prior's pull.
        super().step()
        self.state[move]["coordinates"] = coordinates + move
        move[1:] += move[0]
        self._vectors.add_(move @ self._spread)
