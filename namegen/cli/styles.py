"""`namegen styles`."""

import json
from dataclasses import asdict

from namegen.config.commands import StylesConfig
from namegen.errors import NamegenError, listing
from namegen.styles.catalogue import nearest_styles, search_styles


def run(config: StylesConfig) -> None:
    found = search_styles(config.search or "")
    if not found:
        nearest = listing(nearest_styles(config.search or ""))
        advice = f"the nearest are {nearest}" if nearest else "leave it out to see them all"
        raise NamegenError(f"search={config.search}: no style has that; {advice}")
    for style in found:
        if config.format == "json":
            print(json.dumps(asdict(style), ensure_ascii=False))
        else:
            print(f"{style.id}\t{', '.join(style.examples)}")
