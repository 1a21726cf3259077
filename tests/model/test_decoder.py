import math

import pytest
import torch

from namegen.model.decoder import Transformer
from namegen.model.extras import Dropout
from namegen.model.positions import sinusoids

from benchmarks import baselines
from support import SCHEMES, position_config

TOKENS = torch.tensor([[0, 3, 1, 4, 2, 5]])
IN_ORDER = torch.arange(6)[None]
SEE_ALL = torch.ones(1, 6, 6, dtype=torch.bool)


def model_with(scheme):
    torch.manual_seed(0)
    return Transformer(16, 7, 20, 2, position=position_config(scheme)).eval()


def close(first, second):
    return torch.allclose(first, second, atol=1e-5)


def test_the_books_model_has_the_books_size():
    assert sum(p.numel() for p in Transformer(64, 27, 11).parameters()) == 130_523


def test_it_computes_what_a_plain_version_of_the_book_does():
    model, plain = Transformer(64, 27, 11), baselines.Decoder(27, 11, makemore=False)
    plain.characters, plain.output = model.char_embedding, model.output_proj
    plain.positions.weight = model.positional_embedding.weight
    for ours, theirs in zip(model.transformer_blocks, plain.blocks, strict=True):
        theirs.mlp, qkv = ours.mlp, ours.attention.qkv
        for i, layer in enumerate((theirs.query, theirs.key, theirs.value)):
            layer.load_state_dict({"weight": qkv.weight.chunk(3)[i], "bias": qkv.bias.chunk(3)[i]})
    assert close(model(TOKENS), plain(TOKENS))


@pytest.mark.parametrize("scheme", SCHEMES)
def test_only_without_positions_does_reordering_the_input_just_reorder_the_output(scheme):
    model, order = model_with(scheme), [2, 0, 5, 1, 4, 3]
    reordered = model(TOKENS[:, order], mask=SEE_ALL)
    assert close(reordered, model(TOKENS, mask=SEE_ALL)[:, order]) == (scheme == "none")


def test_the_causal_mask_alone_makes_order_matter():
    model = model_with("none")
    assert not close(model(TOKENS)[:, -1], model(TOKENS[:, [4, 3, 2, 1, 0, 5]])[:, -1])


@pytest.mark.parametrize("scheme", SCHEMES)
def test_no_position_sees_the_future(scheme):
    model, changed = model_with(scheme), torch.tensor([[0, 3, 1, 6, 6, 6]])
    assert torch.equal(model(TOKENS)[:, :3], model(changed)[:, :3])
    assert not close(model(TOKENS)[:, 3], model(changed)[:, 3])


@pytest.mark.parametrize("scheme", ["learned", "sinusoidal", "relative", "rope", "none"])
def test_only_absolute_schemes_notice_a_shift(scheme):
    model = model_with(scheme)
    absolute = scheme in ("learned", "sinusoidal")
    assert close(model(TOKENS, IN_ORDER + 9), model(TOKENS)) != absolute


def test_sinusoids_match_the_formula():
    values = sinusoids(torch.arange(50), 12, 10_000.0)
    for position in (0, 1, 49):
        for i in range(6):
            angle = position / 10_000 ** (2 * i / 12)
            pair = values[position, 2 * i : 2 * i + 2].tolist()
            assert pair == pytest.approx([math.sin(angle), math.cos(angle)], abs=1e-5)


def test_the_input_embedding_is_a_tokens_vector_plus_its_positions():
    model = Transformer(n_embd=8, vocab_size=50_257, block_size=1024, num_blocks=1)
    tokens = torch.randint(50_257, (3, 1024))
    expected = model.char_embedding.weight[tokens] + model.positional_embedding.weight
    assert torch.equal(model.embed(tokens), expected)


def test_dropout_drops_and_scales_as_torchs_does():
    torch.manual_seed(0)
    ones = torch.ones(333, 301)
    ours, theirs = Dropout(0.3)(ones), torch.nn.Dropout(0.3)(ones)
    assert close(ours.unique(), theirs.unique())
    assert (ours == 0).float().mean() == pytest.approx(0.3, abs=0.005)
    assert Dropout(0.3).eval()(ones) is ones
