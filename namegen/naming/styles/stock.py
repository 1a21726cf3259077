"""The bundled styles: the catalogue, style files, word lists and real names."""

import functools
import io
import json
import re
import zipfile
from dataclasses import dataclass
from pathlib import Path

from namegen.bundled import CATALOGUE, REAL_NAMES, STYLE_FILES, WORD_LISTS
from namegen.naming.grammar.slots import Words
from namegen.naming.styles.style import Style
from namegen.naming.styles.style_file import read_style
from namegen.naming.words.forms import forms

SEXES = ("female", "male")


@functools.cache
def style_paths() -> dict[str, tuple[Path, str | None]]:
    """By id, the file and the part of it. A people's file has a part for each sex."""
    found: dict[str, tuple[Path, str | None]] = {}
    for path in sorted(STYLE_FILES.glob("*/*.yaml")):
        kind, people = path.parent.name, path.stem.removesuffix("-latin")
        found[f"{kind}/{path.stem}"] = path, None
        text = path.read_text("utf-8") if kind == "person" else ""  # Parsing them all takes long.
        for sex in (sex for sex in SEXES if f"\n  {sex}:" in text):
            found[f"{kind}/{people}-{sex}{path.stem.removeprefix(people)}"] = path, sex
    return found


@functools.cache
def bundled_style(path: Path) -> Style:
    return read_style(path, lambda text: None, "utf-8")


@functools.cache
def word_list_ids() -> list[str]:
    return sorted(f"words/{path.stem}" for path in WORD_LISTS.glob("*.txt"))


@functools.cache
def word_list(label: str) -> Words:
    text = (WORD_LISTS / f"{label.partition('/')[2]}.txt").read_text("utf-8")
    words = [word.strip() for word in re.split("[,\n]", re.sub("#.*", "", text)) if word.strip()]
    takes = kinds_by_list().get(label.partition("/")[2], ())
    return Words(words, may_lose_capital=True, takes=takes)


@functools.cache
def kinds_by_list() -> dict[str, tuple[str, ...]]:
    """By a word list's name, the kinds of a subject's words that it takes."""
    takes = forms()["takes"].items()
    return {name: tuple(kinds.split()) for kinds, names in takes for name in names.split()}


@functools.cache
def _real_archive() -> zipfile.ZipFile:
    """It is held in memory, as forked processes would share an open file's position."""
    return zipfile.ZipFile(io.BytesIO(REAL_NAMES.read_bytes()))


@functools.cache
def real_files() -> list[str]:
    """The names of the files in the archive of real names."""
    return _real_archive().namelist()


@functools.lru_cache(128)
def real_lines(file: str) -> list[str]:
    """The lines of one file in that archive; none if it has no such file."""
    return _real_archive().read(file).decode().splitlines() if file in real_files() else []


@functools.cache
def real_list_ids() -> list[str]:
    return [name.removesuffix(".txt") for name in real_files() if name.endswith(".txt")]


def real_names(label: str) -> list[str]:
    return real_lines(f"{label}.txt")


@functools.cache
def real_texts() -> dict[str, str]:
    """All the lists at once, one name a line."""
    return {label: _real_archive().read(f"{label}.txt").decode() for label in real_list_ids()}


@dataclass(frozen=True)
class Listing:
    id: str  # kind/variety
    keywords: list[str]  # What else people might call it.
    examples: list[str]  # Names that it gave.
    title: str
    has_words: bool = False  # Whether `about` applies to it.
    has_years: bool = False  # Whether `born` does.
    names_people: bool = False  # Or any other beings.


@functools.cache
def all_styles() -> list[Listing]:
    return [Listing(**entry) for entry in json.loads(CATALOGUE.read_bytes())]


def has_years(label: str) -> bool:
    return any(style.id == label and style.has_years for style in all_styles())
