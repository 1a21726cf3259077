"""What the commands share in writing: notices and JSON Lines."""

import json
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from namegen.sampling.generator import ScoredName


def notice(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def json_line(scored: "ScoredName") -> str:
    return json.dumps(scored.as_json(), ensure_ascii=False)
