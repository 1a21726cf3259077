"""The bundled real names as slots: how common each is, its plain letters, and its years."""

import functools
import re
from collections import defaultdict
from collections.abc import Callable

from namegen.errors import Message, NamegenError, about
from namegen.naming.grammar.slots import Words
from namegen.naming.styles import stock


@functools.cache
def decades_of(label: str) -> list[int]:
    """Those for which a list has a table of its own."""
    tables = (re.fullmatch(rf"{label}\.(\d+)", file) for file in stock.real_files())
    return [int(match[1]) for match in tables if match]


def keeps_real_names(label: str) -> bool:
    """Whether `real` applies to a style."""
    is_bundled = label in stock.real_list_ids() or label in stock.style_paths()
    return is_bundled and label.startswith(("given/", "surname/", "person/"))


def real_slot(label: str) -> Words:
    names = stock.real_names(label)
    weights, latin = stock.real_lines(f"{label}.weights"), stock.real_lines(f"{label}.latin")
    return Words(
        names,
        may_lose_capital=True,
        is_real=True,
        label=label,
        weights=dict(zip(names, map(float, weights), strict=False)),
        romanised=dict(zip(names, latin, strict=False)),
    )


def slot_born(label: str, born: object, notify: Callable[[str], None]) -> Words:
    """The names of those years. Each decade's table counts by how many of the years it has."""
    first, last = years_of(born)
    decades = decades_of(label)
    least, most = min(decades), max(decades) + 9
    if first < least or last > most:
        people = label.split("-")[-2].removeprefix("given/").title()
        text = f"{people} names go from {least} to the {max(decades)}s, so the nearest are used"
        notify(Message(text).after(f"born={born}: ", in_plain_too=False))
    first, last = (min(max(year, least), most) for year in (first, last))
    weights: dict[str, float] = defaultdict(float)
    for decade in decades:
        years = min(last, decade + 9) - max(first, decade) + 1
        if years > 0:
            for line in stock.real_lines(f"{label}.{decade}"):
                name, share = line.rsplit(" ", 1)
                weights[name] += years * float(share)
    return Words(list(weights), True, is_real=True, weights=dict(weights), is_dated=True)


def years_of(born: object) -> tuple[int, int]:
    """The first and the last year of 1955, 1950-1960 or 1950s."""
    match = re.fullmatch(r"(\d{4})(?:('?s)|\s*(?:[-–]|to)\s*(\d{4}))?", str(born).strip())
    if not match:
        with about(str(born), "born"):
            raise NamegenError("is no year; give one such as 1955, 1950s or 1950-1960")
    first, last = int(match[1]), int(match[3] or match[1])
    last += (99 if first % 100 == 0 and first < 1900 else 9) if match[2] else 0
    return min(first, last), max(first, last)
