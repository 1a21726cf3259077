"""`namegen inspect name=`: what a model expects after each letter of a name."""

import itertools

from namegen.cli.opening import open_generator
from namegen.cli.output import notice, printable
from namegen.cli.output_file import write_output
from namegen.config.commands import InspectConfig, ModelChoice
from namegen.errors import NamegenError, listing
from namegen.files import user_path
from namegen.lists.data_config import DataConfig
from namegen.options import SampleOptions

SHOWN = 5


def show(config: InspectConfig) -> None:
    assert config.name is not None
    if config.data != DataConfig() or config.examples or config.names or config.format != "text":
        raise NamegenError("name= looks inside a checkpoint; leave out the keys for a list")
    options = SampleOptions(category=config.category)
    generator = open_generator(ModelChoice(checkpoint=config.checkpoint), options)
    for warning in generator.warnings:
        notice(warning)

    rows, start, all_odds = [("after", "next", "likeliest")], "", []
    for letter, probability in generator.letters(config.name, config.category):
        all_odds.append(generator.next_letters(start, config.category))
        odds = itertools.islice(all_odds[-1].items(), SHOWN)
        likeliest = "  ".join(_with_odds(*pair) for pair in odds)
        rows.append((printable(start) or "(start)", _with_odds(letter, probability), likeliest))
        start += letter

    if config.output is not None:
        from namegen.model import pictures  # matplotlib is slow to import.

        file = user_path(config.output)
        if (form := file.suffix.lower().lstrip(".")) not in pictures.FORMATS:
            endings = listing(f".{ending}" for ending in pictures.FORMATS)
            raise NamegenError(f"output={file}: a figure's name must end in one of {endings}")
        view = generator.view(config.category)
        write_output(config.output, pictures.figure_file(view, start, all_odds, form))
    width = max(len(after) for after, _, _ in rows)
    for after, actual, likeliest in rows:
        print(f"{after:<{width}}  {actual:<10}  |  {likeliest}")


def _with_odds(letter: str, probability: float) -> str:
    label = {"": "end", " ": "␣"}.get(letter, printable(letter))
    return f"{label:>3} {probability:6.1%}"
