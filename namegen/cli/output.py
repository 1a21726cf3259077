"""What the commands share in writing: notices, tables of facts and JSON Lines."""

import json
import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from namegen.naming.scoring.scores import ScoredName


def is_first_process() -> bool:
    """Under torchrun, only that one writes."""
    return os.environ.get("RANK", "0") == "0"


def notice(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def print_facts(facts: dict[str, str]) -> None:
    for label, text in facts.items():
        if text:
            print(f"{label + ':':<17}{text}")


def printable(text: str) -> str:
    """With line breaks and a terminal's control codes spelled out, so that a row stays a row."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def with_meanings(entry: "ScoredName") -> str:
    """Grodnik (black river), or Esmoria (high land; Esmorian)."""
    said = "; ".join(filter(None, [entry.meaning, entry.demonym]))
    return f"{entry.name} ({said})" if said else entry.name


def json_line(scored: "ScoredName") -> str:
    return json.dumps(scored.as_json(), ensure_ascii=False)
