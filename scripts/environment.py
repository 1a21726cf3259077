"""The checkout's virtual environment, `.venv`: made on first use, and again if the pins change.

Run this file to install everything that development needs.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = ROOT / "scripts" / "constraints.txt"


def ensure(dev: bool) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("namegen needs Python 3.11 or newer; run this script with one")
    wanted = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes() + bytes(ROOT)
    stamp = VENV / f"installed-{hashlib.sha256(wanted).hexdigest()[:16]}"
    dev_stamp = stamp.with_suffix(".dev")
    if dev_stamp.exists() or (stamp.exists() and not dev):
        return
    print(
        "Setting up .venv; this happens once and takes a few minutes. On Linux, torch with its "
        "GPU libraries is about 3 GB; the README has a smaller way.",
        file=sys.stderr,
    )
    install = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check"]
    for command in (
        [sys.executable, "-m", "venv", str(VENV)],
        [*install, "-c", str(CONSTRAINTS), "-e", ".[dev]" if dev else "."],
    ):
        if subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode:
            sys.exit("Setting up .venv failed; mend the cause shown above and run this again.")
    (dev_stamp if dev else stamp).touch()


def run_module(module: str, *arguments: str) -> NoReturn:
    """Hand over to `python -m module` in the environment, so that it gets the signals."""
    command = [str(PYTHON), "-m", module, *arguments]
    if os.name == "nt":
        # Windows has no exec, and sends Ctrl-C to both processes. This one must outlast the other.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.run(command).returncode)
    os.execv(PYTHON, command)


if __name__ == "__main__":
    ensure(dev=True)
