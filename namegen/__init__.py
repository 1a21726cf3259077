"""Give it a list of names and it learns to invent more like them."""

from typing import TYPE_CHECKING, Any

from namegen.api import train
from namegen.errors import Cancelled, NamegenError, TooFewNames, quietly

if TYPE_CHECKING:
    from namegen.model.ladder import CharModel
    from namegen.sampling.config import SampleOptions
    from namegen.sampling.generator import NameGenerator, ScoredName

__all__ = [
    "Cancelled",
    "CharModel",
    "NameGenerator",
    "NamegenError",
    "SampleOptions",
    "ScoredName",
    "TooFewNames",
    "train",
]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `--help` and `inspect` start without torch.
    if name in __all__:
        with quietly():  # Importing torch adds warning filters.
            from namegen.model import ladder
            from namegen.sampling import generator

        return getattr(ladder if name == "CharModel" else generator, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
