from pathlib import Path

import numpy as np
import pytest

from namegen import NamegenError
from namegen.data.batches import Batches
from namegen.data.tree import PrefixTree
from namegen.data.vocabulary import Vocabulary
from namegen.lists.data_config import DataConfig
from namegen.lists.loading import load_dataset

from support import made_up, write_list

NAMES = made_up(100)


def load(lines, **settings):
    path = write_list(Path("list.txt"), lines)
    return load_dataset(DataConfig(path=str(path), **settings), lambda _: None)


def names_in(entries):
    return {name for name, _ in entries}


def test_the_bundled_names_are_the_default():
    dataset = load_dataset(DataConfig(), lambda _: None)
    assert (len(dataset.train), len(dataset.held_out)) == (26_373, 2_930)


def test_the_split_ignores_row_order_and_repeats():
    dataset = load(NAMES)
    assert len(dataset.held_out) == 10
    other = load(NAMES[::-1] + NAMES[:30])
    assert (dataset, dataset.shape("")) == (other, other.shape(""))


def test_no_name_is_on_both_sides_under_different_categories():
    dataset = load([f"{name},{sex}" for name in NAMES for sex in "FM"], category_column="2")
    assert len(dataset.held_out) == 20
    assert not names_in(dataset.train) & names_in(dataset.held_out)


def test_a_short_list_still_holds_out_a_name():
    assert len(load(NAMES[:10], val_fraction=0.01).held_out) == 1


def test_too_few_names_states_the_minimum():
    with pytest.raises(NamegenError, match=r"has 9 distinct names.*at least 10"):
        load(NAMES[:9])


def test_names_in_val_path_are_never_trained_on():
    write_list(Path("val.txt"), [*NAMES[:5], "Quux"])
    dataset = load([f"{name},7" for name in NAMES], val_path="val.txt", count_column="2")
    assert names_in(dataset.held_out) == {*NAMES[:5], "quux"}
    assert names_in(dataset.train) == set(NAMES[5:])


def test_counts_are_tempered():
    lines = [f"{name},{400 if name == NAMES[0] else 4}" for name in NAMES]
    train = load(lines, count_column="2", val_fraction=0).train
    assert (train[NAMES[0], ""], train[NAMES[1], ""]) == (10, 1)


def test_unmerged_repeats_are_drawn_as_often_as_they_are_listed():
    train = load(NAMES + NAMES[:1] * 99, merge_repeats=False, val_fraction=0).train
    names = [name for name, _ in train]
    tree = PrefixTree(names, Vocabulary("").extended(names), weights=list(train.values()))
    drawn = tree.order[Batches(tree, 5000, 0, seed=0).names(0)]
    assert np.mean(drawn == names.index(NAMES[0])) == pytest.approx(100 / 199, abs=0.02)


def test_an_epoch_of_neighbours_visits_every_name_once():
    batches = Batches(PrefixTree(NAMES, Vocabulary("").extended(NAMES)), 30, 4, seed=0)
    first, second = ([*np.concatenate([batches.names(s + i) for i in range(4)])] for s in (0, 4))
    assert sorted(first) == sorted(second) == list(range(100))
    assert first != second


def test_balance_draws_categories_by_their_size_to_a_power():
    names = made_up(1700)
    categories = [1] * 100 + [2] * 1600
    tree = PrefixTree(names, Vocabulary("").extended(names), categories)
    batches = Batches(tree, 40, 4, seed=0, balance=0.5)
    drawn = np.concatenate([batches.names(step) for step in range(200)])
    assert np.mean(tree.categories[drawn] == 1) == pytest.approx(10 / (10 + 40), abs=0.01)
    assert len(set(drawn)) == len(names)
