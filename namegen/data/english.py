"""The English that names need: articles, plurals, demonyms, and a lexicon of common words."""

import functools
import gzip
import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from anyascii import anyascii

from namegen.bundled import LEXICON

SMALL_WORDS = frozenset(
    {"a", "an", "and", "at", "by", "for", "from", "in", "o", "of", "on", "or", "s", "the", "to"}
)
_NO_VOWEL_SOUND = re.compile("eu|ewe|onc?e(?![a-z])|u[bfkrstv][aeiou]|uni(?![mnd])")
_SILENT_H = re.compile("heir|honest|hono|hour")
# By a word's end, so that Fishwife and Werewolf follow Wife and Wolf.
_IRREGULAR = {
    **{"man": "men", "child": "children", "foot": "feet", "tooth": "teeth", "mouse": "mice"},
    **{"goose": "geese", "wife": "wives", "knife": "knives", "life": "lives", "leaf": "leaves"},
    **{"elf": "elves", "alf": "alves", "wolf": "wolves", "thief": "thieves", "loaf": "loaves"},
    **{"sheaf": "sheaves", "dwarf": "dwarves", "scarf": "scarves", "wharf": "wharves"},
    **{"hoof": "hooves", "staff": "staves", "hero": "heroes", "echo": "echoes", "ox": "oxen"},
    **{"potato": "potatoes", "tomato": "tomatoes", "volcano": "volcanoes", "person": "people"},
}
_UNCHANGED = (
    *("sheep", "deer", "fish", "salmon", "trout", "carp", "cod", "bream", "grouse", "moose"),
    *("swine", "bison", "elk", "mackerel", "haddock", "squid", "snipe", "folk", "craft"),
)
_REGULAR = re.compile(r"(hu|sha|talis|cai|ro|otto|ger)man|mongoose|\w+ox|(mas|dis)taff|w?helk")
# The end of a place's name, and what replaces it in the demonym. The first that fits is used.
_DEMONYMS = {
    "(?<=land)": "er",
    "(?<=stan)|(?<=[sc]h)|(?<=q)": "i",
    "(?<=[aeio]n)|(?<=am)": "ese",
    "(?<=...)(?:iya|(?<![aeiou])y|i?[aiou]s)": "ian",
    "[aáàâäãåā]+h?": "an",
    "(?<=[eiouykgxéèëíïóöúüøēīōū])": "an",
    "": "ian",
}
# Words of a search or a subject that say nothing of what is wanted.
FILLER = SMALL_WORDS | {
    *("name", "names", "named", "naming", "style", "styles", "generator", "idea", "ideas", "some"),
    *("i", "me", "my", "our", "need", "want", "give", "good", "cool", "nice", "best", "random"),
    *("new", "like", "with", "that", "sound", "sounds", "sounding", "list", "please", "letters"),
    *("about", "themed", "theme", "related", "things", "stuff", "very", "really", "is", "are"),
}


def with_article(word: str) -> str:
    """ "an Owl", but "a Unicorn"."""
    plain = anyascii(word).lower()
    vowel = plain.startswith(tuple("aeiou")) and not _NO_VOWEL_SOUND.match(plain)
    return f"{'an' if vowel or _SILENT_H.match(plain) else 'a'} {word}"


def plural(word: str) -> str:
    head, of, rest = word.partition(" of ")
    if of:
        return plural(head) + of + rest
    small = word.lower()
    if not _REGULAR.fullmatch(small.rpartition(" ")[2]):
        if small.endswith(_UNCHANGED):
            return word
        for one, many in _IRREGULAR.items():
            if small.endswith(one):
                return word[: len(word) - len(one) + 1] + many[1:]  # Its capital stays.
    if re.search("[^aeiou]y$", small):
        return word[:-1] + "ies"
    hisses = re.search("(s|x|z|sh|ch)$", small) and not small.endswith(("narch", "loch", "epoch"))
    return word + ("es" if hisses else "s")


def plural_possessive(word: str) -> str:
    """ "Millers'", but "Fishermen's"."""
    many = plural(word)
    return many + ("'" if many.endswith("s") else "'s")


def demonym(place: str) -> str:
    """Esmorian for Esmoria, Droggan for Drogga and Karanese for Karan."""
    ends = ((re.search(f"(?:{old})$", place, re.I), new) for old, new in _DEMONYMS.items())
    return next(place[: end.start()] + new for end, new in ends if end)


def before_ian(word: str) -> str:
    """Without the vowels at its end, if enough is left."""
    return re.sub("(?i)(?<=..[^aeiouy])[aeioy]+$|(?<=..)ia?$", "", word)


def singulars(word: str) -> list[str]:
    """Whatever might have this lower-case word for its plural."""
    guesses = [word[:-1], word[:-2], word[:-3] + "y"]
    guesses += [word[: -len(many)] + one for one, many in _IRREGULAR.items() if word.endswith(many)]
    return [guess for guess in guesses if guess and plural(guess) == word]


def content_words(name: str) -> list[str]:
    """In lower case, without those that only join the others."""
    return [word for word in re.findall(r"[^\W_]+", name.lower()) if word not in SMALL_WORDS]


class Kin(NamedTuple):
    """Names of word lists, with commas between: for the word before another, and otherwise."""

    describing: str
    naming: str


@functools.cache
def lexicon() -> dict[str, Kin]:
    lines = gzip.decompress(LEXICON.read_bytes()).decode().splitlines()
    found: dict[str, Kin] = {}
    for describing, naming, words in (line.split("\t") for line in lines if line[0] != "#"):
        found |= dict.fromkeys(words.split(), Kin(describing, naming))
    return found


def usual_kinds(words: Sequence[str]) -> set[str]:
    """The kinds that a tenth or more of these words have."""
    counts = Counter(kind for word in words for kind in lexicon().get(word.lower(), ()) if kind)
    return {kind for kind, count in counts.items() if 10 * count >= len(words)}
