"""What someone means by a line of text: a search with settings in it, or names of their own."""

import re
from dataclasses import dataclass, field

from namegen.data.english import lexicon
from namegen.lists.typed_names import typed_names
from namegen.naming.styles.cutting import cut
from namegen.naming.styles.search import AFTER_THE_KIND, SEXES, Found, search_styles

OFFERED, MOST_BLENDED, LONGEST_SEARCH = 8, 4, 200
_NUMBERS = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
]
_VALUES = {word: value for value, word in enumerate(_NUMBERS, 1)}
_VALUES |= {"dozen": 12, "thirty": 30, "forty": 40, "fifty": 50, "hundred": 100}
_NUMBER = rf"(\d{{1,3}}|1000|{'|'.join(_VALUES)})"
_LETTERS = r"(?:the letters? |an? (?=\S+))?[\"'“‘]?-?([^\W\d_]+)-?[\"'”’]?"
_THAT = "(?:(?:that|which|who) )?(?:all )?"
# A phrase, the setting that it stands for, and its value if that is not in the phrase.
_SETTINGS = [
    (rf"{_THAT}(?:start|begin)(?:s|n?ing)? with {_LETTERS}", "prefix", ""),
    (rf"{_THAT}end(?:s|ing)? (?:with|in) {_LETTERS}", "suffix", ""),
    (rf"{_THAT}contain(?:s|ing)? {_LETTERS}", "contains", ""),
    (rf"(?:with |of )?{_NUMBER}[ -]syllables?", "syllables", ""),
    (rf"(?:at most|up to|under|max|no more than) {_NUMBER} letters", "max_length", ""),
    (r"alliterat\w+", "alliterate", "true"),
    (r"invented|made[ -]up|fictional|fake|imaginary", "real", "false"),
    (r"real(?! estate)|authentic|actual|genuine", "real", "true"),
    (r"born", "", ""),  # The search takes the year.
    (rf"(?:an? )?{_NUMBER}(?![\w-])", "num", ""),
]
_YEARS = re.compile(r"(\d{4}) ?(?:-|–|to|and) ?(\d{4})")
_AND = re.compile(r"\s*(?:,? (?:and|or|&|\+) |[,/])\s*", re.I)
_IS_A_LIST = re.compile(r"[,;，、،•\n]|^\(?1[.)] .* \(?2[.)] | (and|&) .* (and|&) ")


@dataclass(frozen=True)
class Search:
    settings: dict[str, str] = field(default_factory=dict)  # Keys of `sample`, as text.
    styles: list[Found] = field(default_factory=list)  # The best first.
    blend: list[Found] = field(default_factory=list)  # What to use: one style, or several at once.
    words: int = 0  # How many words were searched for, after the settings were taken out.

    @property
    def dropped(self) -> list[str]:
        return list(dict.fromkeys(word for style in self.blend for word in style.dropped))


def as_a_search(text: str) -> Search:
    rest, settings = " ".join(text[:LONGEST_SEARCH].split()), {}
    for pattern, key, value in _SETTINGS:
        if match := re.search(rf"(?<![\w-])(?:{pattern})(?!\w)", rest, re.I):
            value = value or (match[1] if key else "")
            is_a_number = key in ("num", "syllables", "max_length")
            settings[key] = str(_VALUES.get(value.lower(), value)) if is_a_number else value
            rest = f"{rest[: match.start()]} {rest[match.end() :]}".strip()
    settings.pop("", None)
    styles = search_styles(rest, or_all=False)[:OFFERED]
    blend = _blended(rest) if styles and _left_over(styles[0]) else []
    if not blend or sum(len(style.dropped) for style in blend) >= _left_over(styles[0]):
        blend = styles[:1]
    if any(style.born for style in blend) and (years := _YEARS.search(rest)):
        settings["born"] = f"{years[1]}-{years[2]}"
    return Search(settings, styles, blend, len(re.findall(r"\w+", rest)))


def as_names(text: str) -> list[str]:
    """Without commas, three words or more are separate names, unless one is a title or particle."""
    names = typed_names(text)
    words = names[0].split() if len(names) == 1 else []
    is_one_name = len(words) < 3 or "".join(cut(names[0]).texts).strip()  # As Sir Tom of Ely is.
    return names if is_one_name else words


def is_a_search(text: str, search: Search) -> bool:
    """Names have capitals and commas, but so do "Old Norse Names" and "elf, female"."""
    if len(text) > LONGEST_SEARCH:
        return False
    is_a_list = bool(_IS_A_LIST.search(text))
    if re.search(r"(?i)\b(names?|ideas|generator)\b", text) or search.settings.keys() - {
        "num",
        "real",
    }:
        return True
    if is_a_list:
        has_subjects = any(style.about for style in search.blend)
        if not text.islower() and (has_subjects or (search.blend[1:] and as_names(text)[2:])):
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
