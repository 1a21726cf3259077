"""Write `data/real_names.zip`: the corpus's lists of people, and how common their names are.

It needs `pip install Faker`, for that package's counts.
"""

import argparse
import csv
import io
import re
import zipfile
from collections import Counter
from itertools import pairwise
from pathlib import Path

from namegen.bundled import BASE_FOLDER, REAL_NAMES
from namegen.data.split import name_hash
from namegen.naming.base.pretrained import Base
from namegen.naming.scoring.scores import assess
from namegen.naming.styles import stock
from namegen.naming.words.romanisation import languages

from base import american, counts
from base.common_names import cleaner_tails, weighted_lists
from base.spellings import cleaned
from base.table import Lists, read_table, romanised

MOST = 1000
# Their style files have only a few typical names, which the base invents better from.
KEEP_THEIR_TAILS = (
    *("given/irish-female", "given/irish-male", "given/dutch-female", "given/dutch-male"),
    *("given/hungarian-female", "given/bulgarian-male", "given/english-unisex"),
)
TYPICAL_LEAD = 2.0  # Nats.
# Lists with this licence alone are left out: what was not the compiler's could not be given away.
DOUBTFUL = "Unlicense (compiled from third-party websites)"


def chosen(label: str, names: list[str], spread: dict[str, Counter[str]]) -> list[str]:
    """The corpus has no counts. Those in most lists are taken; of surnames, typical ones first."""
    kind = label.partition("/")[0]
    names = [name for name in names if not is_run_together(name)]
    for own, other in (("-female", "-male"), ("-male", "-female")):
        if kind == "given" and own in label:  # A register has a few women called Keith.
            names = [name for name in names if spread[other][name] < 3 * spread[own][name]]
    strange = untypical(label, names) if kind == "surname" and len(names) > MOST else set()
    if kind == "surname":
        strange |= {name for name in names if spread["given"][name] > spread[kind][name]}
    names = sorted(names, key=lambda n: (n in strange, -spread[kind][n], name_hash(n)))[:MOST]
    return sorted(names if "zulu" in label else map(counts.with_mc, names))  # There, Mc is a click.


def is_run_together(name: str) -> bool:
    """Two names without their hyphen, as in BanićJokić. A prefix such as Mac is no name."""
    rest = name.removeprefix("Fitz")[3:]
    return any(a.islower() and b.isupper() for a, b in pairwise(rest))


def untypical(label: str, names: list[str]) -> set[str]:
    """Those that the base finds hardly likelier in this list than in the world's."""
    base, world = Base.bundled(), "surname/world"
    if label not in base.categories or "/world" in label:
        return set()
    own, usual = (
        [entry.logprob or 0 for entry in assess([(base.source({k: 1}), 1)], names, 0, False)]
        for k in (label, world)
    )
    return {name for name, a, b in zip(names, own, usual, strict=True) if a - b < TYPICAL_LEAD}


def respelled(label: str, name: str) -> str:
    language = languages().get(re.split("[/-]", label)[1])
    return language.plain(name) if language else name


def by_decade(tables: Path, births: Path) -> dict[str, counts.Decades]:
    """For each list that has years, the shares of its commonest names."""
    everyone = counts.american_births(births)
    found = {f"given/american-{sex}": own for sex, own in everyone.items()}
    found |= {f"given/british-{sex}": own for sex, own in counts.british_births(tables).items()}
    for label, decades in (found | american.given_names(everyone)).items():
        found[label] = {
            decade: counts.shares(counts.commonest(cleaned(label, own), counts.MOST_OF_A_DECADE))
            for decade, own in decades.items()
        }
    return found


def with_weights(lists: Lists, tables: Path, births: Path) -> dict[str, list[str]]:
    """The archive's members: ID.txt, and line for line ID.weights and ID.latin; and ID.DECADE."""
    decades = by_decade(tables, births)
    counted = counts.surnames_by_country(tables) | counts.from_faker() | american.surnames(tables)
    counted |= {label: counts.of_the_living(own) for label, own in decades.items()}
    counted["given/english-unisex"] = counts.unisex(births)
    counted = {label: cleaned(label, own) for label, own in counted.items()}
    lists = {k: list(cleaned(k, dict.fromkeys(names, 1.0))) for k, names in lists.items()}
    tails = {k: v for k, v in lists.items() if k != "given/english-unisex"}
    for label, (path, _) in stock.style_paths().items():  # These are cleaner than the corpus's.
        if label.startswith(("given/", "surname/")) and label not in KEEP_THEIR_TAILS:
            tails[label] = list(stock.bundled_style(path).examples) or tails.get(label, [])
    tails |= cleaner_tails()
    members = {f"{label}.txt": names for label, names in lists.items()}
    for label, own in weighted_lists(tails, counted).items():
        members[f"{label}.txt"] = list(own.weights)
        members[f"{label}.weights"] = [f"{weight:.3g}" for weight in own.weights.values()]
        members |= {f"{label}.latin": list(own.latin.values())} if own.latin else {}
    for label, each in decades.items():
        for decade, shares in each.items():
            members[f"{label}.{decade}"] = [f"{name} {share:.3g}" for name, share in shares.items()]
    return members


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("tables", type=Path, help="the folder of the tables of counts")
    parser.add_argument("births", type=Path, help="us-name-data.sqlite")
    arguments = parser.parse_args()
    corpus = read_table(arguments.corpus)
    with (BASE_FOLDER / "sources.tsv").open(encoding="utf-8") as file:
        sources = {row["list"]: row for row in csv.DictReader(file, delimiter="\t")}
    people = {k: v for k, v in corpus.items() if k.startswith(("given/", "surname/"))}
    spread = {
        text: Counter(name for label, names in people.items() if text in label for name in names)
        for text in ("given", "surname", "-female", "-male")
    }
    lists = {
        label: chosen(label, names, spread)
        for label, names in people.items()
        if sources[label]["licence"] != DOUBTFUL
    }
    credits = io.StringIO()
    table = csv.writer(credits, delimiter="\t", lineterminator="\n")
    table.writerow(["list", "source", "licence", "credit"])
    table.writerows([k, *(sources[k][c] for c in ("source", "licence", "credit"))] for k in lists)

    lists |= romanised(lists, respelled)
    each = with_weights(lists, arguments.tables, arguments.births)
    members = {name: "\n".join(lines) + "\n" for name, lines in sorted(each.items())}
    with zipfile.ZipFile(REAL_NAMES, "w") as archive:
        for name, text in ({"credits.tsv": credits.getvalue()} | members).items():
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED, compresslevel=9)
    print(f"{sum(map(len, lists.values())):,} names in {len(lists)} lists")


if __name__ == "__main__":
    main()
