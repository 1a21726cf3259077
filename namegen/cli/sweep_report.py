"""The tables that end a sweep, on standard error."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from namegen.cli.output import notice
from namegen.cli.runs import groups_of, table
from namegen.files import shell_command
from namegen.runs import folders
from namegen.runs.best import best_first, best_job, by_list, grouped
from namegen.runs.comparison import DIVERGED, Summary, summarise
from namegen.runs.origin import Origin
from namegen.targets import targets_in, trust_for

FAILED = "failed"


class JobNote(NamedTuple):
    """What a job notes of itself."""

    folder: str
    overrides: list[str]
    error: str = ""


def report_sweep(notes: list[JobNote], folder: Path, origin: Origin) -> None:
    runs, failed = [], []
    for note in notes:
        run = folders.folder_of(note.folder)
        # A job that was refused its folder leaves another sweep's run there.
        is_ours = (Origin.load(run) or origin).sweep == origin.sweep
        if is_ours and (run / folders.LAST).exists():
            runs.append(run)
        elif note.error:
            data = dict(override.partition("=")[::2] for override in note.overrides).get(
                "data.path"
            )
            failed.append(Summary(str(run), FAILED, note.overrides, origin.config, data))
    lists = by_list(runs)
    if lists[1:]:
        notice("\nthe jobs held out different names, so they are ranked only against their like")
    errors = {folders.folder_of(note.folder) for note in notes if note.error}
    for index, jobs in enumerate(lists or [[]]):
        rows = [_row(run, run in errors) for run in best_first(jobs)]
        _report_jobs(rows + (failed if index >= len(lists) - 1 else []), folder)
        _report_best(jobs)


def _row(run: Path, has_failed: bool) -> Summary:
    summary = summarise(run)
    return replace(summary, state=FAILED) if has_failed and summary.state != DIVERGED else summary


def _report_jobs(rows: list[Summary], folder: Path) -> None:
    paths = [Path(row.run).resolve() for row in rows]
    if rows and all(path.is_relative_to(folder.resolve()) for path in paths):
        short = [
            replace(row, run=str(path.relative_to(folder.resolve())))
            for row, path in zip(rows, paths, strict=True)
        ]
        notice(f"\nthe jobs in {folder}, best first:\n{table(short)}")
    elif rows:
        notice(f"\nthe jobs, best first:\n{table(rows)}")


def _report_best(jobs: list[Path]) -> None:
    finished = [run for run in best_first(jobs) if folders.state_of(run) == folders.FINISHED]
    if len(grouped(finished, "seed")) < len(finished):
        settings = table(groups_of(finished, "seed", by_loss=True))
        notice(f"\nthe settings, by their mean ± standard deviation over seeds:\n{settings}")
    if best := best_job(jobs):
        trust = trust_for(targets_in(folders.saved_settings(best)))
        notice(f"\nthe best: {shell_command('namegen', 'sample', f'checkpoint={best}', *trust)}")
