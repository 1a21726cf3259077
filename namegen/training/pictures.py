"""Pictures of what a model has learned about positions and attention."""

import functools
import unicodedata
from collections.abc import Sequence

import numpy as np
import torch
from PIL import Image, ImageDraw, ImageFont
from torch import Tensor

from namegen.checkpoint import Checkpoint
from namegen.model.attention import Context, SelfAttention, attention_weights
from namegen.model.decoder import Transformer

CELL, MARGIN, TITLE = 22, 30, 22  # Pixels.
MAX_POSITIONS = 32
EXAMPLE_LENGTH = 8
_COLOURS = np.array([(33, 102, 172), (250, 250, 250), (178, 24, 43)])  # For -1, 0 and 1.
_FONTS = (
    *("DejaVuSans.ttf", "Arial Unicode.ttf", "arial.ttf", "NotoSansCJK-Regular.ttc"),
    *("wqy-zenhei.ttc", "msyh.ttc", "msgothic.ttc", "malgun.ttf", "Nirmala.ttf"),
)
Font = ImageFont.FreeTypeFont | ImageFont.ImageFont


def draw(checkpoint: Checkpoint) -> dict[str, np.ndarray]:
    """RGB images by their TensorBoard tag."""
    model = checkpoint.build_model()
    count = min(checkpoint.architecture["block_size"] - 1, MAX_POSITIONS)
    similarity, title = position_similarity(model, count)
    images = {"positions/similarity": heat_map(similarity, [str(i) for i in range(count)], title)}

    name = _example(checkpoint.names)
    tokens = torch.from_numpy(checkpoint.vocabulary.encode("\0" + name)).long()
    labels = ["^", *token_labels(name)[1:]]
    for block, heads in enumerate(attention_maps(model, tokens), 1):
        for head, weights in enumerate(heads, 1):
            tag = f"model_block_{block}/attention_head_{head}"
            images[tag] = heat_map(weights, labels, "row attends to column")
    return images


@torch.no_grad()
def position_similarity(model: Transformer, count: int) -> tuple[Tensor, str]:
    """(count, count) values from -1 to 1, by whichever route the scheme lets order in."""
    scheme, positions = model.positional_embedding, torch.arange(count)[None]
    bias = scheme.bias(positions.T - positions)
    if bias is not None:
        mean = bias.mean(-1).tril()  # A key after its query is never seen, so never trained.
        return mean / mean.abs().max().clamp_min(1e-9), "bias, mean of heads"
    width = model.char_embedding.embedding_dim
    vectors = scheme(torch.zeros(1, count, width), positions)[0]
    if not vectors.any():
        heads = next(m for m in model.modules() if isinstance(m, SelfAttention)).num_heads
        vectors = scheme.rotate(torch.ones(1, count, 3, 1, width // heads), positions)[0, :, 0, 0]
    unit = torch.nn.functional.normalize(vectors, dim=1)
    return unit @ unit.T, "cosine similarity"


@torch.no_grad()
def attention_maps(model: Transformer, tokens: Tensor) -> list[Tensor]:
    """Per block, (heads, T, T): how much each row's token takes from each column's."""
    maps = []

    def record(layer: SelfAttention, arguments: tuple[Tensor, Context]) -> None:
        maps.append(attention_weights(layer.project(*arguments), arguments[1])[0])

    layers = [module for module in model.modules() if isinstance(module, SelfAttention)]
    hooks = [layer.register_forward_pre_hook(record) for layer in layers]
    model(tokens[None])
    for hook in hooks:
        hook.remove()
    return maps


def token_labels(characters: str) -> list[str]:
    """A visible label for the boundary and each character; the projector drops blank ones."""
    hidden = ("Z", "C")
    return ["<boundary>"] + [
        {" ": "␣"}.get(c, f"U+{ord(c):04X}") if unicodedata.category(c)[0] in hidden else c
        for c in characters
    ]


def heat_map(values: Tensor, labels: Sequence[str], title: str) -> np.ndarray:
    """A square of values from -1 (blue) to 1 (red), with the same labels on both axes."""
    side = len(labels) * CELL
    cells = np.stack([np.interp(values.numpy(), (-1, 0, 1), rgb) for rgb in _COLOURS.T], axis=-1)
    image = Image.new("RGB", (max(MARGIN + side + 10, 170), TITLE + side + MARGIN), "white")
    square = Image.fromarray(cells.astype(np.uint8)).resize((side, side), Image.Resampling.NEAREST)
    image.paste(square, (MARGIN, TITLE))
    pen = ImageDraw.Draw(image)
    pen.text((MARGIN, 3), title, "black", _font_for("a")[0])
    for i, label in enumerate(labels):
        font, text = _font_for(label)
        middle = i * CELL + CELL // 2
        pen.text((MARGIN // 2, TITLE + middle), text, "black", font, anchor="mm")
        pen.text((MARGIN + middle, TITLE + side + 12), text, "black", font, anchor="mm")
    return np.asarray(image)


def _example(names: list[str]) -> str:
    """The same name all through a run: the middle one of those nearest to a handy length."""
    nearest = min(abs(length - EXAMPLE_LENGTH) for length in set(map(len, names)))
    fitting = [name for name in names if abs(len(name) - EXAMPLE_LENGTH) == nearest]
    return fitting[len(fitting) // 2][:MAX_POSITIONS]


@functools.cache
def _font_for(label: str) -> tuple[Font, str]:
    """A font that has the label's glyphs; failing that, the label as a code point."""
    if label.isascii():
        return ImageFont.load_default(13), label
    for name in _FONTS:
        try:
            font = ImageFont.truetype(name, 13)
        except OSError:
            continue
        if bytes(font.getmask(label)) != bytes(font.getmask("\uffff")):
            return font, label
    return ImageFont.load_default(8), f"{ord(label[0]):04X}"
