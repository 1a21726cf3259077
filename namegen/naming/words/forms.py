"""The particles, titles and kinds of words in data/forms.yaml."""

import functools
import itertools
from collections.abc import Sequence
from typing import Any

import yaml

from namegen.bundled import FORMS


@functools.cache
def forms() -> dict[str, Any]:
    plain = yaml.load(FORMS.read_bytes(), yaml.BaseLoader)
    return {key: set(value) if isinstance(value, list) else value for key, value in plain.items()}


def has_a_stray_particle(words: Sequence[str]) -> bool:
    """For words in lower case: as in "ten der Kneve", "Sankt an der Donau" or "Vries van"."""
    linking, saints = forms()["linking_words"], forms()["saints"]
    for one, following in itertools.pairwise(words):
        is_usual = f"{one} {following}" in forms()["linking_pairs"]
        if following in linking and (one in linking or one in saints) and not is_usual:
            return True
    return words[-1] in forms()["never_last"] or words[-1] in saints
