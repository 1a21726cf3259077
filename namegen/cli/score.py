"""`namegen score`."""

import contextlib
import re
import sys
from collections.abc import Callable, Iterable
from functools import partial

from namegen.cli.opening import examples_of, open_generator
from namegen.cli.output import json_line, notice
from namegen.config.commands import ScoreConfig
from namegen.errors import NamegenError, about
from namegen.files import user_path
from namegen.lists.data_config import DataConfig, FormatConfig
from namegen.lists.reader import lines_of, read_names
from namegen.lists.unpacking import decode, read_lists
from namegen.naming.scoring.scores import ScoredName, in_order
from namegen.options import SampleOptions

Assess = Callable[[Iterable[str]], list[ScoredName]]
_STRUCTURE = ',;:|"[]{}#*'


def run(config: ScoreConfig) -> None:
    if (config.name is None) == (config.input is None):
        raise NamegenError("give either name=NAME or input=FILE (input=- reads standard input)")
    examples = _examples(config)
    generator = open_generator(config, SampleOptions(style=config.style, examples=examples))
    assess = partial(
        generator.assess,
        category=config.category,
        ngram_weight=config.ngram_weight,
        style=config.style,
        examples=examples,
    )
    names = [config.name] if config.name is not None else _candidates(config, assess)
    scored = in_order(assess(names, on_notice=notice), config.sort)

    unscored = [entry for entry in scored if entry.logprob is None]
    for entry in scored:
        if config.format == "json":
            print(json_line(entry))
        elif entry.logprob is not None:
            percentile = f"\t{entry.percentile}" if config.sort == "percentile" else ""
            print(f"{entry.name}\t{entry.logprob:.4f}{percentile}")
        elif len(scored) > 1:
            notice(f"{entry.name}: no score, as {entry.reason}")
    if len(unscored) == len(scored):
        raise NamegenError(
            f"{scored[0].name}: no score, as {scored[0].reason}; respell it, or use another model"
        )


def _examples(config: ScoreConfig) -> list[str] | None:
    """The `data` keys are for `input`, and for the examples too if those cannot do without."""
    if config.input is not None:
        with contextlib.suppress(NamegenError):
            return examples_of(config.examples, FormatConfig())
    return examples_of(config.examples, config.data)


def _candidates(config: ScoreConfig, assess: Assess) -> list[str]:
    """Lines that the model can spell are names as they stand. Else the reader takes the file."""
    assert config.input is not None
    path = user_path(config.input)
    with about(path):
        stdin = config.input == "-"
        files = [("-", sys.stdin.buffer.read())] if stdin else read_lists(path, lambda _: None)
    content = files[0][1] if len(files) == 1 else None
    if content is not None and config.data == FormatConfig(encoding=config.data.encoding):
        notices: list[str] = []
        with contextlib.suppress(NamegenError):
            lines = lines_of(decode(content, config.data.encoding, notices.append)[0])
            if not re.search(rb"\S\t+\S", content) and _are_names(lines, assess):
                for text in notices:
                    notice(f"{path.name}: {text}")
                return lines
    settings = DataConfig(**vars(config.data), path=str(path), lowercase=False)
    found = read_names(settings, content=content if not path.is_file() else None)
    for text in found.notices():
        notice(text)
    return found.names


def _are_names(lines: list[str], assess: Assess) -> bool:
    """Not if they have bullets, a header, or marks that the model lacks, as a table or JSON has."""
    marks = {c for line in lines for c in line if not c.isalpha()} & set(_STRUCTURE)
    spelled = all(entry.logprob is not None for entry in assess(marks))
    bullets = any(line[0] in "-*•" and line[1:2] == " " for line in lines)
    headed = len(lines) > 1 and lines[0].casefold() in ("name", "names")
    return bool(lines) and not bullets and not headed and spelled
