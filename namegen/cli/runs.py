"""`namegen runs`."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from namegen.cli.output import notice, printable
from namegen.config.commands import RunsConfig
from namegen.config.inferred import inferred_overrides
from namegen.errors import NamegenError
from namegen.files import user_path
from namegen.runs import folders
from namegen.runs.best import best_first
from namegen.runs.comparison import Summary, summarise


def run(config: RunsConfig) -> None:
    root = folders.OUTPUTS if config.path is None else user_path(config.path)
    if config.path is not None and not root.is_dir():
        raise NamegenError(f"{root}: no such folder; give one that holds runs")
    found = folders.newest_first(root, untrained=True)
    if not found:
        notice(f"there is no run under {root}; `namegen train` makes one")
        return
    summaries = [
        summarise(f, inferred_overrides)
        for f in (best_first(found) if config.sort == "loss" else found)
    ]
    if config.format == "json":
        for summary in summaries:
            print(json.dumps(asdict(summary), ensure_ascii=False))
    else:
        print(table(summaries))


def table(summaries: Sequence[Summary]) -> str:
    rows = [["loss", "time", "state", "list", "run", "overrides"], *map(_cells, summaries)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    if any(row[0].endswith("*") for row in rows):
        lines.append("* the training loss, as there is no held-out one")
    return "\n".join(lines)


def _cells(summary: Summary) -> list[str]:
    loss = "-" if summary.train_loss is None else f"{summary.train_loss:.3f}*"
    overrides = [o for o in summary.overrides if not o.startswith("data.path=")]
    cells = [
        loss if summary.val_loss is None else f"{summary.val_loss:.3f}",
        "-" if summary.train_seconds is None else f"{summary.train_seconds:,.1f} s",
        summary.state,
        Path(summary.data or "-").name,
        summary.run,
        " ".join([f"--config {summary.config}"] * bool(summary.config) + overrides),
    ]
    return [printable(cell) for cell in cells]
