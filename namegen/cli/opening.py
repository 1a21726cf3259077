"""Opening the model that `sample` and `score` work with."""

from dataclasses import fields
from pathlib import Path
from typing import Any

from namegen.bundled import BASE_FOLDER
from namegen.cli.output import notice
from namegen.config.commands import ModelChoice, TypedOptions
from namegen.files import shell_command, user_path
from namegen.lists.data_config import FormatConfig
from namegen.lists.typed_names import read_avoided, read_examples
from namegen.naming.generator import NameGenerator
from namegen.naming.requests import run_for
from namegen.naming.styles.style_file import is_style_file
from namegen.options import SampleOptions
from namegen.runs import folders


def open_generator(choice: ModelChoice, options: SampleOptions) -> NameGenerator:
    path = run_for(options, notice) if choice.checkpoint is None else choice.checkpoint
    generator = NameGenerator.load(path or BASE_FOLDER, choice.device)
    if path:
        _warn_if_unfinished(user_path(path), generator)
    return generator


def is_a_run(label: str) -> bool:
    """Where a style is expected, an existing path that is no style file is taken for a run."""
    return user_path(label).exists() and not is_style_file(label)


def options_of(config: TypedOptions) -> SampleOptions:
    """With the names that `examples` and `avoid` stand for, so that each file is read once."""
    keys: dict[str, Any] = {spec.name: getattr(config, spec.name) for spec in fields(SampleOptions)}
    avoid = None if config.avoid is None else read_avoided(config.avoid, notice, config.data)
    keys |= {"examples": examples_of(config.examples, config.data), "avoid": avoid}
    return SampleOptions(**keys)


def examples_of(typed: str | None, form: FormatConfig) -> list[str] | None:
    return None if typed is None else read_examples(typed, notice, form)


def _warn_if_unfinished(path: Path, generator: NameGenerator) -> None:
    if not generator.steps:
        notice(f"{path}: has not trained at all, so its names will be noise")
    if (
        path.is_dir()
        and (path / folders.LAST).exists()
        and folders.state_of(path) != folders.FINISHED
    ):
        resume = shell_command("namegen", "train", f"resume={path}")
        notice(
            f"{path}: is not finished, and this is its model of step {generator.steps:,}; "
            f"if it is not running, continue with: {resume}"
        )
