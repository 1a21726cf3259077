"""`namegen styles`."""

import json
import sys
from dataclasses import asdict

from namegen.config.commands import StylesConfig
from namegen.errors import NamegenError
from namegen.styles.catalogue import NOTHING_FITS, search_styles


def run(config: StylesConfig) -> None:
    found = search_styles(config.search or "")
    if not found:
        raise NamegenError(f"search={config.search}: no style has that; {NOTHING_FITS}")
    width = max(len(style.id) for style in found[:100])
    for style in found:
        examples = ", ".join(style.examples)
        if config.format == "json":
            print(json.dumps(asdict(style), ensure_ascii=False))
        elif config.format == "table" or sys.stdout.isatty():
            print(f"{style.id:<{width}}  {style.title}: {examples}")
        else:  # Scripts count on two columns.
            print(f"{style.id}\t{examples}")
