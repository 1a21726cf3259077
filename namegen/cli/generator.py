"""Opening the model that `sample` and `score` work with."""

from pathlib import Path

from namegen import runs
from namegen.bundled import BASE_MODEL
from namegen.cli.output import notice
from namegen.config.commands import ModelChoice
from namegen.files import shell_command, user_path
from namegen.sampling.generator import NameGenerator
from namegen.sampling.template import only_styles


def open_generator(
    choice: ModelChoice, style: str | None, template: str | None = None
) -> NameGenerator:
    if choice.checkpoint is not None:
        generator = NameGenerator.load(choice.checkpoint, choice.device)
        _warn_if_unfinished(user_path(choice.checkpoint), generator)
        return generator
    found = [] if style else runs.newest_first()
    if style or (template and (not found or only_styles(template))):
        return NameGenerator.load(BASE_MODEL, choice.device)
    folder, why = runs.default_run(found)
    notice(why)
    generator = NameGenerator.load(folder, choice.device)
    _warn_if_unfinished(folder, generator)
    return generator


def _warn_if_unfinished(path: Path, generator: NameGenerator) -> None:
    if not generator.steps:
        notice(f"{path}: has not trained at all, so its names will be noise")
    if path.is_dir() and (path / runs.LAST).exists() and runs.state_of(path) != runs.FINISHED:
        resume = shell_command("namegen", "train", f"resume={path}")
        notice(
            f"{path}: is not finished, and this is its model of step {generator.steps:,}; "
            f"if it is not running, continue with: {resume}"
        )
