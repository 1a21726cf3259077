"""`namegen inspect`."""

import statistics
from collections import Counter
from dataclasses import fields

from namegen.cli.output import notice, print_facts
from namegen.cli.output_file import printing_to
from namegen.config.commands import InspectConfig
from namegen.errors import NamegenError, listing
from namegen.lists.data_config import MIN_NAMES, FormatConfig
from namegen.lists.names import NameList, examples_of
from namegen.lists.reader import read_names
from namegen.lists.typed_names import read_examples

RARE = 2  # A character that occurs no more often than this is often a typing slip.


def run(config: InspectConfig) -> None:
    is_of_a_list = config.checkpoint is None and config.examples is None
    if config.counts and not (config.names and is_of_a_list):
        raise NamegenError("counts=true is for a list's names; give data.path=FILE names=true too")
    if config.name is not None:
        from namegen.cli.inspect_name import show

        return show(config)
    if config.category is not None:
        raise NamegenError("category goes with name=; give a name too, or leave it out")
    if (config.output or "").lower().endswith((".png", ".svg", ".pdf")):
        raise NamegenError("a figure shows the model at work on a name; add one, as in name=zane")
    with printing_to(config.output):
        _describe(config)


def _describe(config: InspectConfig) -> None:
    if config.checkpoint is not None:
        from namegen.cli.inspect_checkpoint import describe  # Only this needs torch.

        return describe(config)
    if config.examples is not None:
        return _show_examples(config)
    if config.format == "yaml":
        raise NamegenError("format=yaml is for examples; give examples=A,B,C or examples=FILE")
    found = read_names(config.data)
    if config.names:
        for line in found.notices():
            notice(line)
        print("\n".join(_with_counts(found) if config.counts else found.names))
        return
    print_facts(_facts(found))
    for line in found.report.notices():
        notice(line)
    if len(found.names) < MIN_NAMES:
        notice(f"training needs at least {MIN_NAMES} distinct names; examples= and best need three")


def _with_counts(found: NameList) -> list[str]:
    """A name's count is the sum over its rows, and without a count column their number."""
    totals = dict.fromkeys(found.names, 0.0)
    for (name, _), count in found.counts.items():
        totals[name] += count
    return [f"{name}\t{total:.15g}" for name, total in totals.items()]


def _show_examples(config: InspectConfig) -> None:
    from namegen.naming.styles.induce import style_file_of  # Only this needs the word lists.

    form = FormatConfig(
        **{spec.name: vars(config.data)[spec.name] for spec in fields(FormatConfig)}
    )
    examples = read_examples(config.examples, notice, form)
    if config.names:
        return print("\n".join(examples))
    said, text = style_file_of(examples)
    if config.format == "text":
        return print_facts({"examples": listing(examples), "form": said.removeprefix("read as: ")})
    print(text, end="")


def _facts(found: NameList) -> dict[str, str]:
    names, report = found.names, found.report
    lengths = list(map(len, names))
    characters = Counter("".join(names))
    rare = [f'"{c}" ({count})' for c, count in reversed(characters.most_common()) if count <= RARE]
    categories = Counter(found.sizes)
    return {
        "path": str(found.path),
        "format": ("folder; " if found.path.is_dir() else "") + "; ".join(sorted(report.formats)),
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
