"""How a run was asked for, which is what tells it apart from the others."""

import json
import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path, PureWindowsPath

from namegen.files import atomic_write

ORIGIN = "origin.json"
LABEL_BYTES = 72  # Windows allows a whole path 260 characters.
# They do not change what is trained.
_PLACES = ("run_dir", "resume", "trust", "allow_changed_model", "hydra.", "hydra/")
_FILES = {"data.path": "list", "data.val_path": "val", "init_from": "from", "config": "config"}


@dataclass(frozen=True)
class Origin:
    overrides: list[str] = field(default_factory=list)
    config: str | None = None  # The user's own config file.
    names_given: bool = False  # In Python, so that there is no `data.path`.
    sweep: str | None = None  # An id that the jobs of one sweep share.
    legend: str = ""  # The subfolder for its events, as TensorBoard names a curve by its folder.

    def changed(self, overrides: Iterable[str]) -> "Origin":
        """With more overrides. Each replaces an earlier one of its key."""
        bare = [override.lstrip("+") for override in (*self.overrides, *overrides)]
        by_key = {override.partition("=")[0]: override for override in bare}
        kept = [override for key, override in by_key.items() if not key.startswith(_PLACES)]
        return replace(self, overrides=kept)

    @property
    def label(self) -> str:
        file = [f"config={self.config}"] if self.config else []
        return label_of(file + self.overrides)

    def save(self, folder: Path) -> None:
        atomic_write(folder / ORIGIN, json.dumps(asdict(self), indent=2).encode() + b"\n")

    @classmethod
    def load(cls, folder: Path) -> "Origin | None":
        """None if it is damaged, or the run is from before there were any."""
        try:
            saved = cls(**json.loads((folder / ORIGIN).read_bytes()))
            return replace(saved.changed([]), legend=_safe(saved.legend))
        except (OSError, ValueError, TypeError, AttributeError):
            return None


def label_of(overrides: Iterable[str]) -> str:
    """Overrides as a short name that any file system and any shell takes."""
    pairs = [override.partition("=")[::2] for override in overrides]
    parts = [_safe(_shortened(*pair)) for pair in pairs if pair[0] not in ("device", "threads")]
    # What was typed first or last is the likeliest to be what tells this run from the one before.
    while len("_".join(parts).encode()) > LABEL_BYTES and len(parts) > 2:
        del parts[len(parts) // 2]
    if len("_".join(parts).encode()) > LABEL_BYTES:
        parts = [_safe(part, LABEL_BYTES // len(parts)) for part in parts]
    return _safe("_".join(parts))


def _shortened(key: str, value: str) -> str:
    if key in _FILES:
        return f"{_FILES[key]}={'+'.join(PureWindowsPath(path).stem for path in value.split(','))}"
    if key.endswith("._target_"):
        return f"{key.partition('.')[0]}={value.rpartition('.')[2]}"
    key = key.rpartition(".")[2]
    if re.fullmatch(r"\w+\(.*\)", value):  # A sweeper's range(...) or interval(...).
        return key
    value = re.sub(r"\b\d+\.\d{7,}(e-?\d+)?\b", lambda number: f"{float(number[0]):.4g}", value)
    return f"{key}={value.replace(',', '+')}"


def _safe(text: str, most_bytes: int = LABEL_BYTES) -> str:
    text = re.sub(r"[^\w.=+-]+", "-", text)
    return text.encode()[:most_bytes].decode(errors="ignore").strip("._-")
