"""`namegen eval`."""

import json
from collections import defaultdict
from dataclasses import replace

from namegen.cli.opening import open_generator
from namegen.cli.output import notice
from namegen.config.commands import EvalConfig
from namegen.data.dataset import NO_CATEGORY, by_category
from namegen.errors import NamegenError, listing
from namegen.lists.data_config import DataConfig
from namegen.lists.names import NameList
from namegen.lists.reader import read_names
from namegen.naming.generator import NameGenerator
from namegen.naming.styles.blends import find_label
from namegen.options import SampleOptions
from namegen.runs.folders import LAST

_ONLY_FOR_TRAINING = ("val_path", "val_fraction", "split_seed", "count_power", "lowercase")
SHOWN = 3


def run(config: EvalConfig) -> None:
    for key in _ONLY_FOR_TRAINING:
        if getattr(config.data, key) != getattr(DataConfig, key):
            notice(f"data.{key} is not used: eval takes all of data.path, as the model spells it")
    generator = open_generator(config, SampleOptions(style=config.style))
    is_its_own = config.data.path is None and generator.is_a_run
    groups = _held_out(generator) if is_its_own else _of_list(generator, config)
    result = generator.evaluate(groups, config.category, config.ngram_weight, config.style)
    for entry in result.unscored[:SHOWN]:
        notice(f"{entry.name:.60}: skipped, as {entry.reason}")
    if result.known and not is_its_own:
        notice(f"{result.known:,} of the names are in the model's own list, so it may know them")
    if config.format == "json":
        print(json.dumps({key: vars(result)[key] for key in ("loss", "names", "skipped", "known")}))
    else:
        print(f"loss {result.loss:.4f} on {result.names:,} names; {result.skipped:,} skipped")


def _held_out(generator: NameGenerator) -> dict[str, list[str]]:
    """The names that the run's `val_loss` is on, by category."""
    from namegen.naming.base.recipes import BaseRecipe  # These need torch, which a style does not.
    from namegen.training.evaluation import FEWEST_UNSEEN

    checkpoint = generator.checkpoint
    split = checkpoint and checkpoint.split()
    if not (checkpoint and split and split.held_out):
        cause = "held out no names" if split else "has no last.pt beside it, which lists its names"
        raise NamegenError(f"this run {cause}; give data.path=FILE")
    seen = set(BaseRecipe().has_learned(checkpoint, split.held_out_names))
    if seen and len(split.held_out_names) - len(seen) < FEWEST_UNSEEN:
        raise NamegenError(
            f"the model that this run started from had learned {len(seen):,} of its held-out "
            f"names, which leaves fewer than {FEWEST_UNSEEN}; give data.path=FILE with others"
        )
    if checkpoint.metrics.get("refit"):
        raise NamegenError(
            "this run's model went on to learn its held-out names too, so they no longer test it; "
            f"`namegen runs` has its loss from before. Give data.path=FILE, or "
            f"checkpoint={checkpoint.file and checkpoint.file.with_name(LAST)}, which has not"
        )
    notice("on the run's held-out names; data.path=FILE gives others")
    return by_category({key: 1.0 for key in split.held_out if key[0] not in seen})


def _of_list(generator: NameGenerator, config: EvalConfig) -> dict[str, list[str]]:
    found = read_names(replace(config.data, lowercase=generator.lowercase))
    for text in found.notices():
        notice(text)
    own_categories = [] if config.category or config.style else generator.categories
    meant = {label: find_label(label, own_categories) or NO_CATEGORY for label in found.casings}
    unknown = [label for label in meant if label and not meant[label]]
    if unknown and own_categories:
        notice(f"the model has no category {listing(sorted(unknown), 8)}; those count as of any")
    return _by_category(found, meant, config.data)


def _by_category(found: NameList, meant: dict[str, str], data: DataConfig) -> dict[str, list[str]]:
    """A name under several categories that the model lacks is still one name."""
    keeps_repeats = not data.merge_repeats and data.count_column is None
    groups: dict[str, list[str]] = defaultdict(list)
    seen = set()
    for ((name, label), count), typed in zip(found.counts.items(), found.typed, strict=True):
        if keeps_repeats:
            groups[meant[label]] += [typed] * round(count)
        elif (name, meant[label]) not in seen:
            seen.add((name, meant[label]))
            groups[meant[label]].append(typed)
    return groups
