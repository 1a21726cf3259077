"""`namegen styles`."""

import json
import sys

from namegen.cli.output import notice
from namegen.config.commands import StylesConfig
from namegen.errors import NamegenError
from namegen.files import shell_command
from namegen.naming.styles.search import NOTHING_FITS, Found, search_styles


def run(config: StylesConfig) -> None:
    found = search_styles(config.search or "")
    if not found:
        raise NamegenError(f"search={config.search}: no style has that; {NOTHING_FITS}")
    width = max(len(style.id) for style in found[:100])
    for style in found:
        examples = ", ".join(style.examples)
        about = "".join(f", with {key}" for key in _keys(style))
        if config.format == "json":
            print(json.dumps(style.as_json(), ensure_ascii=False))
        elif config.format == "table" or sys.stdout.isatty():
            print(f"{style.id:<{width}}  {style.title}{about}: {examples}")
        else:  # Scripts count on two columns.
            print(f"{style.id}\t{examples}")
    if keys := _keys(found[0]):
        notice(f"try: {shell_command('namegen', 'sample', f'style={found[0].id}', *keys)}")


def _keys(style: Found) -> list[str]:
    """The settings that the search has left over."""
    return [f"{key}={vars(style)[key]}" for key in ("about", "born") if vars(style)[key]]
