"""Words for a people, nation, faith, race, sex, sexual orientation, disability or illness.

They have no word vectors, which would repeat the prejudices of the text that they came from.
"""

import functools
import re

from namegen.bundled import IDENTITIES
from namegen.data.english import singulars


def is_an_identity(phrase: str) -> bool:
    """Also in the plural, and with any capitals."""
    *start, last = re.split("[ -]", phrase.lower())
    return any("_".join([*start, form]) in identities() for form in (last, *singulars(last)))


@functools.cache
def identities() -> frozenset[str]:
    """With _ for a space. scripts/identities.py writes them."""
    return frozenset(re.sub("#.*", "", IDENTITIES.read_text("utf-8")).split())
