"""One call of `sample`: what was asked, whom to tell, and what to advise if it falls short."""

import functools
import os
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from namegen.data.spelling import Casing, in_plain_letters, main_script
from namegen.errors import Cancelled, TooFewNames
from namegen.lists.examples import read_avoided
from namegen.lists.names import texts
from namegen.lists.reader import read_lines
from namegen.sampling.cast import Twins
from namegen.sampling.config import SampleOptions

Notify = Callable[[str], None]
# What a name was made of, for scoring it: its template and parts, or None and its own spelling.
Origin = tuple[object, Sequence[str]]
KNOWN, RUDE = "novel=false", "allow_rude=true"  # Causes for turning a name down, by their remedy.
ROUGH_SCRIPTS = ("ARABIC", "HEBREW", "THAI", "CJK", "HIRAGANA", "KATAKANA")
_CONSTRAINTS = (
    *("regex", "suffix", "contains", "prefix", "exclude", "blocklist", "max_length"),
    *("syllables", "like", "min_distance", "avoid", "cast"),
)


@dataclass(frozen=True)
class Request:
    options: SampleOptions
    blocked: list[str]  # The words of the blocklist.
    notify: Notify
    deadline: float  # By time.monotonic.
    cancel: threading.Event | None
    avoided: Twins
    origins: dict[object, Origin] = field(default_factory=dict)
    # Names that met the constraints and still were not given, by cause.
    turned_down: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))

    @classmethod
    def of(
        cls,
        options: SampleOptions,
        notify: Notify,
        seconds: float,
        cancel: threading.Event | None = None,
    ) -> "Request":
        if isinstance(options.blocklist, str | os.PathLike):
            blocked = read_lines(options.blocklist, notify)
        else:
            blocked = [] if options.blocklist is None else texts("blocklist", options.blocklist)
        if options.ascii:
            typed = options.prefix, options.suffix, options.contains
            prefix, suffix, contains = (text and in_plain_letters(text) for text in typed)
            options = replace(options, prefix=prefix, suffix=suffix, contains=contains)
            blocked = list(map(in_plain_letters, blocked))
        once = functools.cache(notify)
        avoided = Twins([] if options.avoid is None else read_avoided(options.avoid, once))
        return cls(options, blocked, once, time.monotonic() + seconds, cancel, avoided)

    def stop_if_due(self) -> None:
        if time.monotonic() > self.deadline:
            raise Cancelled("the search for names has run out of time")
        if self.cancel and self.cancel.is_set():
            raise Cancelled("the search for names was cancelled")

    def warn_if_rough(self, letters: str) -> None:
        if self.options.ascii and main_script([letters]) in ROUGH_SCRIPTS:
            self.notify(
                "ascii=true can only guess how this script is spoken; a style whose id ends in "
                "-latin has real spellings"
            )

    def casing_for(self, own: Casing) -> Casing:
        """Plain letters have no Turkish I."""
        return Casing.USUAL if self.options.ascii and own is not Casing.KEPT else own

    def changed(self, **options: Any) -> "Request":
        return replace(self, options=replace(self.options, **options))

    def too_few(self, found: int, reason: str, remedy: str = "training longer") -> TooFewNames:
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
            "real=false": bool(options.real),
            KNOWN: len(self.turned_down[KNOWN]) >= enough,
            "unique=false": options.unique and found > 0 and not options.cast,
        }
        remedies = ", ".join(remedy for remedy, applies in advice.items() if applies)
        message = f"found {found:,} of {options.num:,} names: {reason}; try "
        keys = *loosen, "top_k", "top_p", "method", "novel", "unique"
        return TooFewNames(message + (remedies or remedy), (), *keys)
