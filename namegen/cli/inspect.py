"""`namegen inspect`."""

import statistics
from collections import Counter

from namegen.cli.output import notice, print_facts
from namegen.config.commands import InspectConfig
from namegen.errors import listing
from namegen.lists.config import MIN_NAMES
from namegen.lists.names import NameList, examples_of
from namegen.lists.reader import read_names

RARE = 2  # A character that occurs no more often than this is often a typing slip.


def run(config: InspectConfig) -> None:
    if config.checkpoint is not None:
        from namegen.cli.inspect_checkpoint import describe  # Only this needs torch.

        return describe(config)
    found = read_names(config.data)
    if config.names:
        for line in found.notices():
            notice(line)
        print("\n".join(found.names))
        return
    print_facts(_facts(found))
    for line in found.report.notices():
        notice(line)
    if len(found.names) < MIN_NAMES:
        notice(f"training needs at least {MIN_NAMES} distinct names; examples= and best need three")


def _facts(found: NameList) -> dict[str, str]:
    names, report = found.names, found.report
    lengths = list(map(len, names))
    characters = Counter("".join(names))
    rare = [f'"{c}" ({count})' for c, count in reversed(characters.most_common()) if count <= RARE]
    categories = Counter(found.sizes)
    return {
        "path": str(found.path),
        "format": "folder; " * found.path.is_dir() + "; ".join(sorted(report.formats)),
        "encoding": listing(sorted(report.encodings)),
        "column": listing(sorted(report.columns)),
        "rows": report.summary(),
        "names": f"{len(names):,} distinct",
        "lengths": f"{min(lengths)} to {max(lengths)}, median {statistics.median(lengths):g}",
        "characters": f"{len(characters):,}",
        "rare characters": listing(rare, 12) or "none",
        "categories": listing(f"{label} ({count:,})" for label, count in categories.most_common()),
        "examples": listing(examples_of(names, 8)),
    }
