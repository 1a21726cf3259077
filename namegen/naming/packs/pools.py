"""Packs of finished names, by style: JSON, CSV, and dice tables in Markdown."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence

from namegen.files import csv_text
from namegen.naming.scoring.scores import ScoredName
from namegen.naming.styles.style import Style

Pools = Mapping[str, Sequence[ScoredName]]
DICE = (4, 6, 8, 10, 12, 20, 100, 1000, 10_000)


def as_json(pools: Pools) -> str:
    """Each name is a string or, in a pack that has meanings, an object."""
    keys = _extras(pools.values())
    plain = {
        label: [
            {key: value for key in ["name", *keys] if (value := getattr(entry, key))}
            if keys
            else entry.name
            for entry in entries
        ]
        for label, entries in pools.items()
    }
    return json.dumps(plain, ensure_ascii=False, indent=1) + "\n"


def as_csv(pools: Pools) -> str:
    keys = _extras(pools.values())
    rows = (
        [entry.name, label, *(getattr(entry, key) for key in keys)]
        for label, entries in pools.items()
        for entry in entries
    )
    return csv_text([["name", "category", *keys], *rows])


def as_markdown(pools: Pools) -> str:
    return "\n".join(_dice_table(label, entries) for label, entries in pools.items() if entries)


def gazetteer(tables: str, worlds: Sequence[Style]) -> str:
    """Dice tables, under the worlds' titles and followed by their roots."""
    for world in worlds:
        title = "Roots" if len(worlds) == 1 else f"Roots: {world.title}"
        rows = sorted((root, meaning) for meaning, root in world.roots.items())
        tables += "\n" + _table(title, ["Root", "Meaning"], rows)
    return f"# {_escaped('; '.join(world.title for world in worlds))}\n\n{tables}"


def _extras(pools: Iterable[Sequence[ScoredName]]) -> list[str]:
    """What some of the names have besides their text."""
    entries = [entry for pool in pools for entry in pool]
    return [key for key in ("meaning", "demonym") if any(getattr(e, key) for e in entries)]


def _dice_table(label: str, entries: Sequence[ScoredName]) -> str:
    """For the smallest die that shares its faces evenly, or failing that nearly so."""
    size, keys = len(entries), ["name", *_extras([entries])]
    large_enough = [die for die in DICE if die >= size] or [size]
    even = [die for die in large_enough if die % size == 0 and die <= 10 * size]
    die, rows = (even or large_enough)[0], []
    for row, entry in enumerate(entries):
        first, last = row * die // size + 1, (row + 1) * die // size
        faces = str(first) if first == last else f"{first}–{last}"
        rows.append([faces, *(getattr(entry, key) or "" for key in keys)])
    return _table(label, [f"d{die}", *map(str.title, keys)], rows)


def _table(title: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    first, *rest = (f"| {' | '.join(map(_escaped, row))} |\n" for row in [headings, *rows])
    return f"## {_escaped(title)}\n\n{first}{'|---' * len(headings)}|\n{''.join(rest)}"


def _escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|&~#$])", r"\\\1", text)
