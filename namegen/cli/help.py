"""The text of `--help`, made from the settings' own descriptions."""

from dataclasses import Field
from typing import Any

from namegen.bundled import CONF_DIR
from namegen.config.commands import COMMANDS, Command

_MAIN_KEYS = (
    *("data.path", "train.steps", "train.batch_size", "train.schedule", "optimizer.lr"),
    *("optimizer.momentum", "model.n_embd", "model.num_blocks", "model.dropout", "seed"),
    *("run_dir", "resume"),
)
_FLAGS = """\
flags:
  --cfg job        print the settings instead of running
  -m, --multirun   run once for each combination of comma-separated values
  --config FILE    take settings from a YAML file; key=value still wins
  -sc install=bash print a script that sets up tab completion; also zsh and fish
  Hydra's --config-dir, --config-name, --config-path, --package, --resolve and --info work too."""


def overview() -> str:
    commands = [f"  {command.name:<9}{command.summary}" for command in COMMANDS.values()]
    return "\n".join(
        [
            "namegen learns from a list of names and invents more like them.\n",
            "usage: namegen COMMAND [key=value ...]\n",
            *commands,
            "\nexamples:",
            *(f"  namegen {name} {COMMANDS[name].examples[0]}" for name in ("sample", "train")),
            "\n`namegen COMMAND --help` lists a command's keys.",
        ]
    )


def group_options(group: str) -> list[str]:
    return sorted(file.stem for file in (CONF_DIR / group).glob("*.yaml"))


def command_help(command: Command) -> str:
    lines = [f"namegen {command.name}: {command.summary}\n", "examples:"]
    lines += [f"  namegen {command.name} {example}" for example in command.examples]
    if command.groups:
        lines.append("\nconfig groups:")
        lines += [f"  {group}={'|'.join(group_options(group))}" for group in command.groups]
    settings = command.plain_settings
    rare = [key for key, spec in settings.items() if spec.metadata["omegaconf_ignore"]]
    main = [key for key in _MAIN_KEYS if key in settings and command.groups]
    others = [key for key in settings if key not in (*main, *rare)]
    sections = {
        "the main keys, with their defaults": main,
        "other keys" if main else "keys, with their defaults": others,
        "keys of the recipes that start from the pretrained base": rare,
    }
    for heading, keys in sections.items():
        lines += [f"\n{heading}:", *(_line(key, settings[key]) for key in keys)] if keys else []
    return "\n".join([*lines, "", _FLAGS])


def _line(key: str, spec: Field[Any]) -> str:
    default = "" if spec.default is None else str(spec.default).lower()
    choices = f" ({'|'.join(spec.metadata['choices'])})" if spec.metadata["choices"] else ""
    return f"  {f'{key}={default}':<28}{spec.metadata['doc']}{choices}"
