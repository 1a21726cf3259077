"""The patterns of English words that a checkpoint of format 3 keeps, as templates."""

from typing import Any

from namegen.data.seen import Known
from namegen.errors import hinted
from namegen.naming.grammar.slots import Words
from namegen.naming.grammar.template import Template, Templates
from namegen.naming.styles.induce import LETTERS

NOTICE = hinted(
    "these names are English words, so the new ones are real words in their patterns",
    LETTERS,
    "words",
)


def templates_of(learned: dict[str, Any], known: Known) -> Templates:
    lists = {kind: Words(words, may_lose_capital=True) for kind, words in learned["lists"].items()}
    total = sum(count for *_, count in learned["patterns"])
    return [
        (Template(texts, [lists[kind] for kind in kinds], known), count / total)
        for texts, kinds, count in learned["patterns"]
    ]
