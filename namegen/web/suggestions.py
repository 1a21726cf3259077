"""What the page offers for a line of text, and for the next part of a full name."""

import re
from typing import Any

from namegen.naming.styles.real_names import keeps_real_names
from namegen.naming.styles.search import Found, search_styles
from namegen.naming.styles.stock import all_styles
from namegen.naming.styles.wish import as_a_search, as_names, is_a_search

WHOLE_NAMES = ("person/", "character/", "title/epithet")  # Each has a given name already.
EPITHETS = "title/epithet-alone"


def understand(text: str) -> dict[str, Any]:
    """Both readings of the text, each with the keys of its request, and which is the likelier."""
    search, names = as_a_search(text), as_names(text)

    def keys(styles: list[Found]) -> dict[str, str]:
        found = _keys(styles) | search.settings
        if found.get("real") == "true" and not any(keeps_real_names(s.id) for s in styles):
            del found["real"]
        return found

    asks_for_real = search.settings.get("real") == "true" and "real" not in keys(search.blend)
    is_search = is_a_search(text, search)
    dropped = [*search.dropped, *(["real"] if asks_for_real and search.blend else [])]
    return {
        "reading": "search" if is_search else "names",
        "names": names.names,
        "beside_names": names.settings,
        "only_steers": bool(search.settings) and not search.words,
        "lacking": search.lacking,
        "keys": keys(search.blend) if search.blend else search.settings,
        "dropped": dropped if is_search or not names.settings else names.dropped,
        "styles": [{"id": s.id, "title": s.title, "keys": keys([s])} for s in search.styles],
    }


def styles_for(search: str, after: str) -> list[dict[str, object]]:
    """With the `keys` to open each with. `after` is the style that they would follow in a name."""
    found = search_styles(search)
    if after:
        by_id = {style.id: Found(**vars(style)) for style in all_styles()}
        labels = (_agreeing(style.id, after) for style in found)
        found = [by_id[label] for label in dict.fromkeys(labels) if label in by_id]
    return [style.as_json() | {"keys": _keys([style])} for style in found]


def _keys(styles: list[Found]) -> dict[str, str]:
    """The request's keys. Given names and surnames get `real`; full names have it by default."""
    ids = [style.id for style in styles]
    opens_real = all(map(keeps_real_names, ids)) and not all(i.startswith("person/") for i in ids)
    keys = {
        "style": ",".join(style.id for style in styles),
        "about": next((style.about for style in styles if style.about), ""),
        "born": next((style.born for style in styles if style.born), ""),
        "real": "true" if opens_real else "",
    }
    return {key: value for key, value in keys.items() if value}


def _agreeing(label: str, after: str) -> str:
    """The style to offer in place of this one, or "" for none."""
    if label.startswith("title/epithet"):
        return EPITHETS
    if label.startswith(WHOLE_NAMES) and not after.startswith(("place/", "title/")):
        return ""
    sexes = set(re.findall(r"-((?:fe)?male)\b", after))
    if (surname := re.fullmatch(r"(surname/.+?)(-(?:fe)?male)?(-latin)?", label)) and len(
        sexes
    ) == 1:
        own = f"{surname[1]}-{sexes.pop()}{surname[3] or ''}"
        return own if keeps_real_names(own) else label
    return label
