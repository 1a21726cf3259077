"""Which meanings get roots in a world, and which kinds of name each suits."""

import functools
import itertools
from collections.abc import Callable
from random import Random
from typing import Any

import yaml

from namegen.bundled import MEANINGS
from namegen.data.english import SMALL_WORDS
from namegen.naming.styles.on_topic import OWN_CREATURES
from namegen.naming.styles.topic import topic_of

MODIFIERS = 104  # With the nouns and the qualifiers, that makes about 150 roots.
ON_TOPIC = 45


@functools.cache
def table() -> dict[str, Any]:
    return dict(yaml.load(MEANINGS.read_bytes(), yaml.BaseLoader))


def modifiers(
    about: str | None, random: Random, notify: Callable[[str], None]
) -> dict[str, list[str]]:
    """The meanings that can describe a noun, each with the kinds of name that it suits."""
    lines = table()["suits"].items()
    usual = {word: kinds.split() for kinds, words in lines for word in words.split()}
    chosen: dict[str, list[str]] = {}
    if about:
        topic = topic_of(about, notify)
        found = {
            word.lower() + ("'s" if kind == "people" else ""): table()["subjects"][kind].split()
            for kind, words in topic.telling.items()
            for word in words
            if kind != "adjectives" or not word.endswith(("ed", "ing"))  # Avoids "harpooned land".
        }
        taken = {*table()["qualifiers"], *itertools.chain(*table()["nouns"].values()), *SMALL_WORDS}
        words = sorted(found.keys() - taken)
        # The user's own words come first, and then mostly short ones, which are the plainest.
        words.sort(key=lambda word: (word not in topic.typed, len(word) + 4 * random.random()))
        chosen = {word: usual.get(word, found[word]) for word in words[:ON_TOPIC]}
        own = {word.lower() for words in topic.fitting.values() for word in words}
        foreign = set(table()["climate"].split()) - own
        usual = {word: kinds for word, kinds in usual.items() if word not in foreign}
        if len(topic.telling["creatures"]) >= OWN_CREATURES:
            usual = {
                w: kinds for w, kinds in usual.items() if w not in table()["creatures"].split()
            }
    # The meanings that suit many kinds are the likeliest to be kept.
    others = sorted(usual, key=lambda word: random.random() / len(usual[word]) ** 0.5)
    kept = [word for word in others if word not in chosen][: MODIFIERS - len(chosen)]
    return chosen | {word: kinds for word, kinds in usual.items() if word in kept}
