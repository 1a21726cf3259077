"""What a label in a style stands for: a part, a style file, a bundled style or a list."""

import contextlib
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from namegen.bundled import STYLE_FILES
from namegen.errors import NamegenError, listing
from namegen.files import user_path
from namegen.naming.base.pretrained import Base
from namegen.naming.styles import stock
from namegen.naming.styles.blends import find_label, read_blend
from namegen.naming.styles.search import unknown_style
from namegen.naming.styles.style import WHOLE_LIST, Style
from namegen.naming.styles.style_file import is_style_file, read_style

Shares = dict[str, float]


@dataclass(frozen=True)
class Place:
    """A part of a style or, with no name, the style itself."""

    root: Style
    name: str | None
    label: str  # For messages.

    @property
    def style(self) -> Style:
        if self.name is None:
            return self.root
        return self.root.parts.get(self.name) or Style(self.root.examples, line=self.root.line)


class Labels:
    """For one request, so that each file is read once."""

    def __init__(self, base: Callable[[], Base], notify: Callable[[str], None]) -> None:
        self._load_base, self._notify = base, notify
        self._files: dict[str, Style] = {}

    def shares(self, text: str, root: Style) -> Shares:
        """The labels of a blend, each with its share."""
        parts = [*root.parts, WHOLE_LIST] if root.examples else [*root.parts]
        labels = [*parts, *all_ids(self._load_base()), *stock.word_list_ids()]

        def known(label: str) -> str | None:
            if not is_style_file(label):
                return find_label(label, labels)
            # A comma may be part of a file's name, or stand before one in a blend.
            is_blend = "," in label and not os.path.exists(_path(label, root))
            return None if is_blend else label.strip()

        def advice(label: str) -> str:
            if root.path and "/" not in label:
                choices = listing(parts) or "the id of a style"
                return f'"{label:.40}" is no part; add it under parts, or use {choices}'
            return unknown_style(label)

        return read_blend(text, known, advice)

    def place(self, label: str, root: Style) -> Place | None:
        """None for a list. In a bundled file, its own id is the list of that name."""
        if label in root.parts or label == WHOLE_LIST:
            return Place(root, label, label)
        if is_style_file(label):
            if (key := os.path.realpath(path := _path(label, root))) not in self._files:
                self._files[key] = read_style(path, self._notify)
            return Place(self._files[key], None, label)
        bundled, name = stock.style_paths().get(label, (None, None))
        is_list = label in self._load_base().categories or label in stock.real_list_ids()
        if not bundled or (is_list and root.path == bundled):
            return None
        return Place(stock.bundled_style(bundled), name, label)


def all_ids(base: Base) -> list[str]:
    """Including those that `namegen styles` does not list."""
    return list(dict.fromkeys([*base.categories, *stock.style_paths(), *stock.real_list_ids()]))


def _path(label: str, root: Style) -> Path:
    if "\0" in label:
        raise NamegenError("a path cannot hold a null character; check it")
    return (root.path.parent if root.path else Path()) / user_path(label.strip())


def is_bundled(root: Style) -> bool:
    return root.path is not None and root.path.parent.parent == STYLE_FILES


class _Placed(NamegenError):
    """Its message already names the file and the line."""


@contextlib.contextmanager
def at_line(root: Style, line: int) -> Iterator[None]:
    """Put a user's style file and the line in front of any error."""
    try:
        yield
    except NamegenError as error:
        if isinstance(error, _Placed) or not root.path or is_bundled(root):
            raise
        raise _Placed(error.message.after(f"{root.path}: line {line}: ")) from None
