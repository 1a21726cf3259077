"""The names to learn from and the names held out."""

import hashlib
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from namegen.data.config import MIN_NAMES, DataConfig
from namegen.data.reader import NO_CATEGORY, NameList, read_names
from namegen.data.tree import PrefixTree
from namegen.data.vocabulary import Vocabulary
from namegen.errors import NamegenError

Entries = dict[tuple[str, str], float]  # (name, category) to the weight it has in training


@dataclass
class Dataset:
    """No name is on both sides, under any category."""

    train: Entries
    held_out: Entries

    @property
    def names(self) -> list[str]:
        return sorted(
            dict.fromkeys(name for side in (self.train, self.held_out) for name, _ in side)
        )

    @property
    def categories(self) -> list[str]:
        return sorted({category for _, category in self.train} - {NO_CATEGORY})


def load_dataset(config: DataConfig, notify: Callable[[str], None]) -> Dataset:
    """Read and split the list, telling `notify` what was done."""

    def read(settings: DataConfig, lenient: bool) -> NameList:
        names = read_names(settings, lenient=lenient)
        for notice in names.notices():
            notify(notice)
        return names

    main = read(config, lenient=False)
    entries, names = _weighted(main, config), set(main.names)
    if len(names) < MIN_NAMES:
        raise NamegenError(
            f"{main.path}: has {len(names)} distinct names; training needs at least {MIN_NAMES}"
        )
    if config.val_path is None:
        held = held_out_names(names, config.val_fraction)
        held_out = {key: weight for key, weight in entries.items() if key[0] in held}
    else:
        given = read(replace(config, path=config.val_path, skip_lines=0), lenient=True)
        held, held_out = set(given.names), _weighted(given, config)
        if len(names - held) < MIN_NAMES:
            raise NamegenError(
                f"only {len(names - held)} names are not also in data.val_path; "
                f"training needs at least {MIN_NAMES}"
            )
        if both := len(names & held):
            notify(f"{both:,} names are also in data.val_path and are left out of training")
    return Dataset({key: weight for key, weight in entries.items() if key[0] not in held}, held_out)


def held_out_names(names: Collection[str], fraction: float) -> set[str]:
    """That share of the distinct names, picked by a hash so that order and seed play no part."""
    if not fraction:
        return set()
    count = min(max(1, round(fraction * len(names))), len(names) - 1)
    return set(shuffled(names)[:count])


def shuffled(names: Collection[str]) -> list[str]:
    """The names in a mixed order that depends on nothing but the names."""
    return sorted(names, key=lambda name: hashlib.sha256(name.encode()).digest())


def _weighted(names: NameList, config: DataConfig) -> Entries:
    pairs = sorted(names.counts.items())
    if config.count_column is None:
        return {key: 1.0 if config.merge_repeats else count for key, count in pairs}
    # A count of zero still lists the name, so it weighs as the rarest counted one does.
    rarest = min((count for _, count in pairs if count > 0), default=1.0)
    return {key: max(count / rarest, 1.0) ** config.count_power for key, count in pairs}


def build_tree(
    entries: Entries, vocabulary: Vocabulary, categories: Sequence[str], *, also_any: bool = False
) -> PrefixTree:
    """The entries as a tree, category i + 1 being `categories[i]` and 0 "any".

    With `also_any`, each name also stands under "any", so that the model learns the whole list too.
    """
    if also_any and categories:
        pooled: Entries = {}
        for (name, _), weight in entries.items():
            pooled[name, NO_CATEGORY] = pooled.get((name, NO_CATEGORY), 0.0) + weight
        entries = entries | pooled
    numbers = {category: i for i, category in enumerate(categories, 1)}
    return PrefixTree(
        [name for name, _ in entries],
        vocabulary,
        [numbers.get(category, 0) for _, category in entries],
        list(entries.values()),
    )
