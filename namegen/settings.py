"""Declaring a setting: its one default, its line in `--help` and the values it may take."""

import functools
import re
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import field, fields, is_dataclass
from numbers import Real
from typing import Any, TypeVar, get_args

import yaml

from namegen.bundled import CONF_DIR
from namegen.errors import Message, NamegenError, listing

MAX_SEED = 2**63 - 1
TARGET = "_target_"  # Hydra's key for a class to build.
KINDS = {int: "a whole number", float: "a number", bool: "true or false", str: "text"}


class NumberLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Reads 1e-3 as a number, as Hydra does."""


NumberLoader.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"[-+]?[\d.]+[eE][-+]?\d+$"), list("-+.0123456789")
)

Config = TypeVar("Config")


def setting(
    default: Any,
    doc: str,
    *,
    least: float | None = None,
    above: float | None = None,
    most: float | None = None,
    below: float | None = None,
    choices: Sequence[str] = (),
    for_the_base: bool = False,
) -> Any:
    """A dataclass field that `check_settings` holds to the given bounds or choices.

    One that is only `for_the_base` and its recipes is left out of the default config.
    """
    bounds = {"at least": least, "above": above, "at most": most, "below": below}
    given = {word: bound for word, bound in bounds.items() if bound is not None}
    metadata = {"doc": doc, "bounds": given, "choices": choices, "omegaconf_ignore": for_the_base}
    return field(default=default, metadata=metadata)


@functools.cache
def conf_file(name: str) -> dict[str, Any]:
    """The values in a file of `conf/`, such as "model/book", which are the defaults."""
    try:
        values = yaml.load((CONF_DIR / f"{name}.yaml").read_bytes(), NumberLoader) or {}
    except (OSError, yaml.YAMLError):  # Hydra reads it too, and says what is wrong.
        values = {}
    return defaultdict(lambda: None, values)


def other_keys() -> Any:
    """A dataclass field for the keys of its section that have no field of their own."""
    return field(default_factory=dict, metadata={"other_keys": True, "omegaconf_ignore": True})


def table() -> Any:
    """A dataclass field for a recipe's table of values, which the default config does not have."""
    return field(default_factory=dict, metadata={"omegaconf_ignore": True})


def check_settings(config: Any, group: str = "") -> None:
    """Refuse the first value of the wrong type or out of range, by its dotted key."""
    for spec in fields(config):
        if "doc" not in spec.metadata:
            continue
        choices, bounds = spec.metadata["choices"], spec.metadata["bounds"]
        key = f"{group}.{spec.name}" if group else spec.name
        value = _typed(key, getattr(config, spec.name), get_args(spec.type) or (spec.type,))
        setattr(config, spec.name, value)
        if value is None:
            continue
        if choices and value not in choices:
            raise NamegenError(f"{key}={value} is not known; choose from {listing(choices)}", key)
        if bounds and not all(_within(value, word, bound) for word, bound in bounds.items()):
            allowed = " and ".join(f"{word} {bound:,}" for word, bound in bounds.items())
            cause = Message(f"{value!s:.60} is out of range; give a number {allowed}")
            raise NamegenError(cause.after(f"{key}=", in_plain_too=False), key)


def _typed(key: str, value: Any, kinds: tuple[Any, ...]) -> Any:
    """The value as one of Python's own types. NumPy's numbers are numbers, but True is not."""
    if type(value).__module__ == "numpy" and value.ndim == 0:
        value = value.item()
    if Any in kinds or type(value) in kinds:
        return value
    if not isinstance(value, bool):
        if int in kinds and isinstance(value, Real) and value % 1 == 0:
            return int(value)  # type: ignore[call-overload]
        if float in kinds and isinstance(value, Real):
            return value if isinstance(value, int) else float(value)
        if bool in kinds and isinstance(value, int) and value in (0, 1):
            return bool(value)
        if str in kinds and isinstance(value, str):
            return str(value)
    cause = Message(f"{value!r:.60} is not valid; give {KINDS[kinds[0]]}")
    raise NamegenError(cause.after(f"{key}=", in_plain_too=False), key)


def _within(value: object, word: str, bound: float) -> bool:
    if not isinstance(value, int | float) or abs(value) > sys.float_info.max:
        return False
    return {
        "at least": value >= bound,
        "above": value > bound,
        "at most": value <= bound,
        "below": value < bound,
    }[word]


def flatten(nested: Mapping[str, Any], prefix: str = "", levels: int = -1) -> dict[str, Any]:
    """Nested settings under their dotted keys. With `levels`, deeper mappings stay whole."""
    flat: dict[str, Any] = {}
    for key, value in nested.items():
        if isinstance(value, Mapping) and levels != 0:
            flat |= flatten(value, f"{prefix}{key}.", levels - 1)
        else:
            flat[f"{prefix}{key}"] = value
    return flat


def from_flat(kind: type[Config], flat: Mapping[str, Any]) -> Config:
    """A config dataclass from dotted keys. Those left out take their defaults."""
    values: dict[str, Any] = {}
    specs = {spec.name: spec for spec in fields(kind)}  # type: ignore[arg-type]
    for spec in specs.values():
        prefix = f"{spec.name}."
        inner = {key[len(prefix) :]: value for key, value in flat.items() if key.startswith(prefix)}
        if "other_keys" in spec.metadata:
            values[spec.name] = {key: value for key, value in flat.items() if key not in specs}
        elif isinstance(spec.type, type) and is_dataclass(spec.type):
            values[spec.name] = from_flat(spec.type, inner)
        elif inner or spec.name in flat:
            values[spec.name] = inner or flat[spec.name]
    return kind(**values)
