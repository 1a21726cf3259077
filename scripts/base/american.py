"""The names of America's communities, from the Census's surnames and the counts of births."""

from pathlib import Path

import yaml
from anyascii import anyascii

from base import counts
from base.counts import Counts, Decades

SETTINGS = yaml.safe_load((Path(__file__).parents[1] / "american_communities.yaml").read_bytes())
WITH_OWN_NAMES = ("african-american", "hispanic-american")
# The Census's column, the least percent of a surname's bearers, and how many surnames are kept.
SURNAMES = {
    "european-american": ("pctwhite", 40, 1500),
    "african-american": ("pctblack", 10, 800),
    "hispanic-american": ("pcthispanic", 60, 600),
    "asian-american": ("pctapi", 40, 200),
}
MOST_SHARED = 150  # Of the names that all communities have, in one decade.


def surnames(folder: Path) -> dict[str, Counts]:
    """Each surname counts by its bearers in the community."""
    rows, found = counts.rows_of(folder / "us-surnames-2010.csv"), {}
    for community, (column, least, most) in SURNAMES.items():
        left_out = SETTINGS["not_african_american"].split() if column == "pctblack" else []
        bearers = {}
        for row in rows:
            name = counts.with_mc(row["name"].capitalize())
            percent = 0 if row[column] == "(S)" else float(row[column])
            if percent >= least and name not in left_out:
                bearers[name] = float(row["count"]) * percent
        found[f"surname/{community}"] = counts.commonest(bearers, most)
    return found


def given_names(births: dict[str, Decades]) -> dict[str, Decades]:
    """From all the births of each sex, by decade."""
    found: dict[str, Decades] = {}
    for sex, decades in births.items():
        distinctive = _distinctive(sex)
        for decade, everyone in decades.items():
            shared = {name: n for name, n in everyone.items() if name not in distinctive}
            found.setdefault(f"given/european-american-{sex}", {})[decade] = shared
            for community in WITH_OWN_NAMES:
                own = _of_community(community, sex, everyone, shared)
                found.setdefault(f"given/{community}-{sex}", {})[decade] = own
    return found


def _distinctive(sex: str) -> set[str]:
    """The names that few outside their community have, as the register spells them."""
    found = set()
    for community in WITH_OWN_NAMES:
        settings = SETTINGS[community]
        found |= set(settings[sex].split()) - set(settings["also_common"].split())
    return set(map(anyascii, found))


def _of_community(community: str, sex: str, everyone: Counts, shared: Counts) -> Counts:
    settings = SETTINGS[community]
    own = {name: everyone.get(anyascii(name), 0) for name in settings[sex].split()}
    own = counts.shares({name: count for name, count in own.items() if count})
    listed = set(map(anyascii, own))
    rest = {name: count for name, count in shared.items() if name not in listed}
    rest = counts.shares(counts.commonest(rest, MOST_SHARED))
    mixed = {name: settings["share"] * share for name, share in own.items()}
    return mixed | {name: (1 - settings["share"]) * share for name, share in rest.items()}
