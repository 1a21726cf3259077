"""`namegen eval`."""

import json
from collections import defaultdict
from dataclasses import replace

from namegen.cli.opening import open_generator
from namegen.cli.output import notice
from namegen.config.commands import EvalConfig
from namegen.data.dataset import NO_CATEGORY
from namegen.errors import listing
from namegen.lists.data_config import DataConfig
from namegen.lists.names import NameList
from namegen.lists.reader import read_names
from namegen.naming.styles.blends import find_label
from namegen.options import SampleOptions

_ONLY_FOR_TRAINING = ("val_path", "val_fraction", "count_power", "lowercase")
SHOWN = 3


def run(config: EvalConfig) -> None:
    for key in _ONLY_FOR_TRAINING:
        if getattr(config.data, key) != getattr(DataConfig, key):
            notice(f"data.{key} is not used: eval takes all of data.path, as the model spells it")
    generator = open_generator(config, SampleOptions(style=config.style))
    found = read_names(replace(config.data, lowercase=generator.lowercase))
    for text in found.notices():
        notice(text)

    own_categories = [] if config.category or config.style else generator.categories
    meant = {label: find_label(label, own_categories) or NO_CATEGORY for label in found.casings}
    groups = _by_category(found, meant, config.data)
    result = generator.evaluate(groups, config.category, config.ngram_weight, config.style)

    unknown = [label for label in meant if label and not meant[label]]
    if unknown and own_categories:
        notice(f"the model has no category {listing(sorted(unknown), 8)}; those count as of any")
    for entry in result.unscored[:SHOWN]:
        notice(f"{entry.name:.60}: skipped, as {entry.reason}")
    if result.known:
        notice(f"{result.known:,} of the names are in the model's own list, so it may know them")
    if config.format == "json":
        print(json.dumps({key: vars(result)[key] for key in ("loss", "names", "skipped", "known")}))
    else:
        print(f"loss {result.loss:.4f} on {result.names:,} names; {result.skipped:,} skipped")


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
