"""`namegen sample`."""

import sys

from tqdm import tqdm

from namegen.cli.commands import SampleConfig
from namegen.cli.generator import open_generator
from namegen.cli.output import json_line

BAR_FROM = 10_000  # Fewer names than this arrive before a bar would be of use.


def run(config: SampleConfig) -> None:
    generator = open_generator(config)
    batches = generator.stream(config)
    quiet = config.num < BAR_FROM or not sys.stderr.isatty()
    with tqdm(total=config.num, unit="name", unit_scale=True, leave=False, disable=quiet) as bar:
        for lines in batches:
            if config.format == "json":
                scored = generator.assess(lines, config.category, config.ngram_weight)
                lines = [json_line(entry) for entry in scored]
            bar.clear()
            sys.stdout.writelines(f"{line}\n" for line in lines)
            sys.stdout.flush()
            bar.update(len(lines))
