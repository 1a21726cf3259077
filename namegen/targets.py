"""Classes that are named by Hydra's `_target_`. This is the only place that imports one.

Importing a module runs its code, and a checkpoint can name any module. So a class outside namegen
and `torch.optim` is imported only inside `trusting`, which is given what the user typed.
"""

import contextlib
import inspect
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextvars import ContextVar
from typing import Any

from namegen.errors import Message, NamegenError, listing
from namegen.settings import TARGET

TRUST = "classes of your own that the run may import, as in mymodel.MyLSTM"
ALLOW_CHANGED = "load a run although the code of its model has changed since"
_CHANGES_ALLOWED: ContextVar[bool] = ContextVar("changes_allowed", default=False)
_OURS = re.compile(r"(namegen|torch\.optim)(\.[A-Za-z]\w*)+")
_TRUSTED: ContextVar[frozenset[str]] = ContextVar("trusted", default=frozenset())


@contextlib.contextmanager
def trusting(*names: str | None) -> Iterator[None]:
    """Allow these classes to be imported. Each text may name several, with commas between."""
    listed = {name.strip() for text in names for name in (text or "").split(",")}
    before = _TRUSTED.set(_TRUSTED.get() | listed - {""})
    try:
        yield
    finally:
        _TRUSTED.reset(before)


@contextlib.contextmanager
def allowing_changed_model(allowed: bool) -> Iterator[None]:
    """Let checkpoints load although their model's code now computes something else."""
    before = _CHANGES_ALLOWED.set(allowed or _CHANGES_ALLOWED.get())
    try:
        yield
    finally:
        _CHANGES_ALLOWED.reset(before)


def allows_changed_model() -> bool:
    return _CHANGES_ALLOWED.get()


def targets_in(settings: object) -> list[str]:
    """The values of all `_target_` keys, however deeply they are nested."""
    if isinstance(settings, Mapping):
        own = [str(v) for key, v in settings.items() if v and str(key).split(".")[-1] == TARGET]
        return own + targets_in(list(settings.values()))
    if isinstance(settings, list | tuple):
        return [name for item in settings for name in targets_in(item)]
    return []


def needing_trust(names: Iterable[str]) -> list[str]:
    return [name for name in dict.fromkeys(names) if not _OURS.fullmatch(name)]


def is_built_in(name: str) -> bool:
    """Whether it is a class of namegen's or torch.optim's, and not just one that those import."""
    if not _OURS.fullmatch(name):
        return False
    import pydoc  # Slow to import.

    found = pydoc.locate(name)
    if found is None:  # Building it will say that there is no such class.
        return True
    return isinstance(found, type) and bool(_OURS.fullmatch(f"{found.__module__}.{found.__name__}"))


def trust_for(names: Iterable[str]) -> list[str]:
    """The override, if any, that a command needs to load a run with these classes."""
    needed = needing_trust(names)
    return [f"trust={','.join(needed)}"] if needed else []


def require_trust(names: Iterable[str]) -> None:
    if unknown := [name for name in dict.fromkeys(names) if name not in _TRUSTED.get()]:
        given = sorted(name for name in _TRUSTED.get() if not is_built_in(name))
        wanted = ",".join([*given, *unknown])
        cause = f"it needs {listing(unknown):.200}, and importing that would run its code"
        raise NamegenError(
            Message(f"{cause}; if you trust the code, give trust={wanted}", trust=wanted), "trust"
        )


def class_of(key: str, name: str, kind: type) -> type:
    """The subclass of `kind` that `name` stands for. `key` is the setting, for messages."""
    from hydra.errors import InstantiationException

    require_trust(needing_trust([name]))
    try:
        with _importing_from_here():
            found = _partial({TARGET: name}).func
    except InstantiationException as error:
        raise NamegenError(
            f"{key}={name:.100} cannot be imported ({_first_cause(error)}); give MODULE.CLASS, "
            "with the module in this folder or on PYTHONPATH",
            key,
        ) from error
    if not (isinstance(found, type) and issubclass(found, kind)):
        raise NamegenError(f"{key}={name:.100} is not a torch {kind.__name__}; give one", key)
    if not _OURS.fullmatch(f"{found.__module__}.{found.__name__}"):  # Reached through an import.
        require_trust([name])
    return found


def instantiate(key: str, settings: Mapping[str, Any], *first: Any, **built: Any) -> Any:
    """`hydra.utils.instantiate`, for a `_target_` that has passed `class_of`.

    `first` and `built` are further arguments, which are passed on as the objects that they are.
    """
    if "${" in repr(settings):  # A config's are resolved by now. A checkpoint's could hide code.
        raise NamegenError(f'{key}: an argument holds "${{"; give it a plain value', key)
    name, arguments = settings[TARGET], {k: v for k, v in settings.items() if k != TARGET}
    require_trust([*needing_trust([name]), *targets_in(arguments)])
    with _importing_from_here(), blamed_on(key, name):
        call = _partial(settings)
        return call.func(*first, *call.args, **call.keywords | built)


def _partial(settings: Mapping[str, Any]) -> Any:
    """The class with its arguments, not yet called. Every target in them has been allowed."""
    import hydra.utils  # Most checkpoints name no class, and load without Hydra.

    allowed = {}
    if hasattr(hydra.utils, "execution_whitelist"):  # From Hydra 1.4 on.
        # Whole packages are listed, because Hydra checks the module that defines a class. For
        # torch.nn.Tanh, that is torch.nn.modules.activation.
        packages = {name.partition(".")[0] for name in targets_in(settings)}
        allowed["_execution_whitelist_"] = [f"{package}.*" for package in packages]
    return hydra.utils.instantiate({**settings, "_partial_": True, "_convert_": "all"}, **allowed)


def defaults_of(target: type) -> dict[str, Any]:
    """Its named arguments, each with its default or else `inspect.Parameter.empty`."""
    return {
        argument.name: argument.default
        for argument in inspect.signature(target).parameters.values()
        if argument.kind not in (argument.VAR_POSITIONAL, argument.VAR_KEYWORD)
    }


@contextlib.contextmanager
def blamed_on(key: str, name: str) -> Iterator[None]:
    """Other people's classes refuse a setting with any kind of error."""
    try:
        yield
    except Exception as error:
        section = key.partition(".")[0]
        raise NamegenError(
            f"{key}={name:.100} failed ({_first_cause(error)}); check its arguments, each given "
            f"as +{section}.NAME=VALUE, or choose another class",
            key,
        ) from error


@contextlib.contextmanager
def _importing_from_here() -> Iterator[None]:
    """A script can import from the working folder, but the `namegen` program otherwise cannot."""
    added = [] if os.getcwd() in sys.path else [os.getcwd()]
    sys.path += added
    try:
        yield
    finally:
        sys.path[:] = [folder for folder in sys.path if folder not in added]


def _first_cause(error: BaseException) -> str:
    while error.__cause__:
        error = error.__cause__
    return f"{type(error).__name__}: {' '.join(str(error).split()):.200}"
