import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from namegen.data.dataset import build_tree
from namegen.data.tree import PrefixTree
from namegen.data.vocabulary import Vocabulary
from namegen.model.ngram import Counts, best_settings, choose_weight

from benchmarks.baselines import KneserNey
from support import made_up

lists = st.lists(st.text("abc", min_size=1, max_size=9), min_size=1, max_size=15)
VOCABULARY = Vocabulary("abcd")


@given(lists, lists, st.integers(1, 7))
def test_it_equals_kneser_ney_in_dictionaries(train, test, order):
    ngram = Counts(PrefixTree(train, VOCABULARY)).ngram(order, 0.8)
    loss = -np.log(ngram.slot_probs(PrefixTree(test, VOCABULARY))).mean()
    assert loss == pytest.approx(KneserNey(train, 5, order, 0.8).loss(test), rel=1e-5)


@given(lists, st.text("abcd", max_size=8), st.integers(0, 2))
def test_next_probabilities_sum_to_one_and_agree_with_scoring(train, name, category):
    entries = {(n, "FM"[i % 2]): 1.0 + i for i, n in enumerate(train)}
    ngram = Counts(build_tree(entries, VOCABULARY, "FM", also_any=True), 2).ngram(4, 0.9)
    tree = PrefixTree([name], VOCABULARY, [category])
    for slot, expected in enumerate(ngram.slot_probs(tree)):
        probs = ngram.next_probs(np.tile(tree.tokens[: slot + 1], (2, 1)), np.eye(3)[category])
        assert probs.sum(1) == pytest.approx([1, 1])
        assert probs[1, tree.targets[slot]] == pytest.approx(expected)


def test_the_order_is_chosen_on_the_held_out_names():
    names = made_up(400)
    vocabulary = Vocabulary("").extended(names)
    counts = Counts(PrefixTree(names[40:], vocabulary))
    order, discount = best_settings([(counts, PrefixTree(names[:40], vocabulary))])
    plain = {n: KneserNey(names[40:], len(vocabulary), n, discount) for n in range(2, 8)}
    assert order == min(plain, key=lambda n: plain[n].loss(names[:40]))


def test_the_blend_weight_follows_the_evidence():
    ngram_wins = np.arange(4000) % 4 == 0
    network, ngram = np.where(ngram_wins, 1e-9, 0.5), np.where(ngram_wins, 0.5, 1e-9)
    assert choose_weight(np.log(network), ngram) == pytest.approx(0.25, abs=0.011)
