"""An edit to the decoder computes what it says, whichever fast path it would have taken."""

from pathlib import Path

import pytest
import torch
from torch import nn

import namegen
from namegen import NameGenerator
from namegen.data.batches import Batches
from namegen.data.tree import PrefixTree
from namegen.model import decoder
from namegen.model.fast.checks import LOOKS_AHEAD
from namegen.model.fast.decoder_adapter import PADDED
from namegen.model.predict import batch_loss

from benchmarks.baselines import padded, padded_loss
from support import QUICK, SCHEMES, made_up, random_checkpoint

NAMES = made_up(40)
ATTENTION, BLOCK = decoder.attention, decoder.TransformerBlock.forward


def no_scores(q, k, v, bias=None, mask=None):
    return ATTENTION(0 * q, k, v, bias, mask)


def no_mask(q, k, v, bias=None, mask=None):
    return ATTENTION(q, k, v, bias, torch.tensor(True))


def window(q, k, v, bias=None, mask=None):
    """As a learner writes it, for as many queries as keys."""
    return ATTENTION(q, k, v, bias, torch.ones(k.shape[-2], k.shape[-2]).tril().triu(-3).bool())


def frozen_keys(q, k, v, bias=None, mask=None):
    return ATTENTION(q, k.detach(), v, bias, mask)


def shifted(self, x, layout):
    return BLOCK(self, x + nn.functional.pad(x, (0, 0, 1, -1)), layout)


def unpacks_the_shape(self, x, layout):
    _, length, _ = x.shape
    return BLOCK(self, x, layout) * torch.linspace(1, length, length)[:, None]


def drops_when_training(self, x, layout):
    return BLOCK(self, nn.functional.dropout(x, 0.5, self.training), layout)


def make(monkeypatch, edit):
    if "self" in edit.__code__.co_varnames:
        monkeypatch.setattr(decoder.TransformerBlock, "forward", edit)
        monkeypatch.setattr(decoder.GPTBlock, "forward", edit)
    else:
        monkeypatch.setattr(decoder, "attention", edit)


def warnings_of(checkpoint, for_training):
    said = []
    checkpoint.build_model(notify=said.append, for_training=for_training)
    return [text.removeprefix("model=book: ") for text in said]


@pytest.mark.parametrize("attention", ["plain", "sparse"])
@pytest.mark.parametrize("scheme", SCHEMES)
def test_the_decoder_as_it_is_keeps_its_fast_paths(scheme, attention):
    checkpoint = random_checkpoint(
        NAMES, scheme, attention=attention, dropout=0.3, input_dropout=0.3
    )
    assert warnings_of(checkpoint, True) == warnings_of(checkpoint, False) == []


@pytest.mark.parametrize("attention", ["plain", "sparse"])
@pytest.mark.parametrize(
    "edit", [no_scores, no_mask, window, frozen_keys, shifted, unpacks_the_shape]
)
def test_the_loss_and_its_gradients_are_those_of_a_padded_batch(monkeypatch, edit, attention):
    make(monkeypatch, edit)
    checkpoint = random_checkpoint(NAMES, attention=attention)
    model, tree = (
        checkpoint.build_model(for_training=True),
        PrefixTree(NAMES, checkpoint.vocabulary),
    )
    batches, weights = Batches(tree, 24, 0, seed=0), list(model.network.parameters())
    drawn = [NAMES[i] for i in tree.order[batches.names(0)]]
    rows = padded(drawn, checkpoint.vocabulary.characters, max(map(len, drawn)) + 1)
    ours, plain = batch_loss(model, batches.pieces(0)[0]), padded_loss(model.network, *rows)
    torch.testing.assert_close(
        [ours, *torch.autograd.grad(ours, weights)], [plain, *torch.autograd.grad(plain, weights)]
    )


@pytest.mark.parametrize("edit", [no_scores, window, shifted, unpacks_the_shape])
def test_a_score_is_that_of_a_padded_batch_whatever_stands_beside_it(monkeypatch, edit):
    make(monkeypatch, edit)
    checkpoint, said = random_checkpoint(NAMES, attention="sparse"), []
    generator, name = NameGenerator(checkpoint), max(NAMES, key=len)
    row = padded([name], checkpoint.vocabulary.characters, len(name) + 1)
    plain = -padded_loss(generator.network, *row).item() * (len(name) + 1)
    assert generator.score([name, *NAMES])[0] == pytest.approx(plain, abs=1e-4)
    generator.assess([name], on_notice=said.append)
    assert said == [f"model=book: {PADDED}"]


def test_an_edit_that_acts_only_in_training_is_noticed_there(monkeypatch):
    make(monkeypatch, drops_when_training)
    checkpoint, state = random_checkpoint(NAMES), torch.get_rng_state()
    assert (warnings_of(checkpoint, True), warnings_of(checkpoint, False)) == ([PADDED], [])
    assert torch.equal(state, torch.get_rng_state())


def test_without_its_mask_the_decoder_is_said_to_look_ahead_once(monkeypatch):
    make(monkeypatch, no_mask)
    said = []
    namegen.train(NAMES, "book", [*QUICK, "train.steps=3"], "run", on_notice=said.append)
    assert [text for text in said if text.startswith("model=")] == [
        f"model=book: {warning}" for warning in (PADDED, LOOKS_AHEAD)
    ]


@pytest.mark.parametrize("start", ["init_from=none", "init_from=base"])
def test_an_edit_to_the_attention_counts_under_fast(monkeypatch, start):
    def loss():
        overrides = [start, "train.steps=2", "train.refit_below=0", "allow_changed_model=true"]
        return namegen.train(NAMES, "fast", overrides).metrics["train_loss"][-1]["loss"]

    before = loss()
    make(monkeypatch, no_scores)
    assert abs(loss() - before) > 1e-4


def test_padding_changes_nothing_for_a_model_that_reads_examples(monkeypatch):
    def results():
        generator = namegen.train(NAMES[:12], "fast", ["train.steps=1", "train.refit_below=0"])
        return [generator.metrics["train_loss"][0]["loss"], *generator.score(NAMES[12:16])]

    fast = results()
    monkeypatch.setattr("namegen.model.fast.checks.fast_paths_agree", lambda *_: False)
    assert results() == pytest.approx(fast, abs=1e-3)


@pytest.mark.parametrize("size", [12, 450])
def test_after_an_edit_the_recipes_do_without_the_base_and_say_so(monkeypatch, size):
    make(monkeypatch, no_scores)
    said, overrides = [], ["train.steps=1", "train.refit_below=0"]
    namegen.train(made_up(size), "fast", overrides, "run", on_notice=said.append)
    assert any("has been edited" in text and "from scratch" in text for text in said)
    assert "init_from: null" in Path("run/config.yaml").read_text()


def test_an_edit_that_acts_only_late_in_a_long_name_is_noticed(monkeypatch):
    def slightly_late(q, k, v, bias=None, mask=None):
        far = torch.ones(k.shape[-2], k.shape[-2]).tril(-15)
        return ATTENTION(q, k, v, 0.2 * far if k.shape[-2] == q.shape[-2] else None, mask)

    make(monkeypatch, slightly_late)
    short, long = (random_checkpoint(n, attention="sparse") for n in (NAMES, [*NAMES, "ba" * 12]))
    assert (warnings_of(short, True), warnings_of(long, True) != []) == ([], True)
