"""Tree batches and cached sampling against the plain padded forward pass."""

import numpy as np
import pytest
import torch
from baselines import padded, padded_loss
from hypothesis import given
from hypothesis import strategies as st
from support import CPU, SCHEMES, made_up, random_checkpoint

from namegen.data.batches import Batches
from namegen.data.tree import PrefixTree
from namegen.model import ancestry
from namegen.model.predict import batch_loss, slot_logprobs
from namegen.sampling.predictor import Predictor, Prefixes

NAMES = made_up(40)
STYLES = {
    "book": {},
    "gpt": {"style": "gpt", "previous_char": True, "pair_slots": 50, "num_categories": 2},
}


def loss_and_gradients(model, loss):
    return [loss, *torch.autograd.grad(loss, list(model.parameters()))]


def assert_tree_equals_padded(checkpoint, categories):
    model, names = checkpoint.build_model(), checkpoint.names
    tree = PrefixTree(names, checkpoint.vocabulary, categories)
    batches = Batches(tree, 24, 0, seed=0)
    drawn = tree.order[batches.names(0)]
    width = checkpoint.architecture["block_size"]
    inputs, targets = padded([names[i] for i in drawn], checkpoint.vocabulary.characters, width)
    own = torch.tensor(categories)[drawn, None]
    torch.testing.assert_close(
        loss_and_gradients(model, batch_loss(model, batches.batch(0), CPU)),
        loss_and_gradients(model, padded_loss(lambda x: model(x, categories=own), inputs, targets)),
    )


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("scheme", SCHEMES)
def test_tree_and_cache_equal_the_plain_forward_pass(scheme, style):
    checkpoint = random_checkpoint(NAMES, scheme, **STYLES[style])
    assert_tree_equals_padded(checkpoint, [i % 3 for i in range(len(NAMES))])

    model, random = checkpoint.build_model(), np.random.default_rng(0)
    predictor = Predictor(model, checkpoint.ngram)
    cache, prefixes = predictor.new_cache(9, 7), Prefixes.root()
    for _ in range(8):
        plain = model(torch.from_numpy(prefixes.tokens))[:, -1].softmax(-1).detach()
        np.testing.assert_allclose(predictor.next_probs(prefixes, cache, True), plain, atol=1e-6)
        parents = random.integers(len(prefixes.tokens), size=9)
        prefixes = prefixes.extend(parents, random.integers(1, 9, size=9))


@given(st.lists(st.text("ab李", min_size=1, max_size=40), min_size=1, max_size=12))
def test_any_list_gives_the_padded_loss_and_gradients(names):
    assert_tree_equals_padded(random_checkpoint(names, num_blocks=1), [0] * len(names))


def test_the_accelerators_dot_products_give_the_same(monkeypatch):
    monkeypatch.setattr(ancestry.Pairs, "dots", ancestry.Pairs.gathered_dots)
    assert_tree_equals_padded(random_checkpoint(NAMES), [0] * len(NAMES))


def test_pooled_targets_add_up_to_the_plain_objective_over_an_epoch():
    checkpoint = random_checkpoint(NAMES)
    model = checkpoint.build_model()
    tree = PrefixTree(NAMES, checkpoint.vocabulary, weights=np.linspace(1, 3, len(NAMES)))
    parts = [Batches(tree, 10, 3, seed=0).names(step) for step in range(4)]

    def epoch(pooled):
        batches = (tree.pack(part, tree.weights[part] / 500, pooled) for part in parts)
        return loss_and_gradients(model, sum(batch_loss(model, batch, CPU) for batch in batches))

    torch.testing.assert_close(epoch(pooled=True), epoch(pooled=False))


def test_each_prefix_is_computed_once():
    checkpoint = random_checkpoint(NAMES)
    tree = PrefixTree(NAMES, checkpoint.vocabulary)
    prefixes = {name[:i] for name in NAMES for i in range(len(name) + 1)}
    assert len(tree.pack(np.arange(len(NAMES)), tree.weights).tokens) == len(prefixes)


def test_scoring_in_pieces_gives_the_padded_loss(monkeypatch):
    monkeypatch.setattr("namegen.model.predict.MAX_ROWS", 20)
    checkpoint = random_checkpoint(NAMES)
    model, vocabulary = checkpoint.build_model(), checkpoint.vocabulary
    plain = padded_loss(model, *padded(NAMES, vocabulary.characters, 12)).item()
    assert -slot_logprobs(model, PrefixTree(NAMES, vocabulary)).mean() == pytest.approx(plain)
