"""Write the table that the base is trained on: a corpus, the invented lists, romanised names.

The corpus is a gzipped table with the columns `list` and `name`; docs/base.md lists its sources.
"""

import argparse
import gzip
import re
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path

from anyascii import anyascii

from namegen.data.spelling import main_script

INVENTED = Path(__file__).resolve().parents[2] / "data" / "invented"
# Whole lists that the base never sees. Settings are chosen on the second group alone.
BENCHMARK_LISTS = (
    *("given/hungarian-female", "given/bulgarian-male", "surname/croatian", "place/peru"),
    *("street/danish", "nature/mushroom-genera", "food/apple-cultivars", "space/minor-planets"),
    *("colour/paints", "word/italian"),
)
TUNING_LISTS = (
    *("given/walloon-male", "given/estonian-male", "surname/slovak", "place/wallonia"),
    *("place/tamil-nadu", "street/estonian", "nature/nematode-genera", "nature/shrubs"),
    "word/hungarian",
)
SCRIPTS = ("LATIN", "GREEK", "CYRILLIC", "ARABIC", "HEBREW", "KATAKANA", "HIRAGANA")
# Scripts that leave vowels unwritten are missing here, as Muhammad would come out as Mhmd.
ROMANISED = ("GREEK", "CYRILLIC", "ARMENIAN", "GEORGIAN", "HANGUL", "CJK")
GREEK_PAIRS = {"ου": "ou", "ού": "ou", "ευ": "ev", "εύ": "ev", "αυ": "av", "αύ": "av"}
RAREST_CHARACTER = 30  # Occurrences. A name with a rarer one is left out.
SHORTEST_LIST, LONGEST_NAME = 50, 40

Lists = dict[str, list[str]]


def read_table(path: Path) -> Lists:
    lists = defaultdict(list)
    with gzip.open(path, "rt", encoding="utf-8") as table:
        next(table)
        for line in table:
            label, name = line.rstrip("\n").split("\t")
            lists[label].append(name)
    return dict(lists)


def invented() -> Lists:
    return {
        f"fantasy/{file.stem}": file.read_text("utf-8").splitlines()
        for file in sorted(INVENTED.glob("*.txt"))
    }


def romanised(lists: Lists, respell: Callable[[str, str], str] = lambda _, name: name) -> Lists:
    """People's names from other scripts in Latin letters."""
    result = {}
    for label, names in lists.items():
        people = label.startswith(("given/", "surname/")) and "/world" not in label
        # The library reads Han characters as Mandarin, which is wrong for Japanese names.
        if people and main_script(names[:200]) in ROMANISED and "japanese" not in label:
            result[f"{label}-latin"] = list(
                dict.fromkeys(_in_latin(respell(label, n)) for n in names)
            )
    return result


def _in_latin(name: str) -> str:
    name = re.sub("|".join(GREEK_PAIRS), lambda pair: GREEK_PAIRS[pair[0]], name.lower())
    return re.sub("['`\"]", "", anyascii(name)).title()


def training_lists(corpus: Lists) -> Lists:
    lists = {k: v for k, v in corpus.items() if k not in BENCHMARK_LISTS + TUNING_LISTS}
    lists |= romanised(lists) | invented()
    lists = {label: names for label, names in lists.items() if main_script(names[:200]) in SCRIPTS}
    counts = Counter("".join(name.lower() for names in lists.values() for name in names))
    common = {character for character, count in counts.items() if count >= RAREST_CHARACTER}
    for label, names in lists.items():
        lists[label] = [n for n in names if len(n) <= LONGEST_NAME and common.issuperset(n.lower())]
    return {label: names for label, names in sorted(lists.items()) if len(names) >= SHORTEST_LIST}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("table", type=Path, help="the .tsv.gz to write")
    arguments = parser.parse_args()
    lists = training_lists(read_table(arguments.corpus))
    with gzip.open(arguments.table, "wt", encoding="utf-8", compresslevel=1) as table:
        table.write("list\tname\n")
        table.writelines(f"{label}\t{name}\n" for label, names in lists.items() for name in names)
    print(f"{sum(map(len, lists.values())):,} names in {len(lists)} lists")


if __name__ == "__main__":
    main()
