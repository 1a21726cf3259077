"""One call of `sample`: its options, where its notices go, and when it has to stop."""

import functools
import math
import os
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from namegen.data.spelling import Casing, in_plain_letters, main_script, own_marks
from namegen.errors import Cancelled, Message, TooFewNames
from namegen.lists.names import texts
from namegen.lists.reader import read_lines
from namegen.lists.typed_names import read_avoided
from namegen.naming.constraints.avoid import NearNames
from namegen.options import SampleOptions

Notify = Callable[[str], None]
Rejected = Mapping[str, set[str]]  # Names that failed the final check, by the key of the rule.
PATIENCE, PATIENCE_PER_NAME = 6, 0.02  # Seconds for finding the parts of joined names.
ROUGH_SCRIPTS = ("ARABIC", "HEBREW", "THAI", "CJK", "HIRAGANA", "KATAKANA")


@dataclass(frozen=True)
class Request:
    options: SampleOptions
    notify: Notify = field(default=lambda text: None)
    blocked: tuple[str, ...] = ()  # The words of the blocklist.
    avoided: NearNames = field(default_factory=NearNames)
    is_for_a_slot: bool = False
    deadline: float = math.inf  # By time.monotonic.
    cancel: threading.Event | None = None
    gives_up_at: float = math.inf  # Unlike the deadline, this ends with the names so far.

    @classmethod
    def of(
        cls,
        options: SampleOptions,
        notify: Notify,
        seconds: float,
        cancel: threading.Event | None = None,
    ) -> "Request":
        """Reads the files that the options name. Each notice is passed on only once."""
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
        avoided = NearNames([] if options.avoid is None else read_avoided(options.avoid, once))
        deadline = time.monotonic() + seconds
        gives_up_at = time.monotonic() + PATIENCE + PATIENCE_PER_NAME * options.num
        return cls(options, once, tuple(blocked), avoided, False, deadline, cancel, gives_up_at)

    def changed(self, **options: Any) -> "Request":
        return replace(self, options=replace(self.options, **options))

    def for_slot(self, **constraints: Any) -> "Request":
        """A request for one part of a name, drawn in the same way but under its own constraints."""
        options = SampleOptions(**self.options.shared_with_slots() | constraints)
        return replace(self, options=options, avoided=NearNames(), is_for_a_slot=True)

    def in_marks_of(self, alphabet: str) -> "Request":
        """With typed apostrophes, quotes and dashes changed to those that the alphabet has."""
        marks, options = own_marks(alphabet), vars(self.options)
        in_patterns = {old: new for old, new in marks.items() if "-" not in (chr(old), new)}
        tables = dict.fromkeys(("prefix", "suffix", "contains", "like"), marks)
        tables |= dict.fromkeys(("regex", "exclude"), in_patterns)
        typed = {key: options[key].translate(tables[key]) for key in tables if options[key]}
        blocked = tuple(word.translate(marks) for word in self.blocked)
        return replace(self.changed(**typed), blocked=blocked)

    def casing_for(self, own: Casing) -> Casing:
        """ASCII has no Turkish dotless I."""
        return Casing.USUAL if self.options.ascii and own is not Casing.KEPT else own

    @property
    def has_taken_too_long(self) -> bool:
        """If so, names are joined from the parts that have been found."""
        return time.monotonic() > self.gives_up_at

    def stop_if_due(self) -> None:
        if time.monotonic() > self.deadline:
            raise Cancelled("the search for names has run out of time")
        if self.cancel and self.cancel.is_set():
            raise Cancelled("the search for names was cancelled")

    def warn_if_rough(self, letters: str) -> None:
        if self.options.ascii and main_script([letters]) in ROUGH_SCRIPTS:
            rest = "can only guess how this script is spoken; a style whose id ends in -latin has "
            rest += "real spellings"
            self.notify(Message(f"ascii=true {rest}", f"plain letters {rest}"))

    def too_few(
        self, found: int, reason: str, rejected: Rejected, otherwise: str, can_invent: bool
    ) -> TooFewNames:
        """It suggests switching a default rule off only if that rule rejected enough names."""
        options, constraints = self.options, self.options.constraints()
        enough = min(options.num - found, found + 1)
        advice = {
            "allow_rude=true": len(rejected.get("allow_rude", ())) >= enough,
            "a higher temperature": options.temperature is not None and options.temperature < 1,
            "top_k=0": options.top_k > 0,
            "top_p=1": options.top_p < 1,
            "method=auto": options.method == "rejection",
            f"loosening {' or '.join(constraints)}": bool(constraints),
            "real=false": bool(options.real) and can_invent and options.born is None,
            "novel=false": len(rejected.get("novel", ())) >= enough and not options.min_distance,
            "unique=false": options.unique and found > 0 and not options.cast,
        }
        offers = [offer for offer, applies in advice.items() if applies]
        text = f"found {found:,} of {options.num:,} names: {reason}; try "
        settings = dict(offer.split("=") for offer in offers if "=" in offer)
        plain = text.removesuffix("; try ")
        message = Message(text + (", ".join(offers) or otherwise), plain, "too few", **settings)
        return TooFewNames(message, (), *constraints, "top_k", "top_p", "method", "novel", "unique")
