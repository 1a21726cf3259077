"""Cutting an example into the text that stays and the words that are to be replaced."""

import functools
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from namegen.data.english import SMALL_WORDS, lexicon, singulars
from namegen.naming.words.forms import forms

_TOKEN = re.compile(r"""([^\s,.:;!?&()"“”/+#–—]+)""")
_POSSESSIVE = re.compile(r"(.{2,})(['’]s)")
_PREFIXED = re.compile(r"([a-z]{1,4}[-'’])([^\W\d_a-z].+)")  # As in gur-Ulgoth or d'Arc.
_NICKNAME = re.compile(r"""(.+? ["“'‘])([^"“”]+?)(["”'’] .+)""")  # As in Tom "Two Cups" Hale.
_WORD_IN_A_CODE = re.compile(r"([^\W\d_][a-zß-ÿ]{2,})")


@dataclass(frozen=True)
class Cut:
    texts: tuple[str, ...]  # Before, between and after the words.
    words: tuple[str, ...]
    nickname: int | None = None  # The index of a word that stands in quotes.

    @functools.cached_property
    def small_words(self) -> list[list[str]]:
        """Those of each of `texts`."""
        return [re.findall(r"[^\W\d_]+|&", text) for text in self.texts]

    @functools.cached_property
    def skeleton(self) -> tuple[object, ...]:
        """Equal for examples of one form. It starts with the gist of each of `texts`."""
        marks = self.is_of_a_place, self.nickname, *map(is_code, self.words)
        return *map(_gist, self.small_words), *marks

    def __str__(self) -> str:
        return "".join(map("".join, zip(self.texts, [*self.words, ""], strict=True)))

    @property
    def is_of_a_place(self) -> bool:
        return not forms()["place_titles"].isdisjoint(self.small_words[0])

    @property
    def may_be_real(self) -> bool:
        """Whether it has the form of a real person's name."""
        gists = set(self.skeleton[: len(self.texts)])
        is_other = self.is_of_a_place or self.nickname is not None or re.search(r"\d", str(self))
        return gists <= {"", "particle"} and not is_other

    @property
    def is_a_peer(self) -> bool:
        return not forms()["peers"].isdisjoint(self.small_words[0])

    @functools.cached_property
    def sex(self) -> str:
        """ "female" or "male" if a title or a particle shows it."""
        own = {word for words in self.small_words for word in words}
        return next((sex for sex in ("female", "male") if own & forms()[sex]), "")


def cut(example: str) -> Cut:
    if not (match := _NICKNAME.fullmatch(example)):
        return _cut_into_words(example)
    start, nickname, end = match.groups()
    before, after = _cut_into_words(start[:-1]), _cut_into_words(end[1:])
    texts = *before.texts[:-1], before.texts[-1] + start[-1], end[0] + after.texts[0]
    words = *before.words, nickname, *after.words
    return Cut((*texts, *after.texts[1:]), words, len(before.words))


def _cut_into_words(example: str) -> Cut:
    pieces = _TOKEN.split(example)
    words = example.split("-")  # As in Sings-At-Dawn and Stow-on-the-Wold.
    if len(words) > 2 and (all(map(_is_a_word, words)) or SMALL_WORDS.intersection(words[1:-1])):
        pieces = re.split("([^-]+)", example)
    tokens, texts, words = pieces[1::2], [pieces[0]], []
    for place, (token, following) in enumerate(zip(tokens, pieces[2::2], strict=True)):
        if _stays(token, bool(words), "".join(tokens[place + 1 : place + 2])):
            texts[-1] += token + following
            continue
        before, after = "", ""
        if possessive := _POSSESSIVE.fullmatch(token):
            token, after = possessive.groups()
        if prefixed := _PREFIXED.fullmatch(token):
            before, token = prefixed.groups()
        own = list(filter(None, _WORD_IN_A_CODE.split(token))) if is_code(token) else [token]
        texts[-1] += before
        texts += [""] * (len(own) - 1) + [after + following]
        words += own
    return Cut(tuple(texts), tuple(words))


def is_code(word: str) -> bool:
    """It has a digit, or is a few capitals such as RX or IV."""
    return bool(
        re.search(r"\d", word) or re.fullmatch("[A-Z]{1,4}(-[A-Z]{1,4})*|[b-z]|-.*|.*-", word)
    )


def in_ordinary_capitals(example: str) -> str:
    """For an example that was typed all in capitals, or with none."""

    def word(match: re.Match[str]) -> str:
        small = match[0].lower()
        if re.search(r"\d", small) or re.fullmatch("[IVX]+|[B-DF-HJ-NP-TV-XZ]+", match[0]):
            return match[0]
        is_small = match.start() and (small in SMALL_WORDS or small in forms()["particles"])
        return small if is_small else small.capitalize()

    return _TOKEN.sub(word, example)


def _is_a_word(text: str) -> bool:
    small = text.lower()
    return small in SMALL_WORDS or not lexicon().keys().isdisjoint([small, *singulars(small)])


def _stays(token: str, has_a_word_before: bool, following: str) -> bool:
    known, small = forms(), token.lower()
    if has_a_word_before and token in known["labels"]:
        return True
    if not following or (has_a_word_before and is_code(token)):
        return False
    if has_a_word_before and small in known["prepositions"]:
        return True
    if token.islower():  # A short word that is not English must be a particle too.
        is_short = len(token) <= 3 and token.isalpha() and token not in lexicon()
        return is_short or token in SMALL_WORDS or token in known["particles"]
    titles = known["titles"] | known["place_titles"] | known["female"] | known["male"]
    is_before_a_name = following.lower() not in SMALL_WORDS
    is_of_somewhere = following == "of" and token not in known["place_titles"]
    is_a_title = token in titles and not has_a_word_before and (is_before_a_name or is_of_somewhere)
    return is_a_title or small in SMALL_WORDS or small in known["articles"]


def _gist(words: list[str]) -> str:
    """Titles do not count, one article is like another, and so is one particle."""
    gists = []
    for word in words:
        small = (
            "and"
            if word == "&"
            else "at"
            if word.lower() in forms()["prepositions"]
            else word.lower()
        )
        if small in forms()["articles"] and (word.istitle() or small in SMALL_WORDS):
            gists.append("the")
        elif small in SMALL_WORDS or word.islower():
            gists.append(small if small in SMALL_WORDS else "particle")
    return " ".join(dict.fromkeys(gists))


ROMAN = "II|III|IV|V|VI|VII|VIII|IX|X|XI|XII"
ORDINAL = "[2-9]?(1st|2nd|3rd|[4-9]th)|1[0-9]th"
_CLASSES = ("[A-Z]", "[a-z]", "[0-9]")


def patterns_of(codes: Sequence[str]) -> list[str | None]:
    """Each has its code's shape, and keeps any run that all codes of that shape share.

    None for a code that has nothing to vary.
    """
    for sign, pattern in (("[IVX]+", ROMAN), (r"\d+(st|nd|rd|th)", ORDINAL)):
        if all(re.fullmatch(sign, code) for code in codes):
            return [pattern] * len(codes)
    runs = [re.findall("[A-Z]+|[a-z]+|[0-9]+|.", code) for code in codes]
    alike = defaultdict(list)
    for own in runs:
        alike[tuple(map(_class_of, own))].append(own)
    patterns = []
    for own in runs:
        columns = zip(*alike[tuple(map(_class_of, own))], strict=True)
        pattern = "".join(map(_pattern_of, own, columns))
        patterns.append(None if pattern == "".join(map(_literal, own)) else pattern)
    return patterns


def _class_of(run: str) -> str:
    return next((kind for kind in _CLASSES if re.match(kind, run)), run)


def _pattern_of(run: str, column: Sequence[str]) -> str:
    kind, size = _class_of(run), len(run)
    if kind not in _CLASSES or (len(column) > 1 and len(set(column)) == 1):
        return _literal(run)
    start = "[1-9]" if kind == "[0-9]" and not any(own[0] == "0" for own in column) else ""
    size -= bool(start)
    return start + ("" if size == 0 else kind if size == 1 else f"{kind}{{{size}}}")


def _literal(run: str) -> str:
    return run if run == "-" else re.escape(run)
