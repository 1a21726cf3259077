"""`namegen sample`."""

import sys

from namegen.cli.opening import open_generator, options_of
from namegen.cli.output import json_line, with_meanings
from namegen.cli.progress import notice_beside_a_bar as notice
from namegen.cli.progress import progress
from namegen.config.commands import SampleConfig
from namegen.errors import Message
from namegen.naming.generator import NameGenerator
from namegen.naming.styles import stock
from namegen.options import SampleOptions


def run(config: SampleConfig) -> None:
    options = options_of(config)
    generator = open_generator(config, options)
    if generator.is_a_run:
        _say_if_curated(generator, options)
    if config.format == "json":
        batches = (
            list(map(json_line, batch)) for batch in generator.stream_scored(options, notice)
        )
    elif sys.stdout.isatty():
        explained = generator.stream_explained(options, notice)
        batches = (list(map(with_meanings, batch)) for batch in explained)
    else:
        batches = (batch for batch in generator.stream(options, notice))
    with progress(config.num) as bar:
        for lines in batches:
            bar.clear()
            sys.stdout.writelines(f"{line}\n" for line in lines)
            sys.stdout.flush()
            bar.update(len(lines))
    if sys.stdout.isatty() and _could_be_real(generator, options):
        notice("these names are invented; real=true gives real ones")


def _could_be_real(generator: NameGenerator, options: SampleOptions) -> bool:
    if options.real is not None or options.style not in stock.real_list_ids():
        return False
    template, _ = max(generator.grammar(options).templates, key=lambda pair: pair[1])
    return not template.slots[0].is_real


def _say_if_curated(generator: NameGenerator, options: SampleOptions) -> None:
    """Unless the user asked for it, or another notice says that the names are not the model's."""
    if options.curate is not None or options.real or not options.curates(generator.curates):
        return
    if not any(Message.of(text).kind == "words" for text in generator.grammar(options).notices):
        notice("these names are curated, as the run's recipe asks; curate=false gives plain draws")
