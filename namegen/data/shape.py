"""What a list's names look like from outside, in any script: alphabet, lengths, words and marks."""

import heapq
import itertools
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from namegen.data.capitals import Capitals, ordinary_capitals
from namegen.data.spelling import Casing, main_script
from namegen.data.split import name_hash

MOST_STUDIED = 10_000  # A longer list is studied through a sample of about this size.
MOST_EXAMPLES = 300
ODD_SHARE = 0.02  # So many of a list's names may be oddities that new names should not follow.
SHORT_WORD = 2
TRIPLED = re.compile(r"(.)\1\1")
WORD_BREAK = re.compile(r"[ \-–/]")


@dataclass(frozen=True)
class Shape:
    size: int
    casing: Casing
    alphabet: str
    longest: int
    lengths: list[int]  # The shortest usual length, the median and the longest usual one.
    outlines: list[str]  # The usual ones; see `outline`.
    tripled: str  # The characters that stand three times running.
    short_words: list[str]  # In names of several words: de, la, st.
    never_last: list[str]  # Words that recur, but always with more to follow: upon, saint.
    capitals: Capitals
    examples: list[str] = field(default_factory=list)  # Real names, held-out ones first.
    script: str = ""  # That of most of its letters, if it is known.

    @classmethod
    def of(
        cls, typed: Mapping[str, str], casing: Casing, repeats: int = 1, literal: bool = False
    ) -> "Shape":
        """From each name and how it was typed. Odd capitals are kept if seen `repeats` times.

        Names that are all in capitals, or have none, get ordinary ones unless it is `literal`.
        """
        names = sorted(typed)
        some = names[:: 1 + len(names) // MOST_STUDIED]
        lengths = sorted(map(len, some))
        odd = int(ODD_SHARE / 2 * len(some))
        phrases = [words for name in some if len(words := WORD_BREAK.split(name)) > 1]
        uses = Counter(word for words in phrases for word in words)
        last = {WORD_BREAK.split(name)[-1] for name in some}
        capitals = Capitals.of({name: typed[name] for name in _telling(typed, some)}, repeats)
        if literal and (text := "".join(typed.values())) in (text.lower(), text.upper()):
            capitals = Capitals(throughout="upper" if text.isupper() else "lower")
        return cls(
            size=len(names),
            casing=casing,
            alphabet="".join(sorted(set("".join(names)))),
            longest=max(map(len, names)),
            lengths=[lengths[odd], lengths[len(some) // 2], lengths[-1 - odd]],
            outlines=_usual([outline(name) for name in some]),
            tripled="".join(sorted(set(TRIPLED.findall("\n".join(names))))),
            short_words=sorted(word for word in uses if len(word) <= SHORT_WORD),
            never_last=sorted(w for w, n in uses.most_common(30) if n > 2 and w not in last),
            capitals=capitals,
            examples=heapq.nsmallest(MOST_EXAMPLES, names, key=name_hash),
            script=main_script(some),
        )

    @classmethod
    def blend(cls, shapes: Sequence["Shape"]) -> "Shape":
        """What any of them allows. The first decides on capitals where they differ."""
        if len(shapes) == 1:
            return shapes[0]

        def union(key: str) -> list[str]:
            return sorted({item for shape in shapes for item in getattr(shape, key)})

        def rules(key: str) -> dict[str, Any]:
            return {k: v for s in reversed(shapes) for k, v in getattr(s.capitals, key).items()}

        shortest, medians, longest = zip(*(shape.lengths for shape in shapes), strict=True)
        return cls(
            size=sum(shape.size for shape in shapes),
            casing=shapes[0].casing,
            alphabet="".join(union("alphabet")),
            longest=max(shape.longest for shape in shapes),
            lengths=[min(shortest), medians[0], max(longest)],
            outlines=union("outlines"),
            tripled="".join(union("tripled")),
            short_words=union("short_words"),
            never_last=union("never_last"),
            capitals=Capitals(
                rules("words"), rules("prefixes"), rules("places"), shapes[0].capitals.throughout
            ),
            examples=union("examples"),
            script=shapes[0].script,
        )

    def capitalise(self, name: str) -> str:
        capitals = self.capitals
        if capitals.throughout:
            return "".join(map(self.casing.upper, name)) if capitals.throughout == "upper" else name
        if not capitals.places:
            return ordinary_capitals(name, self.casing)
        special = "^" + name in capitals.words or name.startswith(tuple(capitals.prefixes))
        if name.isalpha() and capitals.places.get("^") and not special:  # A short cut.
            return self.casing.upper(name[0]) + name[1:]
        return capitals.apply(name, self.casing)

    def to_plain(self) -> dict[str, Any]:
        return asdict(self) | {"casing": self.casing.value}

    @classmethod
    def from_plain(cls, plain: dict[str, Any]) -> "Shape":
        casing, capitals = Casing(plain["casing"]), Capitals(**plain["capitals"])
        return replace(cls(**plain), casing=casing, capitals=capitals)


def outline(name: str) -> str:
    """Runs of letters as "a" and of digits as "0": "St. Mary's (2nd)" is "a. a'a (0a)"."""
    if name.isalpha():
        return "a"
    kinds = (
        {"L": "a", "M": "a", "C": "a", "N": "0"}.get(unicodedata.category(c)[0], c) for c in name
    )
    return "".join(kind if kind in "a0" else "".join(run) for kind, run in itertools.groupby(kinds))


def _usual(items: list[str]) -> list[str]:
    """The commonest, without a tail of rare ones that is small enough to be oddities."""
    counts = Counter(items)
    rarest = 1
    while sum(count for count in counts.values() if count <= rarest) <= ODD_SHARE * len(items):
        rarest += 1
    return sorted(item for item, count in counts.items() if count >= rarest)


def _telling(typed: Mapping[str, str], some: list[str]) -> list[str]:
    """All names, unless there are so many that a sample must do."""
    return sorted(typed) if len(typed) < 5 * MOST_STUDIED else some
