"""Give it a list of names and it learns to invent more like them."""

import importlib
from typing import TYPE_CHECKING, Any

from namegen.api import sample, train
from namegen.errors import Cancelled, NamegenError, TooFewNames, quietly

if TYPE_CHECKING:
    from namegen.model.ladder import CharModel
    from namegen.naming.generator import NameGenerator
    from namegen.naming.scoring.scores import ScoredName
    from namegen.options import SampleOptions

__all__ = [
    "Cancelled",
    "CharModel",
    "NameGenerator",
    "NamegenError",
    "SampleOptions",
    "ScoredName",
    "TooFewNames",
    "sample",
    "train",
]
_MODULES = {
    "CharModel": "namegen.model.ladder",
    "NameGenerator": "namegen.naming.generator",
    "SampleOptions": "namegen.options",
    "ScoredName": "namegen.naming.scoring.scores",
}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `--help` starts without NumPy, and a style without torch.
    if name in _MODULES:
        with quietly():  # Importing torch adds warning filters.
            return getattr(importlib.import_module(_MODULES[name]), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
