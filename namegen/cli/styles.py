"""`namegen styles`."""

import json
import sys

from namegen.cli.output import notice
from namegen.config.commands import StylesConfig
from namegen.errors import NamegenError, listing
from namegen.files import shell_command
from namegen.naming.styles.search import (
    NOTHING_FITS,
    Found,
    lacking_in,
    none_of,
    search_styles,
)


def run(config: StylesConfig) -> None:
    found = search_styles(config.search or "")
    if not found:
        lacking = lacking_in(config.search or "")
        cause = none_of(lacking) if lacking else f"search={config.search}: no style has that"
        raise NamegenError(f"{cause}; {NOTHING_FITS}")
    if found[0].lacking:
        notice(f"{none_of(found[0].lacking)}; these are the nearest styles")
    if unused := [word for word in found[0].dropped if word not in found[0].lacking]:
        notice(f"not used for {found[0].id}: {listing(unused)}")
    width = max(len(style.id) for style in found[:100])
    for style in found:
        examples = ", ".join(style.examples)
        keys = " ".join(_keys(style))  # The examples were drawn without these settings.
        to_add = f" (add {keys})" if keys else ""
        if config.format == "json":
            print(json.dumps(style.as_json(), ensure_ascii=False))
        elif config.format == "table" or sys.stdout.isatty():
            print(f"{style.id:<{width}}  {style.title}: {examples}{to_add}")
        else:  # Scripts count on two columns.
            print(f"{style.id}\t{examples}")
    if first := _keys(found[0]):
        notice(f"try: {shell_command('namegen', 'sample', f'style={found[0].id}', *first)}")


def _keys(style: Found) -> list[str]:
    """The settings that the search has left over."""
    return [f"{key}={vars(style)[key]}" for key in ("about", "born") if vars(style)[key]]
