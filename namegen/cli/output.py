"""What the commands share in writing: notices, JSON Lines and the commands they suggest."""

import json
import os
import shlex
import shutil
import sys
from dataclasses import asdict
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from namegen.sampling.generator import ScoredName


def notice(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def json_line(scored: "ScoredName") -> str:
    record = asdict(scored)
    if record["reason"] is None:
        del record["reason"]
    return json.dumps(record, ensure_ascii=False)


def shell_command(program: str, *arguments: str) -> str:
    """A line to paste. It names the program by its path if its environment is not activated."""
    beside = shutil.which(program, path=os.path.dirname(sys.executable))
    if beside and beside != shutil.which(program):
        nearby = beside.startswith(os.getcwd() + os.sep)
        program = os.path.relpath(beside) if nearby else beside
    return shlex.join([program, *arguments])
