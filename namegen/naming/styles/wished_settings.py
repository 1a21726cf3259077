"""Finding settings in a wish, such as "two dozen", "not starting with A" or "at least 8 letters".

A phrase is used whole or not at all. One that has a word which cannot be used is dropped and named.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from namegen.data.english import lexicon

_UNITS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
VALUES = {word: value for value, word in enumerate(_UNITS.split(), 1)}
VALUES |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
VALUES |= {"couple": 2, "single": 1}
TIMES = {"dozen": 12, "hundred": 100, "thousand": 1000}
MOST_SYLLABLES, LONGEST_PIECE = 9, 5
SOUNDS = {"vowel": "[aeiou]", "consonant": "[b-df-hj-np-tv-z]"}

_WORD = "|".join(sorted([*VALUES, *TIMES], key=len, reverse=True))
_NUMBER = rf"(?:half an? |an? )?(?:(?!(?:1[89]|20)\d\d)\d{{1,4}}|{_WORD})(?:[ -](?:{_WORD}))*"
_NOT = r"(?:not|never|no|none|nothing|without|avoid(?:ing)?|except|excluding|non|\w+n['’]?t)"
_LEAD = (
    r"(?:(?:and|but|that|which|who|all|with|are|is|have|has|having|do|does|must|should|be|of) )*"
    rf"(?P<negated>{_NOT}[ -](?:(?:ones?|names?|any|that|which|be|have|having) )*)?"
)
_NO_PIECE = r"(?!(?:and|or|but|for|in|with|that|of|not|please|from|start|begin|end|contain)\w*\b)"
_PIECE = r"""["'“‘]?-?[^\W\d_]+-?["'”’]?"""
_PIECES = (
    rf"(?:the letters? |letter |either |an? {_NO_PIECE}(?=[^\W\d_]|[\"'“‘]))?"
    rf"(?P<pieces>{_PIECE}(?:(?:, ?-?[^\W\d_]{{1,4}}-?)*(?:,? or |/){_PIECE})*)"
)
_BELOW, _ABOVE = "under|below|(?:less|fewer|shorter) than", "over|above|(?:more|longer) than"
_AT_MOST, _AT_LEAST = "at most|up to|max(?:imum)?(?: of)?", "at least|min(?:imum)?(?: of)?"
_AMOUNT = (
    rf"(?:(?P<before>{_BELOW}|{_ABOVE}|{_AT_MOST}|{_AT_LEAST}|exactly|just|only|between) )?"
    rf"(?P<number>{_NUMBER})(?:(?:-|–| to | or | and )(?P<upper>{_NUMBER}))?"
    r"(?P<after>\+| or (?:more|less|fewer))?[ -]UNIT(?: long)?"
    r"(?P<last> or (?:more|less|fewer|longer|shorter|under|over)| max(?:imum)?| at (?:most|least))?"
)
_IDLE_WORDS = "a few|several|ones|(?:of )?them|whose"
_ANY_NEGATION = (
    rf"(?:(?:anything |everything )?but not|anything but|other than|{_NOT})[ -](?!binary)[^,;]*"
)


@dataclass
class Wished:
    rest: str  # The text without the phrases that were used or dropped.
    settings: dict[str, str] = field(default_factory=dict)  # Keys of `sample`, as text.
    dropped: list[str] = field(default_factory=list)


Match = re.Match[str]
Reader = Callable[[Match], dict[str, str] | None]  # None if the phrase cannot be used.


def settings_in(text: str) -> Wished:
    text = re.sub(r"(?<=\d0)['’]s\b", "s", " ".join(text.split()).replace("w/o ", "without "))
    wished = Wished(text)
    for pattern, read in _PHRASES:
        while match := re.search(rf"(?<![\w-])(?:{pattern})(?![\w'’-])", wished.rest, re.I):
            _use(wished, read(match), match[0])
            wished.rest = f"{wished.rest[: match.start()]} ; {wished.rest[match.end() :]}"
    wished.rest = " ".join(re.sub(rf"(?i)(?<!\S);|\b(?:{_IDLE_WORDS})\b", " ", wished.rest).split())
    return wished


def _use(wished: Wished, settings: dict[str, str] | None, phrase: str) -> None:
    own = wished.settings
    if settings and "exclude" in settings.keys() & own.keys():
        own["exclude"] += f"|{settings['exclude']}"
    elif settings and own.keys().isdisjoint(settings):
        own |= settings
    else:
        wished.dropped.append(phrase.strip())


def _letters(key: str, frame: str) -> Reader:
    """`frame` is the pattern that finds a piece in that place, with {} for the piece."""

    def read(match: Match) -> dict[str, str] | None:
        pieces = [p for p in re.findall(r"[^\W\d_]+", match["pieces"]) if p.lower() != "or"]
        pieces = pieces or [match["pieces"].strip("-")]
        patterns = [SOUNDS.get(piece.lower().removesuffix("s"), piece.lower()) for piece in pieces]
        is_a_word = any(len(piece) > LONGEST_PIECE and piece in lexicon() for piece in patterns)
        if is_a_word and match["pieces"][0].islower():  # As in "ending in something soft".
            return None
        choice = f"({'|'.join(patterns)})" if patterns[1:] else patterns[0]
        if match["negated"]:
            return {"exclude": frame.format(choice)}
        if choice.isalpha():
            return {key: pieces[0]}
        return {"regex": f".*{frame.format(choice)}.*".replace(".*^", "").replace("$.*", "")}

    return read


def _bounds(match: Match) -> tuple[int | None, int | None] | None:
    """The least and the most."""
    number = value_of(match["number"])
    words = " ".join(filter(None, [match["before"], match["after"], match["last"]])).lower()
    if match["upper"]:
        return None if match["negated"] else (number, value_of(match["upper"]))
    if re.match(_BELOW, words):
        return (number, None) if match["negated"] else (None, number - 1)
    if re.match(_ABOVE, words):
        return (None, number) if match["negated"] else (number + 1, None)
    if match["negated"]:
        return None
    if re.search("most|up to|max|less|fewer|shorter|under", words):
        return None, number
    return (
        (number, None) if re.search(r"least|min|more|longer|over|\+", words) else (number, number)
    )


def _length(match: Match) -> dict[str, str] | None:
    bounds = zip(("min_length", "max_length"), _bounds(match) or (), strict=False)
    return {key: str(value) for key, value in bounds if value}


def _syllables(match: Match) -> dict[str, str] | None:
    if not (bounds := _bounds(match)):
        return None
    least, most = bounds[0] or 1, bounds[1] or MOST_SYLLABLES
    return {"syllables": str(least) if least == most else f"{least}-{most}"}


def _switch(key: str, value: str, if_negated: str | None) -> Reader:
    def read(match: Match) -> dict[str, str] | None:
        chosen = if_negated if match["negated"] else value
        return {key: chosen} if chosen else None

    return read


def value_of(number: str) -> int:
    """Of 12, twenty-five, two dozen or half a dozen."""
    total = 0
    for word in re.split("[ -]", number.lower()):
        if word in TIMES:
            total = max(total, 1) * TIMES[word]
        else:
            total += int(word) if word.isdigit() else VALUES.get(word, 0)
    return total // 2 if number.lower().startswith("half") else total


_PHRASES: list[tuple[str, Reader]] = [
    (_LEAD + _AMOUNT.replace("UNIT", "(?:letters?|characters? long|chars?)"), _length),
    (_LEAD + _AMOUNT.replace("UNIT", "syllables?"), _syllables),
    (rf"{_LEAD}(?:start|begin)(?:s|n?ing)? (?:with|in) {_PIECES}", _letters("prefix", "^{}")),
    (rf"{_LEAD}end(?:s|ing)? (?:with|in|on) {_PIECES}", _letters("suffix", "{}$")),
    (rf"{_LEAD}(?:contain(?:s|ing)?|includ(?:es?|ing)) {_PIECES}", _letters("contains", "{}")),
    (
        rf"{_LEAD}(?=the letters? |(?:an? )?[b-z](?: in| or |$|,)){_PIECES}(?: in (?:it|them))?",
        _letters("contains", "{}"),
    ),
    (rf"{_LEAD}alliterat\w+", _switch("alliterate", "true", None)),
    (rf"{_LEAD}(?:easy to tell apart|distinct)", _switch("cast", "true", None)),
    (rf"{_LEAD}(?:invented|made[ -]up|fictional|fake|imaginary)", _switch("real", "false", "true")),
    (rf"{_LEAD}(?:real(?! estate)|authentic|actual|genuine)", _switch("real", "true", "false")),
    (r"(?:born )?(?:before|after|since|until) (?:the )?\d{2,4}s?", lambda match: None),
    (_LEAD + _AMOUNT.replace("UNIT", "(?:words?|years?(?:[ -]olds?)?)"), lambda match: None),
    (rf"(?:{_BELOW}|{_ABOVE}|aged) {_NUMBER}", lambda match: None),
    (_ANY_NEGATION, lambda match: None),
    (
        rf"(?:top |at least )?(?P<number>{_NUMBER})(?: of)?",
        lambda match: {"num": str(value_of(match["number"]))},
    ),
]
