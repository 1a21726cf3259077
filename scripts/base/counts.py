"""Reading the public tables of how common names are. data/README.md has their credits."""

import csv
import importlib
import re
import sqlite3
from collections import Counter, defaultdict
from pathlib import Path

from namegen.data.spelling import tidy

Counts = dict[str, float]
Decades = dict[int, Counts]
SEXES = {"F": "female", "M": "male"}
MOST_OF_A_DECADE, MOST = 500, 1000
LIVING = range(1940, 2020, 10)  # The decades that make a list with no year.
UNISEX_FROM, LEAST_OF_EITHER_SEX, MOST_UNISEX = 1970, 0.2, 300
RANK_OFFSET = 10  # A name's weight is 1 / (rank + this): the first is 5.5 times the fiftieth.
# Faker's Finnish and Swedish given names count middle names too, so only their surnames are taken.
FAKER = {"en_KE": "kenyan", "en_NZ": "new-zealand", "es_CL": "chilean", "es_CO": "colombian"}
FAKER |= {"fr_BE": "walloon", "nl_BE": "flemish", "de_LU": "luxembourgish", "hu_HU": "hungarian"}
FAKER_SURNAMES = {"en_GB": "british", "en_US": "american", "fi_FI": "finnish", "sv_SE": "swedish"}
FAKER_SURNAMES |= {"zh_CN": "chinese"}
COUNTRIES = (
    "AR:argentine AT:austrian BG:bulgarian BR:brazilian CZ:czech DE:german DK:danish EE:estonian "
    "ES:spanish FR:french GE:georgian HR:croatian IT:italian JP:japanese KZ:kazakh MX:mexican "
    "NL:dutch NO:norwegian PL:polish PT:portuguese RU:russian SI:slovene SK:slovak"
)


def from_faker() -> dict[str, Counts]:
    found = {}
    for locale, people in (FAKER | FAKER_SURNAMES).items():
        provider = importlib.import_module(f"faker.providers.person.{locale}").Provider
        surnames = {with_mc(name): count for name, count in provider.last_names.items()}
        found[f"surname/{people}"] = commonest(surnames, MOST)
        for sex in SEXES.values() if locale in FAKER else ():
            counts = getattr(provider, f"first_names_{sex}")
            found[f"given/{people}-{sex}"] = commonest(counts, MOST)
    return found


def surnames_by_country(folder: Path) -> dict[str, Counts]:
    """Of the spellings of one name, the first."""
    peoples = dict(pair.split(":") for pair in COUNTRIES.split())
    found, groups = defaultdict[str, Counts](dict), set()
    for row in rows_of(folder / "common-surnames-by-country.csv"):
        if row["Country"] in peoples and row["Count"] and row["Name Group"] not in groups:
            groups.add(row["Name Group"])
            name = tidy(row["Localized Name"]).replace("\u0301", "")  # A mark of stress.
            found[f"surname/{peoples[row['Country']]}"][name] = float(row["Count"])
    return found


def american_births(births: Path) -> dict[str, Decades]:
    """By sex."""
    found = defaultdict[str, Decades](lambda: defaultdict(dict))
    query = "SELECT sex, year / 10 * 10, name, SUM(births) FROM usNameData GROUP BY 1, 2, 3"
    for sex, decade, name, count in sqlite3.connect(births).execute(query):
        found[SEXES[sex]][decade][name.capitalize()] = count
    return found


def british_births(folder: Path) -> dict[str, Decades]:
    """By sex."""
    found = defaultdict[str, Decades](lambda: defaultdict(dict))
    for row in rows_of(folder / "england-and-wales.csv"):
        count = float(row["count"] or 1 / (int(row["rank"]) + RANK_OFFSET))
        decade = int(row["year"]) // 10 * 10
        found[SEXES[row["sex"]]][decade][row["name"].replace(" ", "-")] = count
    return found


def of_the_living(decades: Decades) -> Counts:
    total: Counter[str] = Counter()
    for decade in LIVING:
        total.update(decades[decade])
    return commonest(dict(total), MOST)


def unisex(births: Path) -> Counts:
    query = (
        "SELECT name, SUM(births), SUM(births * (sex = 'F')) FROM usNameData "
        f"WHERE year >= {UNISEX_FROM} GROUP BY 1"
    )
    counts = {
        name.capitalize(): total
        for name, total, girls in sqlite3.connect(births).execute(query)
        if min(girls, total - girls) >= LEAST_OF_EITHER_SEX * total
    }
    return commonest(counts, MOST_UNISEX)


def with_mc(name: str) -> str:
    return re.sub(r"\bMc([a-z])", lambda match: "Mc" + match[1].upper(), name)


def rows_of(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def commonest(counts: Counts, most: int) -> Counts:
    return {name: counts[name] for name in sorted(counts, key=lambda n: (-counts[n], n))[:most]}


def shares(counts: Counts) -> Counts:
    total = sum(counts.values())
    return {name: count / total for name, count in counts.items()}
