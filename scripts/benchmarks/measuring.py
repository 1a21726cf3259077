"""What the benchmark's sections share: running namegen as a user does, and printing tables."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from namegen.lists.data_config import DataConfig
from namegen.lists.reader import read_names

# A child's peak memory starts from its parent's, so a small process does the starting.
# Status 3 means too few names, which is an answer.
_METER = """import os, subprocess, sys, time
began = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(time.perf_counter() - began, usage.ru_maxrss, usage.ru_utime + usage.ru_stime)
sys.exit(os.waitstatus_to_exitcode(status) not in (0, 3))"""

Settings = Mapping[str, str] | None  # Environment variables.


@dataclass(frozen=True)
class Cost:
    seconds: float  # Wall time of the whole process.
    megabytes: float  # Its peak resident memory.
    cpu_seconds: float


@dataclass(frozen=True)
class Run:
    folder: Path
    metrics: dict[str, Any]
    cost: Cost


def in_checkout(checkout: Path | None, *arguments: str, settings: Settings = None) -> str:
    """What Python prints, with namegen imported from that checkout, or else as it is installed."""
    environment = os.environ | dict(settings or {})
    if checkout:
        environment["PYTHONPATH"] = str(checkout.resolve())
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=checkout, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(arguments[2:])} failed:\n{done.stderr}")
    return done.stdout


def python(*arguments: str, checkout: Path | None = None, settings: Settings = None) -> Cost:
    printed = in_checkout(checkout, "-c", _METER, sys.executable, *arguments, settings=settings)
    seconds, memory, cpu = map(float, printed.split())
    return Cost(seconds, memory * (1 if sys.platform == "darwin" else 1024) / 1e6, cpu)


def namegen(*arguments: str, checkout: Path | None = None, settings: Settings = None) -> Cost:
    """Through the installed command."""
    program = str(Path(sys.executable).with_name("namegen"))
    return python(program, *arguments, checkout=checkout, settings=settings)


def seconds_of(action: Callable[[], object], times: int = 1) -> float:
    began = time.perf_counter()
    for _ in range(times):
        action()
    return time.perf_counter() - began


def names_in(file: str) -> list[str]:
    """From FILE or FILE::COLUMN."""
    path, _, column = file.partition("::")
    return read_names(DataConfig(path=path, column=column or None)).names


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n## {title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(map(str, row)), "|", flush=True)


@dataclass
class Bench:
    """The split that is measured on, and a scratch folder."""

    train: list[str]
    held_out: list[str]
    scratch: Path
    device: str

    @property
    def characters(self) -> str:
        return "".join(sorted(set("".join(self.train + self.held_out))))

    def write(self, names: Iterable[str]) -> Path:
        path = Path(tempfile.mkdtemp(dir=self.scratch), "names.txt")
        path.write_text("\n".join(names), encoding="utf-8")
        return path

    def run(self, *overrides: str, settings: Settings = None) -> Run:
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        cost = namegen(
            "train", f"run_dir={folder}", f"device={self.device}", *overrides, settings=settings
        )
        return Run(folder, json.loads((folder / "metrics.json").read_text()), cost)

    def run_on_split(self, *overrides: str) -> Run:
        paths = f"data.path={self.write(self.train)}", f"data.val_path={self.write(self.held_out)}"
        return self.run(*paths, *overrides)
