"""Telling whether a model's code has changed: by what it computes, and by its source."""

import ast
import contextlib
import functools
import hashlib
import inspect
import subprocess
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn

from namegen.model.interface import Model

# Another processor's rounding moves a log-probability by about a hundredth of this.
TOLERANCE, TOLERANCE_PER_NAT = 1e-3, 1e-4


class Outputs(NamedTuple):
    """A model's log-probabilities on a few fixed names."""

    tokens: Tensor  # (B, T)
    logprobs: Tensor  # (2, B, T): of each next token, and of the likeliest one

    @classmethod
    def of_logits(cls, tokens: Tensor, logits: Tensor) -> "Outputs":
        logprobs = logits.float().log_softmax(-1)
        following = logprobs.gather(-1, tokens.roll(-1, 1)[..., None])[..., 0]
        return cls(tokens, torch.stack([following, logprobs.amax(-1)]).clamp_min(-1e9))

    @classmethod
    def of(cls, model: Model, tokens: Tensor) -> "Outputs":
        """The model must be on the CPU, in evaluation mode."""
        with torch.no_grad(), torch.random.fork_rng(devices=[]):
            torch.default_generator.manual_seed(0)
            return cls.of_logits(tokens, model.padded_logits(tokens))

    def match(self, other: "Outputs") -> bool:
        allowed = TOLERANCE + TOLERANCE_PER_NAT * self.logprobs.abs().max()
        return bool((self.logprobs - other.logprobs).abs().max() <= allowed)


class SourceCode(NamedTuple):
    files: dict[Path, bytes]  # Those that define the model's layers.
    digest: str  # Comments, layout and the names of local variables do not change it.
    commit: str | None  # Of the git repository that the model's own file is in.


def source_of_model(network: nn.Module) -> SourceCode:
    classes: dict[Path, set[str]] = {}
    for kind in dict.fromkeys(k for layer in network.modules() for k in type(layer).__mro__):
        if kind.__module__.partition(".")[0] not in ("torch", "builtins"):
            with contextlib.suppress(TypeError, OSError):  # It was typed into a notebook.
                if (file := Path(inspect.getfile(kind))).suffix == ".py" and file.is_file():
                    classes.setdefault(file, set()).add(kind.__name__)
    files = {file: file.read_bytes() for file in classes}
    texts = sorted(_essence(files[file], frozenset(used)) for file, used in classes.items())
    digest = hashlib.sha256("\n".join(texts).encode()).hexdigest()[:8]
    return SourceCode(files, digest, _commit(next(iter(files)).parent) if files else None)


@functools.lru_cache(32)
def _essence(source: bytes, classes: frozenset[str]) -> str:
    """The code without imports, docstrings and other classes, its local variables numbered."""
    try:
        module = ast.parse(source)
    except SyntaxError:  # It is being edited.
        return source.decode(errors="replace")
    module.body = [
        node
        for node in module.body
        if not isinstance(node, ast.Import | ast.ImportFrom)
        and (not isinstance(node, ast.ClassDef) or node.name in classes)
    ]
    for node in ast.walk(module):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            node.body = node.body[1:] if ast.get_docstring(node) is not None else node.body
        if isinstance(node, ast.FunctionDef):
            _number_variables(node)
    return ast.unparse(module)


def _number_variables(function: ast.FunctionDef) -> None:
    numbers: dict[str, str] = {}
    for node in ast.walk(function):
        if isinstance(node, ast.arg):
            node.arg = numbers.setdefault(node.arg, f"v{len(numbers)}")
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            numbers.setdefault(node.id, f"v{len(numbers)}")
    for node in ast.walk(function):
        if isinstance(node, ast.Name):
            node.id = numbers.get(node.id, node.id)


def _commit(folder: Path) -> str | None:
    command = ["git", "-C", str(folder), "log", "-1", "--format=%H", "--", "."]
    head = ["git", "-C", str(folder), "rev-parse", "HEAD"]
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        # An installed package may lie inside a repository that does not hold it.
        if subprocess.run(command, capture_output=True, check=True).stdout:
            return subprocess.run(head, capture_output=True, check=True).stdout.decode().strip()
    return None
