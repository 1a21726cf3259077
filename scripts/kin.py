"""Write `data/words/kin.tsv.gz`: for each common English word, the word lists that it is like.

Our own words are like the lists that they are in. Others are placed by WordNet, and SCOWL says
which of those are common. Debian has both, as `wordnet-base` and `scowl`.
"""

import argparse
import functools
import gzip
from collections import Counter, defaultdict
from pathlib import Path

from namegen.bundled import LEXICON
from namegen.naming.styles.stock import real_list_ids, real_names, word_list

CREATURE, PERSON, OBJECT = "beast,bird,fish,monster", "trade,folk", "thing,tool"
PLANT, NATURE, IDEA = "tree,flower", "weather,sky", "virtue,deed"
# Lists whose words can stand in for each other. A word in several belongs to the first.
DESCRIBING = (
    *("number", "ordinal", "colour", "mood", "doing", "state", "material", "quarter"),
    *("bold", "grim", "grand", "cosy", "slick"),
)
NAMING = (
    *(
        CREATURE,
        PERSON,
        "haven",
        "weapon",
        OBJECT,
        "flower",
        "tree",
        NATURE,
        "landform",
        "group",
        "building",
    ),
    *("virtue", "woe", "deed", "relic", "body", "food", "flavour", "gem", "element", "space"),
    *("tech", "lass", "forename"),
)
# What a noun is a kind of, nearest first; failing those, WordNet's file for it.
KINDS = {
    **{"mythical_being": CREATURE, "spiritual_being": CREATURE, "weapon": "weapon"},
    **{"structure": "building", "geological_formation": "landform", "body_of_water": "landform"},
    **{"atmospheric_phenomenon": NATURE, "celestial_body": NATURE, "bad_person": PERSON},
    **{"evil": "woe", "misfortune": "woe", "anger": "woe", "fear": "woe", "sadness": "woe"},
}
FILES = {
    **{5: CREATURE, 6: OBJECT, 8: "body", 13: "food", 14: "group", 15: "landform", 17: "landform"},
    **{18: PERSON, 19: NATURE, 20: PLANT, 21: OBJECT, 27: "element", 28: NATURE},
    **{4: "deed", 7: "virtue", 10: "deed", 11: "deed", 12: "virtue", 26: "virtue"},
}
ADJECTIVE, COMMON_SIZES = "grand,bold", (10, 20, 35, 40, 50)
WIDESPREAD = 5  # In so many lists of given names, John or Bill is a name before it is a word.


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._nouns = (folder / "data.noun").read_bytes()
        self.senses: dict[str, dict[str, tuple[int, int]]] = defaultdict(dict)
        for part in ("noun", "adj", "verb"):
            for line in (folder / f"index.{part}").read_text().splitlines():
                if not line.startswith(" "):
                    word, _, count, *rest = line.split()
                    # How many of its senses were met in text, and where the first is.
                    self.senses[word][part] = int(rest[-int(count) - 1]), int(rest[-int(count)])

    def naming(self, word: str) -> str:
        offset: int | None = self.senses[word]["noun"][1]
        file = int(self._fields(offset)[1])
        while offset is not None:
            fields = self._fields(offset)
            if fields[4].lower() in KINDS:
                return KINDS[fields[4].lower()]
            offset = int(fields[fields.index("@") + 1]) if "@" in fields else None
        return FILES.get(file, IDEA)

    def _fields(self, offset: int | None) -> list[str]:
        line = self._nouns[offset : self._nouns.index(b"|", offset)]
        return line.decode().split()


def of_wordnet(word: str, wordnet: WordNet) -> tuple[str, str]:
    senses = wordnet.senses.get(word, {})
    uses = {part: senses[part][0] if part in senses else -1 for part in ("noun", "adj", "verb")}
    naming = wordnet.naming(word) if "noun" in senses else ""
    if word.endswith("ing") and len(word) > 5 and uses["noun"] < 1:
        return "doing", naming
    if uses["adj"] >= max(uses["noun"], 0) or (
        word.endswith("ed") and not senses.keys() - {"verb"}
    ):
        return ADJECTIVE, naming
    return ("verb", "") if "verb" in senses and not naming else ("", naming)


@functools.cache
def ours(families: tuple[str, ...]) -> dict[str, str]:
    return {
        word.lower(): family
        for family in reversed(families)
        for name in family.split(",")
        for word in word_list(f"words/{name}").words
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordnet", type=Path, help="the folder with data.noun")
    parser.add_argument("scowl", type=Path, help="the folder with english-words.10")
    folders = parser.parse_args()
    wordnet, describing, naming = WordNet(folders.wordnet), ours(DESCRIBING), ours(NAMING)
    common = {
        word
        for size in COMMON_SIZES
        for spelling in ("english", "british", "american")
        for word in (folders.scowl / f"{spelling}-words.{size}").read_text("latin-1").split()
        if word.isascii()
        and word.isalpha()
        and len(word) > 1
        # A plural is found through its singular, and a rare word only if WordNet can place it.
        and (word in wordnet.senses or (not word.endswith("s") and size <= 35))
    }
    labels = [label for label in real_list_ids() if label.startswith("given/")]
    given = Counter(name for label in labels for name in real_names(label))
    rows = defaultdict(list)
    for word in sorted(common | {w for w in (*describing, *naming) if w.isalpha()}):
        guessed = of_wordnet(word, wordnet)
        guessed = ("", "forename") if given[word.title()] >= WIDESPREAD else guessed
        is_ours = word in naming and word not in describing
        kin = describing.get(word, "" if is_ours else guessed[0]), naming.get(word, guessed[1])
        rows[kin].append(word)
    lines = ["# From WordNet 3.0 (Princeton University) and SCOWL (Kevin Atkinson); see licences."]
    lines += ["\t".join([*kin, " ".join(words)]) for kin, words in sorted(rows.items())]
    LEXICON.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))
    print(f"{sum(map(len, rows.values())):,} words")


if __name__ == "__main__":
    main()
