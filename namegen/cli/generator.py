"""Opening the model that `sample` and `score` work with."""

from namegen.cli.commands import ModelChoice
from namegen.cli.output import notice
from namegen.runs import newest_run
from namegen.sampling.generator import NameGenerator


def open_generator(choice: ModelChoice) -> NameGenerator:
    path = choice.checkpoint
    if path is None:
        path = str(newest_run())
        notice(f"using the newest run, {path}")
    return NameGenerator.load(path, choice.device)
