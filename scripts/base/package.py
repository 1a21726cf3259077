"""Turn a finished `experiment=base` run into the two files that ship in `data/base/`.

They hold the weights in half precision, hashes of the names seen, and for each offered style
its shape, its yardstick and a few invented examples. They hold no list.
"""

import argparse
import json
import re
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import yaml

from namegen import NameGenerator
from namegen.bundled import BASE_MODEL, BASE_STYLES
from namegen.checkpoint import Checkpoint
from namegen.data.dataset import NO_CATEGORY
from namegen.data.seen import SeenNames
from namegen.data.shape import Shape
from namegen.data.split import held_out_names
from namegen.lists.config import DataConfig
from namegen.lists.names import NameList
from namegen.lists.reader import read_names
from namegen.sampling.percentile import Yardstick
from namegen.sampling.voice import Voice
from namegen.styles import Style

CATALOGUE = yaml.safe_load(Path(__file__).with_name("catalogue.yaml").read_text("utf-8"))
VECTORS = "extras.category_embedding.weight"
WORD_REPEATS = 3  # A word with odd capitals is kept only if it is common, and so nobody's name.
YARDSTICK_NAMES, EXAMPLES = 120, 5
SIZE_CLASSES = 5


def is_offered(label: str, shape: Shape) -> bool:
    left_out = any(re.fullmatch(pattern, label) for pattern in CATALOGUE["left_out"])
    return shape.size >= CATALOGUE["fewest_names"] and not left_out


def keywords(label: str) -> list[str]:
    found = [words for pattern, words in CATALOGUE["keywords"].items() if re.search(pattern, label)]
    return list(dict.fromkeys(" ".join(found).split()))


def yardsticks(
    run: Checkpoint, names: NameList, shapes: dict[str, Shape], held_out: set[str]
) -> dict[str, list[float]]:
    """Few names of a list are held out, so its yardstick is made from names that were learned.

    Their scores are lowered by as much as held-out names fall behind in lists of a like size.
    """
    model, scores, gaps = run.build_model(), {}, []
    unseen: dict[str, list[str]] = {label: [] for label in shapes}
    for name, label in names.counts:
        if name in held_out and label in unseen:
            unseen[label].append(name)
    for label, shape in shapes.items():
        voice = Voice(run, model, {label: 1.0})
        learned = [name for name in shape.examples if name not in held_out][:YARDSTICK_NAMES]
        real, tested = learned or shape.examples, unseen[label][:YARDSTICK_NAMES]
        scores[label] = voice.logprobs(real, 0)[1], np.array([len(name) for name in real])
        if learned and tested:
            rate = scores[label][0].sum() / (scores[label][1] + 1).sum()
            characters = sum(len(name) + 1 for name in tested)
            gap = rate * characters - voice.logprobs(tested, 0)[1].sum()
            gaps.append((np.log(shape.size), gap, characters))

    classes = np.array_split(np.array(sorted(gaps)), SIZE_CLASSES)
    sizes = [part[:, 0].mean() for part in classes]
    optimism = [part[:, 1].sum() / part[:, 2].sum() for part in classes]
    print(
        "optimism by size:",
        *(f"{np.exp(s):.0f}: {o:.2f}" for s, o in zip(sizes, optimism, strict=True)),
    )
    return {
        label: Yardstick.of(
            logprobs - np.interp(np.log(shapes[label].size), sizes, optimism) * (lengths + 1),
            lengths,
        ).numbers
        for label, (logprobs, lengths) in scores.items()
    }


def packaged(run: Checkpoint, names: NameList, held_out: set[str]) -> Checkpoint:
    shapes = {label: names.shape(label, WORD_REPEATS) for label in names.casings}
    offered = {label: shapes[label] for label in run.categories if is_offered(label, shapes[label])}
    # The lists that are no styles keep their vectors, at the end: they show how lists can differ.
    order = sorted(range(len(run.categories)), key=lambda i: run.categories[i] not in offered)
    vectors = run.weights[VECTORS].clone()
    vectors[1:] = vectors[1:][order]
    vectors[0] = vectors[1:].mean(0)  # Where a new list starts from.
    return Checkpoint(
        run.architecture,
        {key: weight.half() for key, weight in (run.weights | {VECTORS: vectors}).items()},
        run.vocabulary,
        categories=list(offered),
        names=[],
        lowercase=True,
        step=run.step,
        attention="sparse",
        shapes=[replace(shape, examples=[]) for shape in (shapes[NO_CATEGORY], *offered.values())],
        # The corpus lacks some common first names, which must not be offered as new.
        seen=SeenNames.of(names.names + read_names(DataConfig()).names),
        styles=yardsticks(run, names, offered, held_out),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    run = parser.parse_args().run
    data = DataConfig(**yaml.safe_load((run / "config.yaml").read_text("utf-8"))["data"])
    names = read_names(data)
    held_out = held_out_names(names.names, data.val_fraction)
    packaged(Checkpoint.load(run), names, held_out).save(BASE_MODEL)

    base = NameGenerator.load(BASE_MODEL)
    styles = [
        Style(label, keywords(label), base.sample(EXAMPLES, style=label, seed=seed))
        for seed, label in enumerate(base.categories)
    ]
    lines = ",\n".join(json.dumps(asdict(style), ensure_ascii=False) for style in styles)
    BASE_STYLES.write_text(f"[\n{lines}\n]\n", encoding="utf-8")
    print(f"{len(styles)} styles; {BASE_MODEL.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
