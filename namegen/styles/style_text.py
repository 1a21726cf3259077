"""Writing a `Style` as a style file."""

from collections.abc import Mapping
from typing import Any

import yaml

from namegen.styles.style import Style

_TEXTS = ("style", "pattern", "regex", "exclude", "capitals", "about", "means", "word_order")


class _Dumper(yaml.SafeDumper):
    """Lists of words go in brackets, and everything else one entry to a line."""

    def represent_sequence(self, tag: str, sequence: Any, flow_style: Any = None) -> Any:
        return super().represent_sequence(tag, sequence, not any("{" in s for s in sequence))


def as_yaml(style: Style, comments: Mapping[str, str] | None = None) -> str:
    """Each of `comments` goes above its key."""
    plain = _plain(style)
    plain |= {"parts": {name: _plain(p) for name, p in style.parts.items()}} if style.parts else {}
    plain |= {"known": list(style.known)} if style.known else {}
    text = ""
    for key, value in plain.items():
        text += f"\n# {comments[key]}\n" if comments and key in comments else ""
        text += yaml.dump(
            {key: value}, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100
        )
    return text


def _plain(style: Style) -> dict[str, Any]:
    weights = {
        entry.text: int(w) if (w := entry.weight) % 1 == 0 else w for entry in style.templates
    }
    keys = {
        "title": style.title,
        "real": style.real,
        "examples": list(style.examples),
        "templates": list(weights) if set(weights.values()) == {1} else weights,
    }
    keys |= {key: list(getattr(style, key)) for key in ("offers", "demonyms", "meanings")}
    keys |= {key: getattr(style, key) for key in _TEXTS} | {"roots": dict(style.roots)}
    return {key: value for key, value in keys.items() if value}
