"""The benchmark's section on `about`. It needs the `judge` extra, and downloads its judge."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import numpy as np

import namegen
from namegen.data.english import content_words
from namegen.naming.words.vectors import unit

from benchmarks import measuring
from benchmarks.measuring import table
from benchmarks.waiting import medians

JUDGE = "Xenova/all-MiniLM-L6-v2"
STYLES, PAGE = ("venue/tavern", "group/guild", "item/weapon"), 40
SUBJECTS = (  # The first five are names of our subjects, and the others are not.
    *("volcanoes", "beekeeping", "railways", "vampires", "gambling"),
    *("cheesemaking", "grave robbers", "horse racing", "calligraphy", "shipbuilding"),
)


class Judge:
    def __init__(self) -> None:
        import onnxruntime
        from huggingface_hub import hf_hub_download
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(hf_hub_download(JUDGE, "tokenizer.json"))
        self._tokenizer.no_padding()
        self._session = onnxruntime.InferenceSession(hf_hub_download(JUDGE, "onnx/model.onnx"))

    def vectors(self, texts: Sequence[str]) -> np.ndarray:
        return unit(np.stack([self._vector(text) for text in texts]))

    def _vector(self, text: str) -> np.ndarray:
        ids = np.array([self._tokenizer.encode(text).ids])
        inputs = {"input_ids": ids, "attention_mask": 0 * ids + 1, "token_type_ids": 0 * ids}
        return self._session.run(None, inputs)[0][0].mean(0)


def on_subject() -> None:
    judge, rows = Judge(), []
    subjects = judge.vectors(SUBJECTS)

    def share(number: int, names: list[str]) -> float:
        return float(np.mean((judge.vectors(names) @ subjects.T).argmax(1) == number))

    for style in STYLES:
        pages = [namegen.sample(PAGE, style=style, about=s, seed=0) for s in SUBJECTS]
        plain = [namegen.sample(PAGE, style=style, seed=seed) for seed in range(len(SUBJECTS))]
        with_it, without = ([share(*pair) for pair in enumerate(each)] for each in (pages, plain))
        uses = [Counter(w for name in page for w in set(content_words(name))) for page in pages]
        shares = np.mean(with_it), min(with_it), np.mean(without)
        commonest = max(max(counts.values()) for counts in uses) / PAGE
        rows.append([f"`{style}`", *(f"{value:.0%}" for value in (*shares, commonest))])
    header = ["", "On subject", "Worst subject", "Without `about`", "Commonest word of a page"]
    table("Names nearest to their own subject, of ten", header, rows)

    keys = {"No subject": [], "`about=whaling,ice`": ["about=whaling,ice"]}
    keys["`about=calligraphy`"] = ["about=calligraphy"]
    command = partial(measuring.namegen, "sample", f"style={STYLES[0]}", "seed=0")
    costs = medians([partial(command, *own) for own in keys.values()], 11)
    cells = ([f"{cost.seconds:.2f} s", f"{cost.megabytes:.0f} MB"] for cost in costs)
    rows = [[label, *own] for label, own in zip(keys, cells, strict=True)]
    table("The whole command, for twenty taverns", ["", "Time", "Peak memory"], rows)
