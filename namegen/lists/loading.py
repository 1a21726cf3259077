"""From the `data` settings, or from names in memory, to a dataset."""

from collections.abc import Callable
from dataclasses import replace

from namegen.data.dataset import Dataset, Entries
from namegen.data.split import held_out_names
from namegen.errors import NamegenError, about
from namegen.lists.data_config import MIN_NAMES, DataConfig
from namegen.lists.names import NameList
from namegen.lists.reader import read_names

MAX_WEIGHT = 1e12  # Over the rarest name's, however small that one's count.


def load_dataset(
    config: DataConfig,
    notify: Callable[[str], None],
    given: NameList | None = None,
    fewest: int = MIN_NAMES,
) -> Dataset:
    """Split the `given` list, or else the one at `config.path`, telling `notify` what was done."""
    main = read_names(config) if given is None else given
    for notice in main.notices():
        notify(notice)
    entries, names = _weighted(main, config), set(main.names)
    with about(main.path):
        require_names(len(names), fewest)
    if config.val_path is None:
        held = held_out_names(names, config.val_fraction, config.split_seed)
        held_out = {key: weight for key, weight in entries.items() if key[0] in held}
    else:
        other = read_names(replace(config, path=config.val_path, skip_lines=0), beside=main)
        for notice in other.notices():
            notify(notice)
        held, held_out = set(other.names), _weighted(other, config)
        if len(names - held) < fewest:
            raise NamegenError(
                f"only {len(names - held)} names are not also in data.val_path; "
                f"training needs at least {fewest}"
            )
        if both := len(names & held):
            notify(f"{both:,} names are also in data.val_path and are left out of training")
    train = {key: weight for key, weight in entries.items() if key[0] not in held}
    return Dataset(train, held_out, main.shape)


def require_names(count: int, fewest: int = MIN_NAMES) -> None:
    if count < fewest:
        raise NamegenError(
            f"has {count} distinct names; training needs at least {fewest}. In a script that the "
            "base knows, `namegen sample examples=FILE` and experiment=best need only three"
        )


def _weighted(names: NameList, config: DataConfig) -> Entries:
    pairs = sorted(names.counts.items())
    if config.count_column is None:
        return {key: 1.0 if config.merge_repeats else count for key, count in pairs}
    # A count of zero still lists the name, so it weighs as the rarest counted one does.
    rarest = min((count for _, count in pairs if count > 0), default=1.0)
    return {
        key: min(max(count / rarest, 1.0) ** config.count_power, MAX_WEIGHT) for key, count in pairs
    }
