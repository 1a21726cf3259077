"""`namegen score`."""

import sys

from namegen.cli.generator import open_generator
from namegen.cli.output import json_line, notice
from namegen.config.commands import ScoreConfig
from namegen.errors import NamegenError
from namegen.lists.reader import lines_of, read_lines
from namegen.sampling.scoring import in_order


def run(config: ScoreConfig) -> None:
    names = _candidates(config)
    generator = open_generator(config, config.style)
    scored = generator.assess(names, config.category, config.ngram_weight, config.style)
    scored = in_order(scored, config.sort)

    unscored = [entry for entry in scored if entry.logprob is None]
    for entry in scored:
        if config.format == "json":
            print(json_line(entry))
        elif entry.logprob is not None:
            percentile = f"\t{entry.percentile}" * (config.sort == "percentile")
            print(f"{entry.name}\t{entry.logprob:.4f}{percentile}")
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
