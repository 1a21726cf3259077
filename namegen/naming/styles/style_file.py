"""Reading a style file into a `Style`."""

import difflib
import math
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

import yaml

from namegen.data.spelling import tidy
from namegen.errors import NamegenError, about, listing
from namegen.lists.data_config import MAX_NAME_LENGTH
from namegen.lists.typed_names import LIKE_A_PATH, split_examples
from namegen.lists.unpacking import decode
from namegen.naming.styles.style import LIVING, Entry, Style
from namegen.naming.styles.yaml_nodes import QUOTE_TEMPLATE, line_of, mistake, parse
from namegen.naming.words.subjects import KINDS

SUFFIXES = (".yaml", ".yml")
MAX_BYTES, MAX_WEIGHT = 1_000_000, 1e15
_KEYS = (
    *("title", "keywords", "examples", "templates", "parts", "real", "style", "known"),
    *("capitals", "about", "takes", "judge", "offers", "demonyms", "roots", "word_order"),
)
_TELLING_KEYS = _KEYS[:9]  # A file with none of these is no style.
_TEXT_KEYS = ("style", "pattern", "regex", "exclude")
_PART_KEYS = ("examples", "templates", *_TEXT_KEYS, "real", "meanings", "means", "word_order")


def read_style(path: Path, notify: Callable[[str], None], encoding: str | None = None) -> Style:
    with about(path):
        style = _whole(_parsed(path, notify, encoding))
        return replace(style, title=style.title or path.stem, path=path)


def is_style_file(label: str) -> bool:
    return label.strip().lower().endswith(SUFFIXES)


def style_files_in(text: str) -> list[str]:
    """The style files that a blend or a template names."""
    return [label.strip() for label in re.split("[{},:]", text) if is_style_file(label)]


def _parsed(path: Path, notify: Callable[[str], None], encoding: str | None) -> yaml.Node:
    """If the file is no style, the message quotes nothing from it."""
    notes: list[str] = []
    try:
        if not path.is_file():
            cause = "is a link that leads to no file" if path.is_symlink() else "no such file"
            raise NamegenError(f"{cause}; check the path")
        if path.stat().st_size > MAX_BYTES:
            raise NamegenError("is over 1 MB; give a long list as examples=FILE instead")
        top = parse(decode(path.read_bytes(), encoding, notes.append, "save it as UTF-8")[0])
    except OSError as error:
        raise NamegenError(f"cannot be read ({error.strerror}); check its permissions") from None
    keys = [str(key.value) for key, _ in top.value] if isinstance(top, yaml.MappingNode) else []
    if not top or not any(
        difflib.get_close_matches(key.lower(), _TELLING_KEYS, cutoff=0.8) for key in keys
    ):
        raise NamegenError(
            "line 1: is not a style, as it has neither `examples:` nor `templates:`; add one, or "
            "if it is a list of names, give it as examples=FILE"
        )
    for note in notes:
        notify(f"{path}: {note}")
    return top


def _whole(node: yaml.Node) -> Style:
    top = _mapping(node, _KEYS)
    parts = _mapping(top["parts"]) if "parts" in top else {}
    return replace(
        _style_of(top, line=1),
        offers=_parts_named(top, "offers", parts),
        demonyms=_parts_named(top, "demonyms", parts),
        roots=_roots(top["roots"]) if "roots" in top else {},
        parts={name: _part(node) for name, node in parts.items()},
        known=_names(top["known"]) if "known" in top else [],
        capitals=_either(top, "capitals", "upper", "lower"),
        about=", ".join(_names(top["about"])) if "about" in top else "",
        takes=_takes(top["takes"], parts) if "takes" in top else {},
        judge=_text(top["judge"]) if "judge" in top else "",
        title=_text(top["title"]) if "title" in top else "",
        keywords=_names(top["keywords"]) if "keywords" in top else [],
    )


def _parts_named(keys: dict[str, yaml.Node], key: str, parts: dict[str, yaml.Node]) -> list[str]:
    names = [name.lower() for name in _names(keys[key])] if key in keys else []
    if unknown := next((name for name in names if name not in parts), None):
        raise mistake(keys[key], f'"{unknown:.40}" is no part; add it under parts, or take it out')
    return names


def _roots(node: yaml.Node) -> dict[str, str]:
    if not isinstance(node, yaml.MappingNode):
        raise mistake(node, "roots must each have a meaning; write them as `river: nik`")
    values = _mapping(node)
    roots = {meaning: _text(value) for meaning, value in values.items()}
    if empty := next((meaning for meaning, root in roots.items() if not root), None):
        raise mistake(values[empty], f'"{empty:.40}" has no root; give it one, as in `river: nik`')
    _require_short(node, list(roots.values()))
    return roots


def _takes(node: yaml.Node, parts: dict[str, yaml.Node]) -> dict[str, list[str]]:
    if not isinstance(node, yaml.MappingNode):
        raise mistake(node, "takes must name parts; write it as `takes: {emblem: [things]}`")
    found = {}
    for name, value in _mapping(node, tuple(parts) or ("a part",)).items():
        found[name] = " ".join(_names(value)).split()
        if unknown := set(found[name]) - {*KINDS, "typed"}:
            raise mistake(value, f'"{min(unknown):.40}" is no kind; choose from {listing(KINDS)}')
    return found


def _either(keys: dict[str, yaml.Node], key: str, one: str, other: str) -> str:
    value = _text(keys[key]).lower() if key in keys else ""
    if key in keys and value not in (one, other):
        raise mistake(keys[key], f"{key} is neither {one} nor {other}; give one of those")
    return value


def _part(node: yaml.Node) -> Style:
    if isinstance(node, yaml.MappingNode) and not _has_weights(node):
        return _style_of(_mapping(node, _PART_KEYS), line_of(node))
    return Style(templates=_entries(node), line=line_of(node))


def _style_of(keys: dict[str, yaml.Node], line: int) -> Style:
    examples = _names(keys["examples"]) if "examples" in keys else []
    templates = _entries(keys["templates"]) if "templates" in keys else []
    if "examples" in keys:
        node, line = keys["examples"], line_of(keys["examples"])
        if isinstance(node, yaml.ScalarNode) and LIKE_A_PATH.search("\n".join(examples)):
            raise mistake(node, "examples cannot name a file; put the names here")
    style, pattern, regex, exclude = (_text(keys[k]) if k in keys else None for k in _TEXT_KEYS)
    real = _either(keys, "real", "true", "false") == "true"
    meanings = [word.lower() for word in _names(keys["meanings"])] if "meanings" in keys else []
    offers = "offers" in keys and _names(keys["offers"])
    if not (examples or templates or style or pattern or meanings or offers):
        raise NamegenError(f"line {line}: has no examples and no templates; add some of either")
    found = Style(examples, templates, style, pattern, regex, exclude, real=real, line=line)
    return replace(
        found,
        meanings=meanings,
        means=_text(keys["means"]) if "means" in keys else "",
        word_order=_either(keys, "word_order", "noun-first", "noun-last"),
    )


def _entries(node: yaml.Node) -> list[Entry]:
    """From a list, a mapping to weights, a list with such mappings in it, or one text."""
    if isinstance(node, yaml.ScalarNode):
        texts = [node.value] if "{" in node.value else split_examples(node.value)
        entries = [Entry(tidy(text), 1, line_of(node)) for text in texts]
    else:
        items = node.value if isinstance(node, yaml.SequenceNode) else [node]
        entries = [entry for item in items for entry in _weighted(item)]
    if not (
        entries := [entry for entry in entries if entry.text and (entry.weight or entry.by_year)]
    ):
        raise mistake(node, "has nothing to choose from; add a word or a template")
    _require_short(node, [entry.text for entry in entries])
    return entries


def _weighted(item: yaml.Node) -> Iterator[Entry]:
    if not isinstance(item, yaml.MappingNode):
        yield Entry(_text(item), 1, line_of(item))
        return
    for key, value in item.value:
        if value.value == "":  # YAML has taken {given} for a mapping.
            raise mistake(key, f"a slot's braces have no quotes around them; {QUOTE_TEMPLATE}")
        if isinstance(value, yaml.MappingNode) and value.value:
            by_year = sorted((_weight(year), _weight(own)) for year, own in value.value)
            entry = Entry(_text(key), 0, line_of(key), by_year)
            yield entry._replace(weight=entry.weight_in(LIVING))
        else:
            yield Entry(_text(key), _weight(value), line_of(key))


def _weight(node: yaml.Node) -> float:
    if not 0 <= _number(node) <= MAX_WEIGHT:
        raise mistake(
            node, 'a weight must be a number from 0 to 1e15; write it as in "{given} Fen": 2'
        )
    return _number(node)


def _has_weights(node: yaml.MappingNode) -> bool:
    keys = [str(key.value) for key, _ in node.value]
    is_number = [not math.isnan(_number(value)) or value.value == "" for _, value in node.value]
    has_weights = any(is_number) or any("{" in key for key in keys)
    return has_weights and not set(keys) & {"examples", "templates", "style", "regex", "exclude"}


def _number(node: yaml.Node) -> float:
    try:
        return float(node.value)
    except (TypeError, ValueError):
        return math.nan


def _names(node: yaml.Node) -> list[str]:
    """From a list, or from one text with commas."""
    if isinstance(node, yaml.SequenceNode):
        names = list(dict.fromkeys(filter(None, map(_text, node.value))))
    else:
        names = split_examples(_text(node, keep_lines=True))
    _require_short(node, names)
    return names


def _require_short(node: yaml.Node, texts: list[str]) -> None:
    if any(len(text) > MAX_NAME_LENGTH for text in texts):
        raise mistake(node, f"has a name of over {MAX_NAME_LENGTH:,} characters; shorten it")


def _text(node: yaml.Node, keep_lines: bool = False) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise mistake(node, "has a list or keys where text belongs; put the text in quotes")
    return str(node.value) if keep_lines else tidy(node.value)


def _mapping(node: yaml.Node, allowed: tuple[str, ...] = ()) -> dict[str, yaml.Node]:
    if not isinstance(node, yaml.MappingNode):
        raise mistake(node, "parts must each have a name; write them as `trade: [Smith, Miller]`")
    found = {}
    for key, value in node.value:
        name = _text(key).lower()
        if allowed and name not in allowed:
            nearest = difflib.get_close_matches(name, allowed, 1)
            advice = f"did you mean {nearest[0]}?" if nearest else f"choose from {listing(allowed)}"
            raise mistake(key, f'unknown key "{name:.40}"; {advice}')
        if name in found:
            raise mistake(key, f'"{name:.40}" is there twice; join the two, or rename one')
        found[name] = value
    return found
