"""The options of `sample`."""

from dataclasses import dataclass, field, fields
from typing import Any

from namegen.errors import Message, NamegenError, hinted
from namegen.settings import MAX_SEED, check_settings, setting

SORTS = ("none", "likelihood", "percentile", "alphabetical")
BLOCKLIST = "a file of forbidden substrings, one a line"
SYLLABLES = "how many, such as 2 or 2-3"
EXAMPLES = "names to invent more like, with no training: A,B,C or a file"
STYLE = "a ready-made style, a style file, or a blend of them; see `namegen styles`"
AVOID = "names in use, which no new one may be or nearly be: a file, or A,B,C"
BORN = "the year of American or British given names: 1955 or 1950-1960"
CURATE = (
    "keep only the better draws. false leaves on novel, unique, the filter for rude words, your "
    "constraints and, for styles and fast or best runs, the list's longest length; unset: on for "
    "those, unless novel=false"
)
LARGEST_CAST = 5000
# The parts of a name are drawn with these as the whole name is.
_SHARED_WITH_SLOTS = (
    *("temperature", "top_k", "top_p", "ngram_weight", "method", "curate", "novel", "unique"),
    *("min_distance", "allow_rude", "blocklist", "capitalize", "ascii"),
)


def constraint(default: Any, doc: str, **bounds: Any) -> Any:
    """A setting that narrows which names qualify, and so can be the cause of too few."""
    return field(
        default=default, metadata=setting(default, doc, **bounds).metadata | {"narrows": 1}
    )


@dataclass
class SampleOptions:
    """The keyword arguments of `NameGenerator.sample`, and the keys of `namegen sample`."""

    num: int = setting(20, "how many names", least=1)
    seed: int | None = setting(None, "set it to get the same names again", least=0, most=MAX_SEED)
    temperature: float | None = setting(
        None, "lower is safer, higher is wilder, 0 is greedy; unset: curated, else 1", least=0
    )
    top_k: int = setting(0, "draw each character from the k likeliest; 0 is off", least=0)
    top_p: float = setting(1.0, "or from the likeliest that add up to this", above=0, most=1)
    prefix: str | None = constraint(None, "names start with this")
    suffix: str | None = constraint(None, "names end with this")
    contains: str | None = constraint(None, "names contain this")
    regex: str | None = constraint(None, "a pattern that the whole name matches")
    exclude: str | None = constraint(None, "a pattern that occurs nowhere in the name")
    blocklist: Any = constraint(None, BLOCKLIST)  # A path; from Python also a list of words.
    min_length: int | None = constraint(None, "fewest characters; unset: as the list has", least=0)
    max_length: int | None = constraint(None, "most characters; unset: as the list has", least=1)
    category: str | None = setting(
        None, "one of the model's, or a blend: elf:2,dwarf:1; unset: all"
    )
    novel: bool = setting(True, "leave out the names of the list it learned from")
    unique: bool = setting(True, "give no name twice")
    sort: str = setting("none", "the order of the names", choices=SORTS)
    capitalize: bool = setting(True, "give capitals to names that were learned in lower case")
    ngram_weight: float | None = setting(
        None, "the n-gram's share; 0: network alone; unset: as trained", least=0, most=1
    )
    method: str = setting(
        "auto", "rejection is exact, smc finds rare names", choices=("auto", "rejection", "smc")
    )
    style: str | None = setting(None, STYLE)
    curate: bool | None = setting(None, CURATE)
    min_distance: int | None = constraint(
        None, "edits from each name of the list; unset: by the list", least=0, most=1000
    )
    allow_rude: bool | None = setting(
        None, "let obscenities and slurs through; unset: only with novel=false unique=false"
    )
    like: str | None = constraint(None, "names echo this one, or one of A,B")
    syllables: Any = constraint(None, SYLLABLES)  # Text; from Python also a number.
    template: str | None = setting(None, "full names from categories or styles: {elf} of {town}")
    examples: Any = setting(None, EXAMPLES)  # Text or a path; from Python also a list.
    words: bool | None = setting(
        None, "real words from a list of English words; unset: if it is one, when curating"
    )
    real: bool | None = setting(None, "the style's own real names; unset: only for person/ styles")
    ascii: bool = setting(False, "write names in plain letters: Thordis for Þórdís")
    cast: bool = constraint(False, "names that a reader tells apart at a glance")
    avoid: Any = constraint(None, AVOID)  # Like `examples`.
    alliterate: bool = constraint(False, "the first and last main words start with one letter")
    about: str | None = setting(None, "a subject for names made of words: whaling,ice")
    born: Any = setting(None, BORN)  # Text; from Python also a number.
    part: str | None = setting(None, "one part of a style file, such as a world's river")
    famous: bool | None = setting(
        None, "let through well-known people and characters; unset: only from your own run"
    )

    def __post_init__(self) -> None:
        check_settings(self)
        if self.max_length is not None and (self.min_length or 0) > self.max_length:
            text = f"min_length={self.min_length} is above max_length={self.max_length}; change one"
            raise NamegenError(
                Message(text, f"{self.min_length} is above the most, {self.max_length}"),
                "min_length",
            )
        if self.cast and self.num > LARGEST_CAST:
            raise NamegenError(
                hinted(f"a cast has at most {LARGEST_CAST:,} names", "; lower num"), "num"
            )

    def constraints(self) -> list[str]:
        """The keys of those that are set."""
        keys = [spec.name for spec in fields(SampleOptions) if "narrows" in spec.metadata]
        return [
            key for key in keys if vars(self)[key] and (key, self.min_length) != ("min_length", 1)
        ]

    def shared_with_slots(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in _SHARED_WITH_SLOTS}

    def curates(self, by_default: bool) -> bool:
        return self.novel and by_default if self.curate is None else self.curate

    @property
    def lets_rude_through(self) -> bool:
        """`allow_rude` decides. If that is unset, only plain draws skip the filter."""
        are_plain_draws = not (self.novel or self.unique or self.curate)
        return are_plain_draws if self.allow_rude is None else self.allow_rude

    def wants_words(self, curates_by_default: bool = True) -> bool:
        return self.curates(curates_by_default) if self.words is None else self.words
