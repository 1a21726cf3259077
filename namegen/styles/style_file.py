"""Reading a style file. Every value in one is text, so `No` and `007` are names like any other."""

import difflib
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import yaml

from namegen.data.spelling import tidy
from namegen.errors import NamegenError, about, listing
from namegen.lists.encoding import decode
from namegen.lists.examples import LIKE_A_PATH, split_examples

SUFFIXES = (".yaml", ".yml")
MAX_BYTES, MAX_WEIGHT = 1_000_000, 1e15
_KEYS = ("title", "keywords", "examples", "templates", "parts", "real")
_PART_KEYS = ("examples", "templates", "style", "regex", "exclude")
_QUOTE = 'put a template in quotes, as in "{given} the {trade}"'


class Entry(NamedTuple):
    """A template, or with no slots a word to be used as it is."""

    text: str
    weight: float
    line: int


@dataclass(frozen=True)
class Part:
    line: int
    examples: list[str] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    regex: str | None = None
    exclude: str | None = None


@dataclass(frozen=True, eq=False)
class StyleFile:
    path: Path
    title: str
    keywords: list[str]
    real: bool  # Whether the styles that it names give their real names, unless told otherwise.
    main: Part
    parts: dict[str, Part]

    @classmethod
    def read(
        cls, path: Path, notify: Callable[[str], None], encoding: str | None = None
    ) -> "StyleFile":
        with about(path):
            top = _mapping(_parsed(path, notify, encoding), _KEYS)
            real = _text(top["real"]).lower() if "real" in top else "false"
            if real not in ("true", "false"):
                raise _mistake(top["real"], "real is neither true nor false; give one of those")
            parts = _mapping(top["parts"]) if "parts" in top else {}
            return cls(
                path,
                _text(top["title"]) if "title" in top else path.stem,
                _names(top["keywords"]) if "keywords" in top else [],
                real == "true",
                _part_of(top, line=1),
                {name: _part(node) for name, node in parts.items()},
            )


def is_style_file(label: str) -> bool:
    return label.strip().lower().endswith(SUFFIXES)


def style_files_in(text: str) -> list[str]:
    """Those that a blend or a template may name."""
    return [label.strip() for label in re.split("[{},:]", text) if is_style_file(label)]


def _parsed(path: Path, notify: Callable[[str], None], encoding: str | None) -> yaml.Node:
    """Nothing of a file that is no style is ever quoted."""
    notes: list[str] = []
    try:
        if not path.is_file():
            raise NamegenError("no such file; check the path")
        if path.stat().st_size > MAX_BYTES:
            raise NamegenError("is over 1 MB; give a long list as examples=FILE instead")
        text, _ = decode(path.read_bytes(), encoding, notes.append, "save it as UTF-8")
        top = yaml.compose(text, yaml.BaseLoader)
    except OSError as error:
        raise NamegenError(f"cannot be read ({error.strerror}); check its permissions") from None
    except RecursionError:
        raise NamegenError("is nested too deeply to be a style; flatten it") from None
    except yaml.YAMLError as error:
        raise _not_yaml(error, text) from None
    keys = [str(key.value) for key, _ in top.value] if isinstance(top, yaml.MappingNode) else []
    if not top or not any(
        difflib.get_close_matches(key.lower(), _KEYS, cutoff=0.8) for key in keys
    ):
        raise NamegenError(
            "line 1: is not a style, as it has neither `examples:` nor `templates:`; add one, or "
            "if it is a list of names, give it as examples=FILE"
        )
    for note in notes:
        notify(f"{path}: {note}")
    return top


def _not_yaml(error: yaml.YAMLError, text: str) -> NamegenError:
    lines = text.split("\n")
    marks = [getattr(error, name, None) for name in ("problem_mark", "context_mark")]
    numbers = [min(mark.line, len(lines) - 1) for mark in marks if mark]
    numbers = numbers or [text.count("\n", 0, getattr(error, "position", 0))]
    context = getattr(error, "context", None) or ""
    is_unclosed = "flow" in context or "quoted" in context
    number = numbers[-1 if is_unclosed else 0]
    if re.match(r" *\t", lines[number]):
        remedy = "indent with spaces, not tabs"
    elif re.search(r"\{[^{}:]*\}", re.sub("\".*?\"|'.*?'", "", lines[number])):
        remedy = _QUOTE
    elif is_unclosed:
        remedy = "close the bracket or quote that opens here, and put commas between its items"
    else:
        remedy = (
            "check its indentation, and put quotes around text that has : or starts with a mark"
        )
    return NamegenError(f"line {number + 1}: is not valid YAML; {remedy}")


def _part(node: yaml.Node) -> Part:
    if isinstance(node, yaml.MappingNode) and not _has_weights(node):
        return _part_of(_mapping(node, _PART_KEYS), _line(node))
    return Part(_line(node), entries=_entries(node))


def _part_of(keys: dict[str, yaml.Node], line: int) -> Part:
    examples = _names(keys["examples"]) if "examples" in keys else []
    entries = _entries(keys["templates"]) if "templates" in keys else []
    if "style" in keys:
        entries.append(Entry(f"{{{_text(keys['style'])}}}", 1, _line(keys["style"])))
    if "examples" in keys:
        line = _line(keys["examples"])
        if isinstance(keys["examples"], yaml.ScalarNode) and LIKE_A_PATH.search(
            "\n".join(examples)
        ):
            raise _mistake(keys["examples"], "examples cannot name a file; put the names here")
    if not examples and not entries:
        raise NamegenError(f"line {line}: has no examples and no templates; add some of either")
    regex, exclude = (_text(keys[key]) if key in keys else None for key in ("regex", "exclude"))
    return Part(line, examples, entries, regex, exclude)


def _entries(node: yaml.Node) -> list[Entry]:
    """From a list, a mapping to weights, a list with such mappings in it, or one text."""
    if isinstance(node, yaml.ScalarNode):
        texts = [node.value] if "{" in node.value else split_examples(node.value)
        entries = [Entry(tidy(text), 1, _line(node)) for text in texts]
    else:
        items = node.value if isinstance(node, yaml.SequenceNode) else [node]
        entries = [entry for item in items for entry in _weighted(item)]
    if not (entries := [entry for entry in entries if entry.text and entry.weight]):
        raise _mistake(node, "has nothing to choose from; add a word or a template")
    return entries


def _weighted(item: yaml.Node) -> Iterator[Entry]:
    if not isinstance(item, yaml.MappingNode):
        yield Entry(_text(item), 1, _line(item))
        return
    for key, value in item.value:
        if value.value == "":  # YAML has taken {given} for a mapping.
            raise _mistake(key, f"a slot's braces have no quotes around them; {_QUOTE}")
        if not _is_weight(value):
            raise _mistake(
                value, 'a weight must be a number of 0 or more; write it as in "{given} Fen": 2'
            )
        yield Entry(_text(key), float(value.value), _line(key))


def _has_weights(node: yaml.MappingNode) -> bool:
    keys = [str(key.value) for key, _ in node.value]
    is_number = [_is_weight(value) or value.value == "" for _, value in node.value]
    return any(is_number) and not set(keys) & set(_PART_KEYS)


def _is_weight(node: yaml.Node) -> bool:
    try:
        return 0 <= float(node.value) <= MAX_WEIGHT
    except (TypeError, ValueError):
        return False


def _names(node: yaml.Node) -> list[str]:
    """A list, or one text with commas."""
    if isinstance(node, yaml.SequenceNode):
        return list(dict.fromkeys(filter(None, map(_text, node.value))))
    return split_examples(_text(node, keep_lines=True))


def _text(node: yaml.Node, keep_lines: bool = False) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise _mistake(node, "has a list or keys where text belongs; put the text in quotes")
    return str(node.value) if keep_lines else tidy(node.value)


def _mapping(node: yaml.Node, allowed: tuple[str, ...] = ()) -> dict[str, yaml.Node]:
    if not isinstance(node, yaml.MappingNode):
        raise _mistake(node, "parts must each have a name; write them as `trade: [Smith, Miller]`")
    found = {}
    for key, value in node.value:
        name = _text(key).lower()
        if allowed and name not in allowed:
            nearest = difflib.get_close_matches(name, allowed, 1)
            advice = f"did you mean {nearest[0]}?" if nearest else f"choose from {listing(allowed)}"
            raise _mistake(key, f'unknown key "{name:.40}"; {advice}')
        if name in found:
            raise _mistake(key, f'"{name:.40}" is there twice; join the two, or rename one')
        found[name] = value
    return found


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def _mistake(node: yaml.Node, message: str) -> NamegenError:
    return NamegenError(f"line {_line(node)}: {message}")
