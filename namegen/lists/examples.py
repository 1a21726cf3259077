"""What `examples=` was given, as a list of names."""

import os
import re
from collections.abc import Callable

from namegen.data.spelling import tidy
from namegen.errors import NamegenError, about
from namegen.files import user_path
from namegen.lists.config import DataConfig, FormatConfig
from namegen.lists.names import texts
from namegen.lists.reader import read_names

_SEPARATOR = re.compile("[,;\n，、،]")
_LIKE_A_PATH = re.compile(r"[/\\]|\.[A-Za-z]\w{1,4}$")


def read_examples(
    given: object,
    notify: Callable[[str], None] = lambda text: None,
    form: FormatConfig | None = None,
) -> list[str]:
    """From a list, a file, or names with commas between them. An existing path wins."""
    if isinstance(given, os.PathLike) or (isinstance(given, str) and _is_path(given)):
        found = read_names(DataConfig(**vars(form or FormatConfig()), path=os.fspath(given)))
        for notice in found.notices():
            notify(notice)
        return list(dict.fromkeys(found.typed))
    names = split_examples(given) if isinstance(given, str) else _tidied(texts("examples", given))
    if not names:
        raise NamegenError(
            "examples has no names; give some, as in Ysmeri,Olvenna,Tessaly", "examples"
        )
    return names


def split_examples(text: str) -> list[str]:
    """Also from a list in brackets and quotes, as Hydra and Python write one."""
    names = _SEPARATOR.split(re.sub(r"(?s)^\s*\[(.*)\]\s*$", r"\1", text))
    return _tidied([re.sub(r"""^\s*(["'])(.*)\1\s*$""", r"\2", name) for name in names])


def _is_path(text: str) -> bool:
    if text and os.path.exists(user_path(text)):
        return True
    if _LIKE_A_PATH.search(text) and not _SEPARATOR.search(text):
        with about(text, "examples"):
            raise NamegenError(
                "no such file; check the path, or if it is a name, end it with a comma"
            )
    return False


def _tidied(names: list[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(tidy, names))))
