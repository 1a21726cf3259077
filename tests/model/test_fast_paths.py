"""Tree batches and cached sampling, with either attention, against the plain padded pass."""

from collections import Counter, defaultdict

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from namegen.data.batches import Batches
from namegen.data.tree import MAX_PAIRS, PrefixTree
from namegen.model.interface import Prefixes
from namegen.model.predict import batch_loss, slot_logprobs

from benchmarks.baselines import padded, padded_loss
from support import SCHEMES, made_up, random_checkpoint

NAMES = made_up(40)
ATTENTIONS = ["plain", "sparse"]
STYLES = {
    "book": {},
    "gpt": {"style": "gpt", "previous_char": True, "pair_slots": 50, "num_categories": 2},
}


def loss_and_gradients(model, loss):
    return [loss, *torch.autograd.grad(loss, list(model.network.parameters()))]


def step_loss(model, batches, step=0):
    return sum(batch_loss(model, piece) for piece in batches.pieces(step))


def assert_tree_equals_padded(checkpoint, categories):
    model, names = checkpoint.build_model(), checkpoint.names
    tree = PrefixTree(names, checkpoint.vocabulary, categories)
    batches = Batches(tree, 24, 0, seed=0)
    drawn = tree.order[batches.names(0)]
    width = checkpoint.architecture["block_size"]
    inputs, targets = padded([names[i] for i in drawn], checkpoint.vocabulary.characters, width)
    own = torch.tensor(categories)[drawn, None]
    plain = padded_loss(lambda x: model.network(x, categories=own), inputs, targets)
    torch.testing.assert_close(
        loss_and_gradients(model, step_loss(model, batches)), loss_and_gradients(model, plain)
    )


@pytest.mark.parametrize("attention", ATTENTIONS)
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("scheme", SCHEMES)
def test_tree_and_cache_equal_the_plain_forward_pass(scheme, style, attention):
    checkpoint = random_checkpoint(NAMES, scheme, attention=attention, **STYLES[style])
    assert_tree_equals_padded(checkpoint, [i % 3 for i in range(len(NAMES))])

    model, random = checkpoint.build_model(), np.random.default_rng(0)
    cache, prefixes = model.new_cache(9, 7), Prefixes.root()
    with torch.inference_mode():
        for _ in range(8):
            tokens = torch.from_numpy(prefixes.tokens)
            plain = model.network(tokens, categories=torch.full_like(tokens, 2))[:, -1]
            torch.testing.assert_close(model.step(prefixes, cache, np.array([0, 0, 1])), plain)
            parents = random.integers(len(prefixes.tokens), size=9)
            prefixes = prefixes.extend(parents, random.integers(1, 9, size=9))


@given(
    st.lists(st.text("ab李", min_size=1, max_size=40), min_size=1, max_size=12),
    st.sampled_from(ATTENTIONS),
)
def test_any_list_gives_the_padded_loss_and_gradients(names, attention):
    checkpoint = random_checkpoint(names, num_blocks=1, attention=attention)
    assert_tree_equals_padded(checkpoint, [0] * len(names))


def test_a_batch_taken_in_pieces_gives_the_padded_loss_and_gradients(monkeypatch):
    monkeypatch.setattr("namegen.data.tree.MAX_PAIRS", 300)
    checkpoint = random_checkpoint(NAMES)
    assert len(Batches(PrefixTree(NAMES, checkpoint.vocabulary), 24, 0, seed=0).pieces(0)) > 3
    assert_tree_equals_padded(checkpoint, [0] * len(NAMES))


def test_long_names_come_in_pieces_of_bounded_size():
    names = [name * 40 for name in made_up(200) if len(name) == 5]
    tree = PrefixTree(names, random_checkpoint(names).vocabulary)
    grids = [piece.padded()[0] for piece in Batches(tree, 64, 0, seed=0).pieces(0)]
    assert sum(map(len, grids)) == 64
    assert max(grid.size * grid.shape[1] for grid in grids) <= MAX_PAIRS


def plain_losses(checkpoint, model):
    """Per prefix of any name, minus the log-probability of each next token."""
    inputs, _ = padded(NAMES, checkpoint.vocabulary.characters, 12)
    losses = -model.network(inputs).log_softmax(-1)
    return {n[:i]: losses[row, i] for row, n in enumerate(NAMES) for i in range(len(n) + 1)}


@pytest.mark.parametrize("balance", [None, 1.0])
def test_a_pooled_step_asks_each_prefix_for_the_whole_lists_next_characters(balance):
    checkpoint = random_checkpoint(NAMES)
    model, characters = checkpoint.build_model(), "\0" + checkpoint.vocabulary.characters
    weights = dict(zip(NAMES, np.linspace(1, 3, len(NAMES)).tolist(), strict=True))
    tree = PrefixTree(NAMES, checkpoint.vocabulary, weights=list(weights.values()))
    batches = Batches(tree, 10, 3, seed=0, balance=balance)
    following = defaultdict(Counter)
    for name, weight in weights.items():
        for i, character in enumerate(name + "\0"):
            following[name[:i]][characters.index(character)] += weight

    losses, total, mass = plain_losses(checkpoint, model), 0, 0
    for name in (NAMES[i] for i in tree.order[batches.names(1)]):
        own = 1 if balance else weights[name]  # With balance, it was drawn by its weight.
        for prefix in (name[:i] for i in range(len(name) + 1)):
            mass += own
            for token, weight in following[prefix].items():
                total += own * weight / following[prefix].total() * losses[prefix][token]
    torch.testing.assert_close(
        loss_and_gradients(model, step_loss(model, batches, 1)),
        loss_and_gradients(model, total / mass),
    )


def test_an_epoch_of_pooled_steps_weighted_by_their_characters_gives_the_plain_loss():
    checkpoint = random_checkpoint(NAMES)
    model, tree = checkpoint.build_model(), PrefixTree(NAMES, checkpoint.vocabulary)
    batches = Batches(tree, 10, 3, seed=0)
    shares = [tree.lengths[batches.names(step)].sum() / tree.lengths.sum() for step in range(4)]
    epoch = sum(share * step_loss(model, batches, step) for step, share in enumerate(shares))
    plain = padded_loss(model.network, *padded(NAMES, checkpoint.vocabulary.characters, 12))
    torch.testing.assert_close(loss_and_gradients(model, epoch), loss_and_gradients(model, plain))


def test_each_prefix_is_computed_once():
    checkpoint = random_checkpoint(NAMES)
    tree = PrefixTree(NAMES, checkpoint.vocabulary)
    prefixes = {name[:i] for name in NAMES for i in range(len(name) + 1)}
    assert len(tree.pack(np.arange(len(NAMES)), tree.weights).tokens) == len(prefixes)


def test_scoring_in_pieces_gives_the_padded_loss(monkeypatch):
    monkeypatch.setattr("namegen.model.interface.MAX_ROWS", 20)
    checkpoint = random_checkpoint(NAMES)
    model, vocabulary = checkpoint.build_model(), checkpoint.vocabulary
    plain = padded_loss(model.network, *padded(NAMES, vocabulary.characters, 12)).item()
    assert -slot_logprobs(model, PrefixTree(NAMES, vocabulary)).mean() == pytest.approx(plain)
