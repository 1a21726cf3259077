"""The names to learn from and the names held out."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from namegen.data.shape import Shape
from namegen.data.tree import PrefixTree
from namegen.data.vocabulary import Vocabulary

NO_CATEGORY = ""
Entries = dict[tuple[str, str], float]  # (name, category) to the weight it has in training


@dataclass(frozen=True)
class Dataset:
    """No name is on both sides, under any category."""

    train: Entries
    held_out: Entries
    # That of a category, NO_CATEGORY being the whole list.
    shape: Callable[[str], Shape] | None = field(default=None, compare=False)

    @cached_property
    def names(self) -> list[str]:
        return sorted({name for side in (self.train, self.held_out) for name, _ in side})

    @cached_property
    def categories(self) -> list[str]:
        return sorted({category for _, category in self.train} - {NO_CATEGORY})

    @cached_property
    def held_out_names(self) -> list[str]:
        return sorted({name for name, _ in self.held_out})

    def whole(self) -> "Dataset":
        """With nothing held out."""
        return Dataset(self.train | self.held_out, {}, self.shape)


def by_category(entries: Entries) -> dict[str, list[str]]:
    lists = defaultdict(list)
    for name, category in entries:
        lists[category].append(name)
    return dict(lists)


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
