"""The models on offer, of which a few are kept loaded, and what the page shows of one."""

import functools
import hashlib
import itertools
import os
import threading
from pathlib import Path
from typing import Any

from namegen.errors import Message
from namegen.naming.generator import NameGenerator, shared_base
from namegen.runs import folders
from namegen.runs.best import checkpoint_file
from namegen.web.guards import Refusal

KEPT_RUNS = 3


class Models:
    def __init__(self, trust: str | None = None, allow_changed_model: bool = False) -> None:
        self.base = shared_base()
        self._loading = threading.Lock()
        self._load = functools.lru_cache(KEPT_RUNS)(
            lambda file, _: NameGenerator.load(file, "cpu", trust, allow_changed_model)
        )

    def of_run(self, folder: Path) -> NameGenerator:
        """A run that has gone on since it was loaded is loaded again."""
        file = checkpoint_file(folder)
        with self._loading:
            return self._load(file, file.stat().st_mtime_ns)


def run_id(folder: Path) -> str:
    """Requests call a run by this, so that none can name a path."""
    return hashlib.sha256(os.fsencode(folder)).hexdigest()[:12]


def find_run(wanted: object) -> Path:
    for folder in folders.newest_first():
        if run_id(folder) == wanted:
            return folder
    raise Refusal(
        404, Message("run: there is no such run; GET /api/runs lists them", "there is no such list")
    )


LIKELIEST, LONGEST = 8, 40


def inside(generator: NameGenerator, name: str, category: str | None) -> dict[str, Any]:
    metrics, name = generator.metrics, name[:LONGEST]
    likeliest = itertools.islice(generator.next_letters(name, category).items(), LIKELIEST)
    letters = (
        [letter for letter, _ in generator.letters(name, category)][:-1] if name.strip() else []
    )
    return {
        "train_loss": metrics.get("train_loss", []),
        "held_out_loss": metrics.get("val_curve", []),
        "next_letters": [{"letter": letter, "probability": p} for letter, p in likeliest],
        "letters": letters,
        "attention": generator.attention(name, category).round(3).tolist() if letters else [],
    }
