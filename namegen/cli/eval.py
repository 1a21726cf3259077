"""`namegen eval`."""

import json
from collections import defaultdict
from dataclasses import replace

from namegen.blends import find_label
from namegen.cli.generator import open_generator
from namegen.cli.output import notice
from namegen.config.commands import EvalConfig
from namegen.errors import listing
from namegen.lists.config import DataConfig
from namegen.lists.reader import read_names

_ONLY_FOR_TRAINING = ("val_path", "val_fraction", "count_power", "lowercase")
SHOWN = 3


def run(config: EvalConfig) -> None:
    for key in _ONLY_FOR_TRAINING:
        if getattr(config.data, key) != getattr(DataConfig, key):
            notice(f"data.{key} is not used: eval takes all of data.path, as the model spells it")
    generator = open_generator(config, config.style)
    found = read_names(replace(config.data, lowercase=generator.lowercase))
    for text in found.notices():
        notice(text)

    repeats = not config.data.merge_repeats and config.data.count_column is None
    groups: dict[str, list[str]] = defaultdict(list)
    for ((_, label), count), typed in zip(found.counts.items(), found.typed, strict=True):
        groups[label] += [typed] * (round(count) if repeats else 1)
    result = generator.evaluate(groups, config.category, config.ngram_weight, config.style)

    unknown = [label for label in groups if label and not find_label(label, generator.categories)]
    if unknown and generator.categories and not (config.category or config.style):
        notice(f"the model has no category {listing(unknown, 8)}; those count as names of any")
    for entry in result.unscored[:SHOWN]:
        notice(f"{entry.name:.60}: skipped, as {entry.reason}")
    if result.known:
        notice(f"{result.known:,} of the names are in the model's own list, so it may know them")
    if config.format == "json":
        print(json.dumps({key: vars(result)[key] for key in ("loss", "names", "skipped", "known")}))
    else:
        print(f"loss {result.loss:.4f} on {result.names:,} names; {result.skipped:,} skipped")
