"""`namegen runs`."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, fields
from pathlib import Path

from namegen.cli.output import notice, printable
from namegen.config.commands import COMMANDS, RunsConfig
from namegen.config.overrides import check_key, key_of
from namegen.errors import NamegenError, about
from namegen.files import csv_text, user_path
from namegen.runs import folders
from namegen.runs.best import best_first, best_groups_first, grouped
from namegen.runs.comparison import Group, Summary, differing_settings, summarise


def run(config: RunsConfig) -> None:
    root = folders.OUTPUTS if config.path is None else user_path(config.path)
    if config.path is not None and not root.is_dir():
        raise NamegenError(f"{root}: no such folder; give one that holds runs")
    found = folders.newest_first(root, untrained=True)
    if config.tag is not None:
        found = [run for run in found if set(config.tag.split(",")) <= set(summarise(run).tags)]
    if not found:
        which, key = (
            (f" with the tag {config.tag}", f" tags=[{config.tag}]") if config.tag else ("", "")
        )
        notice(f"there is no run{which} under {root}; `namegen train{key}` makes one")
        return
    rows: Sequence[Summary | Group]
    if config.over is None:
        ordered = best_first(found) if config.sort == "loss" else found
        rows = [summarise(folder) for folder in ordered]
    else:
        rows = groups_of(found, config.over, by_loss=config.sort == "loss")
    if config.format == "json":
        for row in rows:
            print(json.dumps(asdict(row), ensure_ascii=False))
    elif config.format == "csv":
        print(_as_csv(rows, config.over), end="")
    elif rows:
        print(table(rows, _has_edited_code(rows)))


def _as_csv(rows: Sequence[Summary | Group], over: str | None) -> str:
    """After the usual columns, one for each setting that differs."""
    runs = [Path(row.run if isinstance(row, Summary) else row.runs[0]) for row in rows]
    differing = {key: values for key, values in differing_settings(runs).items() if key != over}
    lines = [[spec.name for spec in fields(Summary if over is None else Group)] + list(differing)]
    for index, row in enumerate(rows):
        usual = [" ".join(v) if isinstance(v, list) else v for v in vars(row).values()]
        lines.append(usual + [values[index] for values in differing.values()])
    return csv_text(lines)


def groups_of(found: list[Path], key: str, by_loss: bool) -> list[Group]:
    typed = {key_of(override) for run in found for override in summarise(run).overrides}
    if key not in typed and not any(key in folders.saved_settings(run) for run in found):
        with about(key, "over"):
            check_key(key, COMMANDS["train"])
    groups = grouped([run for run in found if folders.state_of(run) == folders.FINISHED], key)
    if left_out := len(found) - sum(map(len, groups)):
        notice(f"left out, as unfinished or as repeats of a newer run: {left_out} of {len(found)}")
    return [
        Group.of([summarise(run) for run in group], key)
        for group in (best_groups_first(groups) if by_loss else groups)
    ]


def table(entries: Sequence[Summary | Group], shows_code: bool = False) -> str:
    cells = [_cells(entry, shows_code) for entry in entries]
    rows = [list(cells[0]), *([printable(text) for text in row.values()] for row in cells)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    if any(row[0].endswith("*") for row in rows):
        lines.append("* the training loss, as there is no held-out one")
    return "\n".join(lines)


def _has_edited_code(entries: Sequence[Summary | Group]) -> bool:
    """Whether runs of one kind of model differ in its code."""
    codes: dict[object, set[str | None]] = defaultdict(set)
    for entry in entries:
        settings = folders.saved_settings(
            Path(entry.run if isinstance(entry, Summary) else entry.runs[0])
        )
        kind = tuple(
            settings.get(key)
            for key in ("model.name", "model._target_", "position.name", "model.reader_blocks")
        )
        codes[str(kind)] |= {entry.code} - {None}
    return any(len(own) > 1 for own in codes.values())


def _cells(entry: Summary | Group, shows_code: bool) -> dict[str, str]:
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
    if shows_code:
        cells["code"] = entry.code or "-"
    config = [f"--config {entry.config}"] if entry.config else []
    return cells | {"overrides": " ".join(config + overrides)}
