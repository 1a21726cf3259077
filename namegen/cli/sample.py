"""`namegen sample`."""

import sys

from tqdm import tqdm

from namegen.cli.generator import open_generator, options_of
from namegen.cli.output import json_line, notice
from namegen.config.commands import SampleConfig

BAR_FROM = 10_000  # Fewer names than this arrive before a bar would be of use.


def run(config: SampleConfig) -> None:
    options = options_of(config)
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
