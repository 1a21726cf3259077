"""Taking the registers' placeholders out of a list, and giving back the marks that they drop."""

import functools
import re
from pathlib import Path

import yaml
from anyascii import anyascii

from base.counts import Counts

SETTINGS = yaml.safe_load((Path(__file__).parents[1] / "people_spellings.yaml").read_bytes())
PLACEHOLDERS = frozenset(SETTINGS["placeholders"].split())


def cleaned(label: str, counts: Counts) -> Counts:
    """Names that come to be spelled alike have their counts added."""
    found: Counts = {}
    spellings = _spellings(label)
    for name, count in counts.items():
        if not (label.startswith("given/") and name in PLACEHOLDERS):
            name = spellings.get(name.lower(), name)
            found[name] = found.get(name, 0) + count
    return found


@functools.cache
def _spellings(label: str) -> dict[str, str]:
    """By what a register writes, in lower case."""
    if not re.search("|".join(SETTINGS["english_speaking"].split()), label):
        return {}
    names = SETTINGS["spellings"].replace("_", "\0").split()
    if label.startswith("given/"):  # Mackenzie is a given name as it stands.
        names = [name for name in names if not name.startswith("Mac")]
    elif "american" in label:
        names += SETTINGS["accented"].split()
    return {re.sub("[^a-z]", "", anyascii(n).lower()): n.replace("\0", " ") for n in names}
