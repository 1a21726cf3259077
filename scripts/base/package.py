"""Turn a finished `experiment=base` run into the files that ship in `data/base/`.

From the first stage: the decoder's weights in half precision, hashes of the names seen, and for
each offered style its shape and its yardstick. From the second: the
reader's weights. They hold no list.
"""

import argparse
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
import yaml

from namegen.bundled import BASE_FOLDER
from namegen.data.dataset import NO_CATEGORY
from namegen.data.seen import SeenNames
from namegen.data.shape import Shape
from namegen.data.spelling import script_of
from namegen.data.split import held_out_names
from namegen.lists.data_config import DataConfig
from namegen.lists.names import NameList
from namegen.lists.reader import read_names
from namegen.naming.base.pretrained import READER, VECTORS, Base
from namegen.naming.scoring.percentile import Yardstick
from namegen.naming.trained import Trained
from namegen.runs.checkpoint import Checkpoint

CATALOGUE = yaml.safe_load(Path(__file__).with_name("catalogue.yaml").read_text("utf-8"))
WORD_REPEATS = 3  # A word with odd capitals is kept only if it is common, and so nobody's name.
YARDSTICK_NAMES = 120
SIZE_CLASSES = 5
STRAY_SHARE = 0.1


def is_offered(label: str, shape: Shape) -> bool:
    left_out = any(re.fullmatch(pattern, label) for pattern in CATALOGUE["left_out"])
    return shape.size >= CATALOGUE["fewest_names"] and not left_out


def yardsticks(
    run: Checkpoint, names: NameList, shapes: dict[str, Shape], held_out: set[str]
) -> dict[str, list[float]]:
    """Few names of a list are held out, so its yardstick is made from names that were learned.

    Their scores are lowered by as much as held-out names fall behind in lists of a like size.
    """
    model, scores, gaps = Trained(run, torch.device("cpu")), {}, []
    unseen: dict[str, list[str]] = {label: [] for label in shapes}
    for name, label in names.counts:
        if name in held_out and label in unseen:
            unseen[label].append(name)
    for label, shape in shapes.items():
        source = model.source({label: 1.0})
        learned = [name for name in shape.examples if name not in held_out][:YARDSTICK_NAMES]
        real, tested = learned or shape.examples, unseen[label][:YARDSTICK_NAMES]
        scores[label] = source.logprobs(real, 0)[1], np.array([len(name) for name in real])
        if learned and tested:
            rate = scores[label][0].sum() / (scores[label][1] + 1).sum()
            characters = sum(len(name) + 1 for name in tested)
            gap = rate * characters - source.logprobs(tested, 0)[1].sum()
            gaps.append((np.log(shape.size), gap, characters))

    classes = np.array_split(np.array(sorted(gaps)), SIZE_CLASSES)
    sizes = [part[:, 0].mean() for part in classes]
    mean_gaps = [part[:, 1].sum() / part[:, 2].sum() for part in classes]
    print(
        "the gap between held-out and training loss, by size:",
        *(f"{np.exp(s):.0f}: {o:.2f}" for s, o in zip(sizes, mean_gaps, strict=True)),
    )
    return {
        label: Yardstick.of(
            logprobs - np.interp(np.log(shapes[label].size), sizes, mean_gaps) * (lengths + 1),
            lengths,
        ).numbers
        for label, (logprobs, lengths) in scores.items()
    }


def packaged(run: Checkpoint, names: NameList, held_out: set[str]) -> Base:
    shapes = {label: names.shape(label, WORD_REPEATS) for label in names.casings}
    offered = {label: shapes[label] for label in run.categories if is_offered(label, shapes[label])}
    # The lists that are no styles keep their vectors, at the end: they show how lists can differ.
    order = sorted(range(len(run.categories)), key=lambda i: run.categories[i] not in offered)
    vectors = run.weights[VECTORS].clone()
    vectors[1:] = vectors[1:][order]
    vectors[0] = vectors[1:].mean(0)  # Where a new list starts from.
    return Base(
        run.architecture,
        {key: weight.numpy() for key, weight in (run.weights | {VECTORS: vectors}).items()},
        run.vocabulary,
        [replace(shapes[NO_CATEGORY], examples=[]), *map(as_shipped, offered, offered.values())],
        yardsticks(run, names, offered, held_out),
        # The corpus lacks some common first names, which must not be offered as new.
        SeenNames.of(names.names + read_names(DataConfig()).names),
        run.step,
    )


def as_shipped(label: str, shape: Shape) -> Shape:
    """Without its names, and without letters of a script that only a few of them have."""
    uses = Counter(map(script_of, "".join(shape.examples)))
    scripts = {script for script, count in uses.items() if count >= STRAY_SHARE * uses.total()}
    alphabet = "".join(c for c in shape.alphabet if script_of(c) in {"", *scripts})
    # Some sources write Mcdonald. In Zulu, Mc is a click.
    mc = {"mc": [0, 2]} if "LATIN" in scripts and "zulu" not in label else {}
    words = {
        key: own for key, own in shape.capitals.words.items() if not re.match(r".\$?mc...", key)
    }
    capitals = replace(shape.capitals, words=words, prefixes=shape.capitals.prefixes | mc)
    return replace(shape, alphabet=alphabet, examples=[], capitals=capitals)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    run = parser.parse_args().run
    checkpoint = Checkpoint.load(run)
    if "reader_blocks" in checkpoint.architecture:
        weights = checkpoint.weights.items()
        reader: dict[str, Any] = {
            k: w.half().numpy() for k, w in weights if k.startswith("reader.")
        }
        return np.savez(BASE_FOLDER / READER, **reader)

    (BASE_FOLDER / READER).unlink(missing_ok=True)  # It fits only the decoder that it learned on.
    data = DataConfig(**yaml.safe_load((run / "config.yaml").read_text("utf-8"))["data"])
    names = read_names(data)
    held_out = held_out_names(names.names, data.val_fraction)
    packaged(checkpoint, names, held_out).save(BASE_FOLDER)


if __name__ == "__main__":
    main()
