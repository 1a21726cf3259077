"""From what a user types to overrides that Hydra takes the way they were meant."""

import difflib
import os
import re
from collections.abc import Collection, Mapping
from typing import Any

from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.errors import HydraException

from namegen.bundled import CONF_DIR
from namegen.config.commands import COMMANDS, Command
from namegen.errors import NamegenError
from namegen.settings import conf_file, flatten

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
_WITH_ARGUMENTS = ("model.", "optimizer.")  # Which their class takes is known only after composing.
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
    typed = [single for override in typed for single in _spelled_out(override, command)]
    keys = {*map(key_of, typed), *swept}
    added = {key.partition(".")[0] for key in keys}
    chosen = with_names(keys | {".".join(key.split(".")[:2]) for key in keys}, command)
    if "train.epochs" in chosen and "train.steps" not in chosen:
        typed = [*typed, "train.steps=null"]
    return [prepare(override, command, sweep, added) for override in typed], chosen


def _spelled_out(override: str, command: Command) -> list[str]:
    """`train={steps:20,batch_size:16}` as one override for each of its keys."""
    sign, section, value = split(override)
    is_a_section = section in command.groups or any(
        k.startswith(f"{section}.") for k in command.settings
    )
    if not (is_a_section and value and value.startswith("{")):
        return [override]
    try:
        (parsed,) = OverridesParser.create().parse_overrides([f"{section}={value}"])
    except HydraException:
        raise NamegenError(
            f"{override:.80} cannot be read; write it as in train={{steps:20}}"
        ) from None
    if parsed.is_sweep_override():
        raise NamegenError(f"{override:.80}: sweep each key by itself, as in train.steps=20,40")
    values: Any = parsed.value()
    return [
        f"{sign}{section}.{key}={item if isinstance(item, str) else _as_value(item)}"
        for key, item in values.items()
    ]


def with_names(keys: set[str], command: Command) -> frozenset[str]:
    """To choose from a group is to set its `name`."""
    return frozenset(keys | {f"{group}.name" for group in keys & set(command.groups)})


def prepare(override: str, command: Command, sweep: bool, added: Collection[str] = ()) -> str:
    """Check the key, and quote the value of a text key, which Hydra's grammar would mangle.

    `added` are the top-level keys on the line, to which a path may refer.
    """
    sign, key, value = split(override)
    if key in _HYDRAS_PATHS and value and not re.fullmatch(rf"{_QUOTED}|.*\\\W.*", value):
        return f"{sign}{key}={_in_quotes(value)}"  # Unless it is quoted or escaped already.
    if re.match(r"hydra[./]", key):
        return override
    if value is None and sign != "~":
        raise NamegenError(f'"{override}" is not key=value; for example: {command.examples[0]}')
    if sign.startswith("+") and is_an_extra(key, command):
        return f"++{key}={value}"
    if not is_unchecked(key, command):
        check_key(key, command)
    if sign == "~":
        return override
    sign = "" if _is_in_the_schema(key, command) else "++"
    if key == "experiment" and value in ("", "null"):
        value = "default"
    if value is None or not (key in command.groups or is_text(key, command)):
        return f"{sign}{key}={value}"
    if sweep and re.fullmatch(r"(choice|range|glob)\(.*\)", value):
        return f"{key}={value}"
    items = _SWEEP_ITEM.findall(value) if sweep else [value]
    quoted = [v if _is_quoted(key, v) else _quote_for(key, v, command, added) for v in items]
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


def _quote_for(key: str, text: str, command: Command, added: Collection[str] = ()) -> str:
    """Only a path may refer to a setting or a resolver, and only if no file is called just so."""
    if _BARE_WORD.fullmatch(text):  # Quotes would show in Hydra's logs and `override_dirname`.
        return text
    known = {"hydra", "now", "oc", *command.groups, *(k.split(".")[0] for k in command.settings)}
    refers = known.union(added).intersection(re.findall(r"\$\{(\w+)[:.}]", text))
    if refers and key in PATH_KEYS and not os.path.exists(text):
        return _in_quotes(text)
    return quote(text)


def is_unchecked(key: str, command: Command) -> bool:
    """Whether it is no setting of ours, but may be an argument of a `_target_`."""
    return bool(command.groups) and key.startswith(_WITH_ARGUMENTS) and key not in command.settings


def is_an_extra(key: str, command: Command) -> bool:
    """Whether it is a key of the user's own at the top of `train`'s config, for interpolations."""
    ours = {
        name.partition(".")[0] for name in (*command.groups, *command.settings, *_OPEN_SECTIONS)
    }
    return bool(command.groups) and key.partition(".")[0] not in ours and "/" not in key


def _is_in_the_schema(key: str, command: Command) -> bool:
    spec = command.settings.get(key)
    return key in command.groups or not (spec is None or spec.metadata["omegaconf_ignore"])


def check_keys(flat: Mapping[str, Any], written: str, command: Command) -> None:
    """Refuse the keys that nothing takes. `written` is the config with its interpolations."""
    for key in flat:
        if not is_an_extra(key, command):
            if not is_unchecked(key, command):
                check_key(key, command)
        elif f"${{{key.partition('.')[0]}" not in written and (
            nearest := _nearest(key, command, 0.8)
        ):
            raise NamegenError(
                f'"{key}" is no setting, and nothing refers to it; did you mean {nearest}?'
            )


def check_key(key: str, command: Command) -> None:
    if key in command.groups or key in command.settings:
        return
    if command.groups and key.startswith(_OPEN_SECTIONS):
        return
    owners = [other.name for other in COMMANDS.values() if key in other.settings]
    elsewhere = f" ({key} belongs to `namegen {owners[0]}`)" if owners else ""
    if not owners and is_an_extra(key, command) and not _nearest(key, command, 0.8):
        elsewhere = f" (+{key}=... adds a key of your own)"
    raise NamegenError(f'unknown key "{key}"; did you mean {_nearest(key, command)}?{elsewhere}')


def _nearest(key: str, command: Command, least: float = 0) -> str:
    """The known key that is most like it, or "" if none is at least so alike, from 0 to 1."""
    known = [*command.groups, *command.settings]
    if "position" in command.groups:
        for file in sorted((CONF_DIR / "position").glob("*.yaml")):
            known += flatten(conf_file(f"position/{file.stem}"), "position.")
    forms: dict[str, str] = {}
    for full in reversed(known):  # It may be typed without its group, or with _ for the dot.
        forms |= {full.rpartition(".")[2]: full, full.replace(".", "_"): full}
    forms |= {full: full for full in known}
    found = difflib.get_close_matches(key.lower(), forms, n=1, cutoff=least)
    return forms[found[0]] if found else ""


def from_mapping(
    settings: Mapping[str, Any], typed: Mapping[str, Any], command: Command
) -> list[str]:
    """The overrides that say what a plain config file says.

    `settings` has its values as text. `typed` has them as YAML reads them, for a class's arguments.
    """
    overrides, arguments = [], flatten(typed, levels=1)
    added = [key for key in settings if is_an_extra(key, command) and f"${{{key}" in str(settings)]
    for key, value in flatten(settings, levels=1).items():
        if key.partition(".")[0] in added:
            overrides.append(f"+{key}={_as_value(arguments[key])}")
            continue
        if key in arguments and (is_unchecked(key, command) or key.startswith("scheduler.")):
            overrides.append(f"{key}={_as_value(arguments[key])}")
            continue
        key = key.removesuffix(".name") if key.removesuffix(".name") in command.groups else key
        if key not in command.groups and is_text(key, command):
            value = (
                ",".join(map(str, value))
                if key in ("examples", "avoid", "styles") and isinstance(value, list)
                else value
            )
            text = "" if value is None else str(value)
            overrides.append(f"{key}={_quote_for(key, text, command, added)}")
        else:
            overrides.append(f"{key}={_written(value)}")
    return overrides


def _as_value(value: object) -> str:
    """In Hydra's grammar, so that it arrives with the type that it has."""
    if isinstance(value, list):
        return f"[{','.join(map(_as_value, value))}]"
    if isinstance(value, dict):
        return f"{{{','.join(f'{key}:{_as_value(item)}' for key, item in value.items())}}}"
    return _in_quotes(value) if isinstance(value, str) else "null" if value is None else str(value)


def _written(value: object) -> str:
    """A file's values are all text so far. Hydra gives them their types."""
    if isinstance(value, list):
        return f"[{','.join(map(_written, value))}]"
    if isinstance(value, dict):
        return f"{{{','.join(f'{key}:{_written(item)}' for key, item in value.items())}}}"
    return "null" if value is None else str(value)
