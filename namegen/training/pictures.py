"""Pictures of what a model has learned about positions and attention."""

import functools
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import matplotlib.style
import numpy as np
import torch
from matplotlib import font_manager
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from torch import Tensor, nn

from namegen.model.inspection import attention_maps, position_similarity
from namegen.runs.checkpoint import Checkpoint

CELL, MARGIN = 0.22, 0.35  # Inches.
MAX_POSITIONS = 32
EXAMPLE_LENGTH = 8


@matplotlib.style.context("default")  # The user's own settings may ask for LaTeX, or worse.
def draw(checkpoint: Checkpoint, network: nn.Module) -> dict[str, np.ndarray]:
    """RGB images by their TensorBoard tag."""
    name, drawn = _example(checkpoint.names), {}
    if "position" in checkpoint.architecture:
        count = min(max(map(len, checkpoint.names)) + 1, MAX_POSITIONS)
        similarity, title = position_similarity(network, count)
        labels = [str(i) for i in range(count)]
        (drawn["positions/similarity"],) = heat_maps([similarity], labels, title)

    tokens = torch.from_numpy(checkpoint.vocabulary.encode("\0" + name)).long()
    heads = {
        f"model_block_{block}/attention_head_{head}": weights
        for block, maps in enumerate(attention_maps(network, tokens), 1)
        for head, weights in enumerate(maps, 1)
    }
    images = heat_maps(heads.values(), ["^", *token_labels(name)[1:]], "row attends to column")
    return drawn | dict(zip(heads, images, strict=True))


def token_labels(characters: str) -> list[str]:
    """A visible label for the boundary and each character; the projector drops blank ones."""
    hidden = ("Z", "C")
    return ["<boundary>"] + [
        {" ": "␣"}.get(c, f"U+{ord(c):04X}") if unicodedata.category(c)[0] in hidden else c
        for c in characters
    ]


def heat_maps(squares: Iterable[Tensor], labels: Sequence[str], title: str) -> Iterator[np.ndarray]:
    """Squares of values from -1 (blue) to 1 (red), with the same labels on both axes."""
    side = max(len(labels) * CELL, 1.2) + 2 * MARGIN
    figure = Figure(figsize=(side, side), dpi=100)
    canvas, edge = FigureCanvasAgg(figure), MARGIN / side
    axes = figure.add_axes((edge, edge, 1 - 2 * edge, 1 - 2 * edge), frame_on=False)
    axes.set_axis_off()
    cells = axes.imshow(np.zeros((len(labels),) * 2), "RdBu_r", vmin=-1, vmax=1)
    figure.text(0.5, 1 - edge / 2, title, size=8, ha="center", va="center")
    for i, label in enumerate(labels):
        for x, y in ((i, len(labels) + 0.1), (-1.1, i)):
            axes.text(x, y, **_lettering(label), ha="center", va="center", parse_math=False)
    canvas.draw()
    for values in squares:  # Text is slow to draw, so only the cells are drawn again.
        cells.set_data(values.numpy())
        axes.draw_artist(cells)
        yield np.array(canvas.buffer_rgba())[..., :3]


def _example(names: list[str]) -> str:
    """The same name all through a run: the middle one of those nearest to a handy length."""
    nearest = min(abs(length - EXAMPLE_LENGTH) for length in set(map(len, names)))
    fitting = [name for name in names if abs(len(name) - EXAMPLE_LENGTH) == nearest]
    return fitting[len(fitting) // 2][:MAX_POSITIONS]


@functools.cache
def _lettering(label: str) -> dict[str, Any]:
    """The label in an installed font that has its letter; failing that, as a code point."""
    installed = [f.fname for f in font_manager.fontManager.ttflist if "Last Resort" not in f.name]
    for file in [font_manager.findfont("DejaVu Sans"), *installed]:
        if font_manager.get_font(file).get_char_index(ord(label[0])):
            return {"s": label, "font": font_manager.FontProperties(fname=file, size=8)}
    return {"s": f"{ord(label[0]):04X}", "size": 5}
