"""`namegen score`."""

import math
import sys

from namegen.cli.commands import ScoreConfig
from namegen.cli.generator import open_generator
from namegen.cli.output import json_line, notice
from namegen.data.reader import lines_of, read_lines
from namegen.errors import NamegenError


def run(config: ScoreConfig) -> None:
    names = _candidates(config)
    scored = open_generator(config).assess(names, config.category, config.ngram_weight)
    if config.sort == "likelihood":
        scored.sort(key=lambda entry: math.inf if entry.logprob is None else -entry.logprob)
    elif config.sort == "alphabetical":
        scored.sort(key=lambda entry: entry.name.casefold())

    unscored = [entry for entry in scored if entry.logprob is None]
    for entry in scored:
        if config.format == "json":
            print(json_line(entry))
        elif entry.logprob is not None:
            print(f"{entry.name}\t{entry.logprob:.4f}")
        elif len(scored) > 1:
            notice(f"{entry.name}: no score, as {entry.reason}")
    if len(unscored) == len(scored):
        raise NamegenError(
            f"{scored[0].name}: no score, as {scored[0].reason}; respell it, or use another model"
        )


def _candidates(config: ScoreConfig) -> list[str]:
    if config.name is not None and config.input is None:
        return [config.name]
    if config.input is None or config.name is not None:
        raise NamegenError("give either name=NAME or input=FILE (input=- reads standard input)")
    names = lines_of(sys.stdin.buffer.read()) if config.input == "-" else read_lines(config.input)
    if not names:
        raise NamegenError(f"input={config.input} is empty; give one name a line")
    return names
