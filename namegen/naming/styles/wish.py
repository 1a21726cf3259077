"""What someone means by a line of text: a search with settings in it, or names of their own."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from namegen.data.english import FILLER, lexicon
from namegen.lists.typed_names import typed_names
from namegen.naming.styles.cutting import cut
from namegen.naming.styles.keywords import OF_PEOPLE, SEXES, words_of
from namegen.naming.styles.query import AFTER_THE_KIND
from namegen.naming.styles.search import Found, lacking_in, none_of, search_styles
from namegen.naming.styles.wished_settings import settings_in

OFFERED, MOST_BLENDED, LONGEST_SEARCH = 8, 4, 200
_YEARS = re.compile(r"(\d{4}) ?(?:-|–|to|and) ?(\d{4})")
# "Names that have Japanese sounds" and "a mix of Welsh and Zulu" ask for invented given names.
_A_MIX = re.compile(
    r"(?i)\b(?:(?:an? )?(?:mix(?:ture)?|blend|cross|fusion) (?:of|between)|sounds?|sounding|"
    r"flavou?r(?:s|ed)?|inspired)\b"
)
_THAT_HAVE = re.compile(r"(?i)^(?:\w+ )?names (?:that|which|with) (?:have |are |mix |blend )?")
_AND = re.compile(r"\s*(?:,? (?:and|or|&|\+) |[,/])\s*", re.I)
_LIKE = re.compile(r"(?i:[\w' ]*\b(?:like|such as|similar to):?) [^\Wa-z].*(?:,| and | or )")
_IS_A_LIST = re.compile(r"[,;，、،•\n]|^\(?1[.)] .* \(?2[.)] | (and|&) .* (and|&) ")


class Names(NamedTuple):
    names: list[str]
    settings: dict[str, str]
    dropped: list[str]


@dataclass(frozen=True)
class Search:
    settings: dict[str, str] = field(default_factory=dict)  # Keys of `sample`, as text.
    styles: list[Found] = field(default_factory=list)  # The best first.
    blend: list[Found] = field(default_factory=list)  # What to use: one style, or several at once.
    words: int = 0  # How many words were searched for, after the settings were taken out.
    unusable: list[str] = field(default_factory=list)  # Phrases that were dropped whole.
    lacking: str = ""  # Says so, if it names a people that no style of the kind has.

    @property
    def dropped(self) -> list[str]:
        words = (word for style in self.blend for word in style.dropped)
        return list(dict.fromkeys([*self.unusable, *words]))


def as_a_search(text: str) -> Search:
    wished = settings_in(text[:LONGEST_SEARCH])
    rest, settings = _THAT_HAVE.sub("", wished.rest), wished.settings
    is_by_sound, rest = bool(_A_MIX.search(rest)), " ".join(_A_MIX.sub(" ", rest).split())
    styles = search_styles(rest, or_all=False)[:OFFERED]
    blend = _blended(rest) if styles and _left_over(styles[0]) else []
    if not blend or sum(len(style.dropped) for style in blend) >= _left_over(styles[0]):
        blend = styles[:1]
    if is_by_sound and blend and all(style.id.startswith(OF_PEOPLE) for style in blend):
        settings.setdefault("real", "false")
        if blend[1:] and any(style.id.startswith("person/") for style in blend):
            given = _blended(f"{rest} first")
            blend = given if given and not any(style.dropped for style in given) else blend
    if any(style.born for style in blend) and (years := _YEARS.search(rest)):
        settings["born"] = f"{years[1]}-{years[2]}"
    lacking = [people for style in blend for people in style.lacking] if blend else lacking_in(rest)
    words = len([word for word in words_of(rest) if word not in FILLER])
    return Search(
        settings, styles, blend, words, wished.dropped, none_of(lacking) if lacking else ""
    )


def as_names(text: str) -> Names:
    """Without commas, three words or more are separate names, unless one is a title or particle."""
    if _LIKE.match(text):  # A sentence around the names may have settings too.
        wished = settings_in(text)
        return Names(typed_names(wished.rest.rstrip(", ")), wished.settings, wished.dropped)
    names = typed_names(text)
    words = names[0].split() if len(names) == 1 else []
    is_one_name = len(words) < 3 or "".join(cut(names[0]).texts).strip()  # As Sir Tom of Ely is.
    return Names(names if is_one_name else words, {}, [])


def is_a_search(text: str, search: Search) -> bool:
    """Names have capitals and commas, but so do "Old Norse Names" and "elf, female"."""
    if len(text) > LONGEST_SEARCH or _LIKE.match(text):
        return False
    is_a_list = bool(_IS_A_LIST.search(text))
    has_constraints = search.settings.keys() - {"num", "real"}
    if has_constraints or re.search(r"(?i)\b(names?|ideas|generator)\b", text):
        return True
    if is_a_list:
        has_subjects = any(style.about for style in search.blend)
        if not text.islower() and (has_subjects or (search.blend[1:] and as_names(text).names[2:])):
            return False
        return bool(search.blend) and all(map(_is_exact, search.blend))
    words = text.split()
    if len(words) < 2 or not all(word[0].isupper() for word in words):
        return bool(search.blend) or len(words) < 3 or not lexicon().keys().isdisjoint(words)
    most_dropped = search.words / 2 if text.endswith("s") else (search.words - 1) / 2
    is_as_typed = bool(search.blend) and all(style.is_as_typed for style in search.blend)
    return is_as_typed and len(search.dropped) <= most_dropped


def _is_exact(style: Found) -> bool:
    return style.is_as_typed and SEXES.issuperset(style.dropped)


def _left_over(style: Found) -> int:
    return len(style.dropped) + (len(style.about.split(",")) if style.about else 0)


def _blended(text: str) -> list[Found]:
    """Several styles for "dwarves and taverns", or for "Finnish and Japanese places"."""
    kinds, *after = re.split(
        rf"(?i)\b({'|'.join(AFTER_THE_KIND - {'in', 'from', 'of'})})\b", text, maxsplit=1
    )
    pieces = list(filter(None, _AND.split(kinds.strip())))
    are_sexes = {piece.lower() in SEXES for piece in pieces}  # "orc, male" is one kind.
    if not 1 < len(pieces) <= MOST_BLENDED or len(are_sexes) > 1:
        return []
    tail, head = pieces[-1].partition(" ")[2], pieces[0].rpartition(" ")[0]
    found = {}
    for piece in pieces:  # It may share the last piece's noun, or the first one's adjective.
        tries = [f"{piece} {tail}", f"{head} {piece}", piece]
        best = [s for one in tries for s in search_styles(" ".join([one, *after]), False)[:1]]
        style = min(best, key=_left_over, default=None)
        if not style or not style.is_as_typed or (style.about and not after):
            return []
        found[style.id] = style
    return list(found.values()) if len(found) > 1 else []
