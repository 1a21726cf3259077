"""Pictures of what a model has learned, for TensorBoard and for `namegen inspect`."""

import functools
import io
import unicodedata
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import matplotlib.style
import numpy as np
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from namegen.model.decoder import Transformer
from namegen.model.inspection import ModelView, position_similarity
from namegen.model.ladder import Bigram

CELL, MARGIN, SCALE = 0.15, 0.7, 0.9  # Inches: a cell, the room for labels, and the colour scale.
LARGEST = 12  # Inches. The cells shrink to keep a picture within this.
MOST_LETTERS, MOST_POSITIONS, EXAMPLE_LENGTH = 40, 32, 8
START, END = "^", "$"
FORMATS = ("png", "svg", "pdf")


class Panel(NamedTuple):
    width: float  # Inches, without the margins.
    height: float
    draw: Callable[[Axes], None]


@matplotlib.style.context("default")  # The user's own settings may ask for LaTeX, or worse.
def images(view: ModelView, name: str) -> dict[str, np.ndarray]:
    """Each panel as an RGB image, by its TensorBoard tag."""
    # TensorBoard opens on its first two groups of tags, which are then `loss` and `model`.
    own = _panels(view, name, view.next_letters(name))
    panels = {f"model/{title}": panel for title, panel in own.items()}
    if isinstance(network := view.network, Transformer):
        panels["positions/similarity"] = _positions(network)
    drawn = {}
    for tag, panel in panels.items():
        canvas = FigureCanvasAgg(_figure([[panel]]))
        canvas.draw()
        drawn[tag] = np.array(canvas.buffer_rgba())[..., :3]
    return drawn


@matplotlib.style.context("default")
def figure_file(view: ModelView, name: str, odds: list[dict[str, float]], form: str) -> bytes:
    """All the panels in one figure, in one of the `FORMATS`. `odds` are for each prefix."""
    panels = _panels(view, name, odds)
    left = [panels.pop("attention")] if "attention" in panels else []
    file = io.BytesIO()
    _figure([column for column in (left, list(panels.values())) if column]).savefig(
        file, format=form
    )
    return file.getvalue()


def example_of(names: list[str]) -> str:
    """The same name all through a run: the middle one of those nearest to a handy length."""
    nearest = min(abs(length - EXAMPLE_LENGTH) for length in set(map(len, names)))
    fitting = [name for name in names if abs(len(name) - EXAMPLE_LENGTH) == nearest]
    return fitting[len(fitting) // 2][:MOST_POSITIONS]


def label_of(character: str, boundary: str = END) -> str:
    """Something visible for any character, and for "", which is the boundary."""
    if character and unicodedata.category(character)[0] in ("Z", "C"):
        return "␣" if character == " " else f"U+{ord(character):04X}"
    return character or boundary


def _panels(view: ModelView, name: str, odds: list[dict[str, float]]) -> dict[str, Panel]:
    """Those that the model has the parts for."""
    letters, read = list(name), [START, *map(label_of, name)]
    # A large alphabet is cut to the name's own letters and the likeliest others.
    ranked = sorted(odds[0], key=lambda c: (c not in letters, -max(row[c] for row in odds)))
    shown = sorted(ranked[:MOST_LETTERS])

    panels = {}
    if (maps := view.attention(name)).size:
        panels["attention"] = _attention(maps, read)
    panels["next_letters"] = _odds(odds, read, shown, "Next-letter odds", "after reading up to")
    if isinstance(view.network, Bigram):
        rows = [view.next_letters(c or shown[-1])[len(c)] for c in shown]
        labels = [label_of(c, START) for c in shown]
        panels["bigram_table"] = _odds(rows, labels, shown, "The bigram table", "last letter")
    elif len(vectors := view.embeddings()) > 2:
        panels["embeddings"] = _embeddings({c: vectors[c] for c in shown})
    return panels


def _attention(maps: np.ndarray, labels: list[str]) -> Panel:
    """One square for each head, set out as one image with blank lines between them."""
    blocks, heads, size, _ = maps.shape
    spaced = np.pad(maps, ((0, 0), (0, 0), (0, 1), (0, 1)), constant_values=np.nan)
    cells = spaced.transpose(0, 2, 1, 3).reshape(blocks * (size + 1), -1)[:-1, :-1]

    def draw(axes: Axes) -> None:
        _heat_map(
            axes, cells, ([*labels, ""] * blocks)[:-1], ([*labels, ""] * heads)[:-1], "weight"
        )
        axes.set_title("Attention: each row's letter takes from the columns'", size=10, pad=16)
        for head in range(heads):
            axes.text(head * (size + 1) + size / 2 - 0.5, -0.8, f"head {head + 1}", **_SMALL)
        for block in range(blocks):
            middle = block * (size + 1) + size / 2 - 0.5
            axes.annotate(f"block {block + 1}", (-0.5, middle), (-22, 0), **_TURNED)

    return _sized(cells, draw)


def _odds(
    rows: Sequence[dict[str, float]], labels: list[str], shown: list[str], title: str, side: str
) -> Panel:
    cells = np.array([[row[letter] for letter in shown] for row in rows])

    def draw(axes: Axes) -> None:
        _heat_map(axes, cells, labels, list(map(label_of, shown)), "probability", top=cells.max())
        axes.set_title(title, size=10)
        axes.set_xlabel(f"next letter ({END} is the end)", size=8, labelpad=16)
        axes.set_ylabel(side, size=8, labelpad=16)

    return _sized(cells, draw)


def _embeddings(vectors: dict[str, np.ndarray]) -> Panel:
    table = np.stack(list(vectors.values()))
    sides, spreads, _ = np.linalg.svd(table - table.mean(0), full_matrices=False)
    points = np.pad(sides * spreads, ((0, 0), (0, 1)))[:, :2]  # A width of 1 has no second.

    def draw(axes: Axes) -> None:
        axes.scatter(points[:, 0], points[:, 1], s=130, color="0.9")
        for character, (x, y) in zip(vectors, points, strict=True):
            _write(axes, x, y, label_of(character, START))
        axes.set(xticks=[], yticks=[])
        axes.set_title("Embeddings", size=10)
        axes.set_xlabel("first principal component", size=8)
        axes.set_ylabel("second principal component", size=8)

    return Panel(4, 3.2, draw)


def _positions(network: Transformer) -> Panel:
    count = min(network.block_size - 1, MOST_POSITIONS)
    values, meaning = position_similarity(network, count)
    labels = [str(position) for position in range(count)]

    def draw(axes: Axes) -> None:
        _heat_map(axes, values.numpy(), labels, labels, meaning, bottom=-1)
        axes.set_title("How alike positions are", size=10)

    return _sized(values.numpy(), draw)


def _heat_map(
    axes: Axes,
    cells: np.ndarray,
    rows: list[str],
    columns: list[str],
    meaning: str,
    bottom: float = 0,
    top: float = 1,
) -> None:
    colours = "RdBu_r" if bottom else "viridis"
    image = axes.imshow(cells, colours, vmin=bottom, vmax=top, aspect="auto", interpolation="none")
    axes.set(xticks=[], yticks=[], frame_on=False)  # Plain text is far quicker to draw than ticks.
    for row, label in enumerate(rows):
        _write(axes, -1.1, row, label)
    for column, label in enumerate(columns):
        _write(axes, column, len(rows) + 0.1, label)
    width = axes.bbox.width / axes.figure.dpi
    scale = axes.figure.colorbar(image, cax=axes.inset_axes((1 + 0.1 / width, 0, 0.12 / width, 1)))
    scale.set_label(meaning, size=8)
    scale.ax.tick_params(labelsize=7)


def _sized(cells: np.ndarray, draw: Callable[[Axes], None]) -> Panel:
    cell = min(max(CELL, 2.4 / cells.shape[1]), LARGEST / max(cells.shape))
    return Panel(cells.shape[1] * cell, cells.shape[0] * cell, draw)


def _figure(columns: list[list[Panel]]) -> Figure:
    widths = [max(panel.width for panel in column) + MARGIN + SCALE for column in columns]
    height = max(sum(panel.height + 1.6 * MARGIN for panel in column) for column in columns)
    figure, left = Figure(figsize=(sum(widths), height), dpi=100), MARGIN
    for column, width in zip(columns, widths, strict=True):
        top = height - 0.8 * MARGIN
        for panel in column:
            box = np.array([left, top - panel.height, panel.width, panel.height])
            panel.draw(figure.add_axes(tuple(box / np.tile([sum(widths), height], 2))))
            top -= panel.height + 1.6 * MARGIN
        left += width
    return figure


_SMALL: dict[str, Any] = {"size": 8, "ha": "center"}
_TURNED: dict[str, Any] = _SMALL | {"va": "center", "rotation": 90, "textcoords": "offset points"}


def _write(axes: Axes, x: float, y: float, label: str) -> None:
    if label:
        axes.text(x, y, **_lettering(label), ha="center", va="center", parse_math=False)


@functools.cache
def _lettering(label: str) -> dict[str, Any]:
    """The label in an installed font that has its letter; failing that, as a code point."""
    installed = [f.fname for f in font_manager.fontManager.ttflist if "Last Resort" not in f.name]
    for file in [font_manager.findfont("DejaVu Sans"), *installed]:
        if font_manager.get_font(file).get_char_index(ord(label[0])):
            return {"s": label, "font": font_manager.FontProperties(fname=file, size=8)}
    return {"s": f"{ord(label[0]):04X}", "size": 4}
