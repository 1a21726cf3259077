"""From what a user types to overrides that Hydra takes the way they were meant."""

import difflib
import os
import re
from collections.abc import Collection, Mapping
from typing import Any

import yaml

from namegen.bundled import CONF_DIR
from namegen.config.commands import COMMANDS, Command
from namegen.errors import NamegenError
from namegen.settings import TARGET, flatten

_OVERRIDE = re.compile(r"(\+\+|\+|~)?([^=]*)(?:=(.*))?", re.DOTALL)
_QUOTED = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\""""
_SWEEP_ITEM = re.compile(rf"(?:^|,)((?:{_QUOTED})(?=,|$)|(?:\$\{{[^}}]*\}}|[^,])*)", re.DOTALL)
_BARE_WORD = re.compile(r"(?!(?i:null|true|false|inf|nan)\Z)[A-Za-z][A-Za-z0-9_./-]*")
PATH_KEYS = (
    *("data.path", "data.val_path", "run_dir", "resume", "init_from"),
    *("checkpoint", "input", "blocklist", "path", "examples", "avoid", "women", "men"),
)
# Their files say which keys they have.
_OPEN_SECTIONS = ("position.", "scheduler.", "sizing.", "base_sizing.", "reading_sizing.")
_WITH_A_TARGET = ("model.", "optimizer.")  # Whether they have one is known only after composing.
_HYDRAS_PATHS = ("hydra.run.dir", "hydra.sweep.dir", "hydra.sweep.subdir")


def split(override: str) -> tuple[str, str, str | None]:
    """An override's sign, key and value."""
    match = _OVERRIDE.fullmatch(override)
    assert match
    return match[1] or "", match[2], match[3]


def key_of(override: str) -> str:
    return split(override)[1]


def prepare_all(
    typed: list[str], command: Command, sweep: bool = False, swept: Collection[str] = ()
) -> tuple[list[str], frozenset[str]]:
    """The overrides ready for Hydra, then any that they imply; and the dotted keys they set.

    `swept` are further keys, which a sweeper will set.
    """
    chosen = with_names({*map(key_of, typed), *swept}, command)
    if "train.epochs" in chosen and "train.steps" not in chosen:
        typed = [*typed, "train.steps=null"]
    return [prepare(override, command, sweep) for override in typed], chosen


def with_names(keys: set[str], command: Command) -> frozenset[str]:
    """To choose from a group is to set its `name`."""
    return frozenset(keys | {f"{group}.name" for group in keys & set(command.groups)})


def prepare(override: str, command: Command, sweep: bool) -> str:
    """Check the key, and quote the value of a text key, which Hydra's grammar would mangle."""
    sign, key, value = split(override)
    if key in _HYDRAS_PATHS and value and not re.fullmatch(rf"{_QUOTED}|.*\\\W.*", value):
        return f"{sign}{key}={_in_quotes(value)}"  # Unless it is quoted or escaped already.
    if re.match(r"hydra[./]", key):
        return override
    if value is None and sign != "~":
        raise NamegenError(f'"{override}" is not key=value; for example: {command.examples[0]}')
    is_an_argument = is_unchecked(key, command)
    if not is_an_argument:
        check_key(key, command)
    if sign == "~":
        raise NamegenError(f"{key} cannot be deleted; leave it out, or give it a value")
    sign = "++" if is_an_argument or key.startswith(("position.", "scheduler.")) else ""
    if key == "experiment" and value in ("", "null"):
        value = "default"
    if value is None or not (key in command.groups or is_text(key, command)):
        return f"{sign}{key}={value}"
    if sweep and re.fullmatch(r"(choice|range|glob)\(.*\)", value):
        return f"{key}={value}"
    items = _SWEEP_ITEM.findall(value) if sweep else [value]
    quoted = [v if _is_quoted(key, v) else _quote_for(key, v, command) for v in items]
    return f"{key}={','.join(quoted)}"


def _is_quoted(key: str, value: str) -> bool:
    """In a pattern, double quotes are what is looked for."""
    return bool(re.fullmatch(_QUOTED, value, re.S)) and (key, value[0]) != ("data.pattern", '"')


def as_typed(key: str, value: object) -> str:
    """What a user would type to give a key this value."""
    if isinstance(value, str):
        return f"{key}={quote(value) if re.fullmatch(_QUOTED, value, re.S) else value}"
    return f"{key}={'null' if value is None else str(value).lower()}"


def is_text(key: str, command: Command) -> bool:
    return key in command.settings and command.settings[key].type in (str, str | None)


def quote(text: str) -> str:
    """Text that comes through both OmegaConf's interpolation and Hydra's grammar unchanged."""
    return _in_quotes(re.sub(r"(\\*)\$\{", lambda match: 2 * match[1] + "\\${", text))


def _in_quotes(text: str) -> str:
    text = re.sub(r"(\\*)('|\Z)", lambda match: 2 * match[1] + ("\\'" if match[2] else ""), text)
    return f"'{text}'"


def _quote_for(key: str, text: str, command: Command) -> str:
    """Only a path may refer to a setting or a resolver, and only if no file is called just so."""
    if _BARE_WORD.fullmatch(text):  # Quotes would show in Hydra's logs and `override_dirname`.
        return text
    known = {"hydra", "now", "oc", *command.groups, *(k.split(".")[0] for k in command.settings)}
    refers = known.intersection(re.findall(r"\$\{(\w+)[:.}]", text))
    if refers and key in PATH_KEYS and not os.path.exists(text):
        return _in_quotes(text)
    return quote(text)


def is_unchecked(key: str, command: Command) -> bool:
    """Whether it is no setting of ours, but may be an argument of a `_target_`."""
    return bool(command.groups) and key.startswith(_WITH_A_TARGET) and key not in command.settings


def check_arguments(flat: Mapping[str, Any], command: Command) -> None:
    """Refuse the keys that `prepare` let through, unless their section has a `_target_`."""
    for key in flat:
        if is_unchecked(key, command) and not flat.get(f"{key.partition('.')[0]}.{TARGET}"):
            check_key(key, command)


def check_key(key: str, command: Command) -> None:
    known = [*command.groups, *command.settings]
    if key in known or (command.groups and key.startswith(_OPEN_SECTIONS)):
        return

    # A key may be typed without its group, or with an underscore for the dot.
    if "position" in command.groups:
        for file in sorted((CONF_DIR / "position").glob("*.yaml")):
            known += flatten(yaml.safe_load(file.read_text("utf-8")) or {}, "position.")
    forms = {
        f: full for full in known[::-1] for f in (full.rpartition(".")[2], full.replace(".", "_"))
    }
    forms |= {full: full for full in known}
    nearest = forms[difflib.get_close_matches(key.lower(), forms, n=1, cutoff=0)[0]]
    owners = [other.name for other in COMMANDS.values() if key in other.settings]
    elsewhere = f" ({key} belongs to `namegen {owners[0]}`)" if owners else ""
    raise NamegenError(f'unknown key "{key}"; did you mean {nearest}?{elsewhere}')


def from_mapping(settings: Mapping[str, Any], command: Command) -> list[str]:
    """The overrides that say what a plain config file says."""
    overrides = []
    for key, value in flatten(settings).items():
        key = key.removesuffix(".name") if key.removesuffix(".name") in command.groups else key
        if key not in command.groups and is_text(key, command):
            value = (
                ",".join(map(str, value))
                if key in ("examples", "avoid", "styles") and isinstance(value, list)
                else value
            )
            text = "" if value is None else str(value)
            overrides.append(f"{key}={_quote_for(key, text, command)}")
        else:
            overrides.append(f"{key}={_written(value)}")
    return overrides


def _written(value: object) -> str:
    """A file's values are all text so far. Hydra gives them their types."""
    if isinstance(value, list):
        return f"[{','.join(map(_written, value))}]"
    if isinstance(value, dict):
        return f"{{{','.join(f'{key}:{_written(item)}' for key, item in value.items())}}}"
    return "null" if value is None else str(value)
