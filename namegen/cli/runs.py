"""`namegen runs`."""

import json
from collections.abc import Sequence
from dataclasses import asdict, fields
from pathlib import Path

from namegen.cli.output import notice, printable
from namegen.config.commands import COMMANDS, RunsConfig
from namegen.config.inferred import inferred_overrides
from namegen.config.overrides import check_key
from namegen.errors import NamegenError, about
from namegen.files import csv_text, user_path
from namegen.runs import folders
from namegen.runs.best import best_first, best_groups_first, grouped
from namegen.runs.comparison import Group, Summary, summarise


def run(config: RunsConfig) -> None:
    root = folders.OUTPUTS if config.path is None else user_path(config.path)
    if config.path is not None and not root.is_dir():
        raise NamegenError(f"{root}: no such folder; give one that holds runs")
    found = folders.newest_first(root, untrained=True)
    if not found:
        notice(f"there is no run under {root}; `namegen train` makes one")
        return
    rows: Sequence[Summary | Group]
    if config.over is None:
        ordered = best_first(found) if config.sort == "loss" else found
        rows = [summarise(folder, inferred_overrides) for folder in ordered]
    else:
        rows = groups_of(found, config.over, by_loss=config.sort == "loss")
    if config.format == "json":
        for row in rows:
            print(json.dumps(asdict(row), ensure_ascii=False))
    elif config.format == "csv":
        header = [spec.name for spec in fields(Summary if config.over is None else Group)]
        cells = (
            [" ".join(v) if isinstance(v, list) else v for v in vars(r).values()] for r in rows
        )
        print(csv_text([header, *cells]), end="")
    elif rows:
        print(table(rows))


def groups_of(found: list[Path], key: str, by_loss: bool) -> list[Group]:
    if not any(key in folders.saved_settings(run) for run in found):
        with about(key, "over"):
            check_key(key, COMMANDS["train"])
    groups = grouped([run for run in found if folders.state_of(run) == folders.FINISHED], key)
    if left_out := len(found) - sum(map(len, groups)):
        notice(f"left out, as unfinished or as repeats of a newer run: {left_out} of {len(found)}")
    return [
        Group.of([summarise(run, inferred_overrides) for run in group], key)
        for group in (best_groups_first(groups) if by_loss else groups)
    ]


def table(entries: Sequence[Summary | Group]) -> str:
    cells = list(map(_cells, entries))
    rows = [list(cells[0]), *([printable(text) for text in row.values()] for row in cells)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    if any(row[0].endswith("*") for row in rows):
        lines.append("* the training loss, as there is no held-out one")
    return "\n".join(lines)


def _cells(entry: Summary | Group) -> dict[str, str]:
    """By their headings."""
    kind, mark = ("val_loss", "") if entry.val_loss is not None else ("train_loss", "*")
    loss, spread = getattr(entry, kind), getattr(entry, f"{kind}_std", None)
    mark = mark if spread is None else f" ± {spread:.3f}{mark}"
    overrides = [o for o in entry.overrides if not o.startswith("data.path=")]
    cells = {
        "loss": "-" if loss is None else f"{loss:.3f}{mark}",
        "time": "-" if entry.train_seconds is None else f"{entry.train_seconds:,.1f} s",
    }
    data = Path(entry.data or "-").name
    if isinstance(entry, Group):
        cells |= {"runs": str(entry.count), "list": data}
    else:
        cells |= {"state": entry.state, "list": data, "run": entry.run}
    config = [f"--config {entry.config}"] if entry.config else []
    return cells | {"overrides": " ".join(config + overrides)}
