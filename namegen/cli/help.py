"""The text of `--help`, made from the settings' own descriptions."""

from namegen.bundled import CONF_DIR
from namegen.config.commands import COMMANDS, Command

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
    lines.append("\nkeys, with their defaults:")
    for key, spec in command.plain_settings.items():
        default = "" if spec.default is None else str(spec.default).lower()
        choices = f" ({'|'.join(spec.metadata['choices'])})" * bool(spec.metadata["choices"])
        lines.append(f"  {f'{key}={default}':<28}{spec.metadata['doc']}{choices}")
    return "\n".join([*lines, "", _FLAGS])
