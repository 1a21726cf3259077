"""One call of `sample`: what was asked, whom to tell, and what to advise if it falls short."""

import functools
import os
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from namegen.errors import TooFewNames
from namegen.lists.names import texts
from namegen.lists.reader import read_lines
from namegen.sampling.config import SampleOptions

Notify = Callable[[str], None]
KNOWN, RUDE = "novel=false", "allow_rude=true"  # Causes for turning a name down, by their remedy.
_CONSTRAINTS = (
    *("regex", "suffix", "contains", "prefix", "exclude", "blocklist", "max_length"),
    *("syllables", "like", "min_distance"),
)


@dataclass(frozen=True)
class Request:
    options: SampleOptions
    blocked: list[str]  # The words of the blocklist.
    notify: Notify
    deadline: float  # By time.monotonic.
    # Names that met the constraints and still were not given, by cause.
    turned_down: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))

    @classmethod
    def of(cls, options: SampleOptions, notify: Notify, seconds: float) -> "Request":
        if isinstance(options.blocklist, str | os.PathLike):
            blocked = read_lines(options.blocklist, notify)
        else:
            blocked = [] if options.blocklist is None else texts("blocklist", options.blocklist)
        once = functools.cache(notify)
        return cls(options, blocked, once, time.monotonic() + seconds)

    def changed(self, **options: Any) -> "Request":
        return replace(self, options=replace(self.options, **options))

    def too_few(self, found: int, reason: str) -> TooFewNames:
        """It offers to let names through only where enough of them were seen to matter."""
        options = self.options
        loosen = [key for key in _CONSTRAINTS if getattr(options, key)]
        loosen += ["min_length"] if (options.min_length or 0) > 1 else []
        enough = min(options.num - found, found + 1)
        advice = {
            RUDE: len(self.turned_down[RUDE]) >= enough,
            "a higher temperature": options.temperature is not None and options.temperature < 1,
            "top_k=0": options.top_k > 0,
            "top_p=1": options.top_p < 1,
            "method=auto": options.method == "rejection",
            f"loosening {' or '.join(loosen)}": bool(loosen),
            KNOWN: len(self.turned_down[KNOWN]) >= enough,
            "unique=false": options.unique and found > 0,
        }
        remedies = ", ".join(remedy for remedy, applies in advice.items() if applies)
        message = f"found {found:,} of {options.num:,} names: {reason}; try "
        keys = *loosen, "top_k", "top_p", "method", "novel", "unique"
        return TooFewNames(message + (remedies or "training longer"), (), *keys)
