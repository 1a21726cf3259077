"""`namegen sample`."""

import sys
from dataclasses import fields, replace
from typing import Any

from tqdm import tqdm

from namegen.cli.generator import examples_of, open_generator
from namegen.cli.output import json_line, notice
from namegen.config.commands import SampleConfig
from namegen.sampling.config import SampleOptions

BAR_FROM = 10_000  # Fewer names than this arrive before a bar would be of use.


def run(config: SampleConfig) -> None:
    keys: dict[str, Any] = {spec.name: getattr(config, spec.name) for spec in fields(SampleOptions)}
    options = replace(SampleOptions(**keys), examples=examples_of(config.examples, config.data))
    generator = open_generator(config, options)
    if config.format == "json":
        batches = (
            list(map(json_line, batch)) for batch in generator.stream_scored(options, notice)
        )
    else:
        batches = (batch for batch in generator.stream(options, notice))
    quiet = config.num < BAR_FROM or not sys.stderr.isatty()
    with tqdm(total=config.num, unit="name", unit_scale=True, leave=False, disable=quiet) as bar:
        for lines in batches:
            bar.clear()
            sys.stdout.writelines(f"{line}\n" for line in lines)
            sys.stdout.flush()
            bar.update(len(lines))
