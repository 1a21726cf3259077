"""Parsing YAML into nodes that know their line, and explaining the mistakes people make in it."""

import functools
import re

import yaml

from namegen.errors import NamegenError

ADDED_BY_ALIASES = 100_000  # The most characters.
QUOTE_TEMPLATE = 'put a template in quotes, as in "{given} the {trade}"'
_BACKSLASH = "a backslash in double quotes starts an escape; use single quotes, as in '\\w+y'"


@functools.lru_cache(8)  # A world is read once for each of its parts.
def parse(text: str) -> yaml.Node | None:
    """Every value is text, so `No` and `007` are names like any other."""

    @functools.cache
    def size(node: yaml.Node) -> int:
        """With its aliases written out."""
        if isinstance(node, yaml.ScalarNode):
            _require_whole(node, text)
            return len(node.value) + 1
        pairs = node.value if isinstance(node, yaml.MappingNode) else [node.value]
        return 1 + sum(size(child) for pair in pairs for child in pair)

    try:
        top = yaml.compose(text, yaml.BaseLoader)
        if top and size(top) > len(text) + ADDED_BY_ALIASES:
            raise NamegenError("its aliases (*name) repeat too much; use parts in their place")
    except RecursionError:
        raise NamegenError("is nested too deeply to be a style; flatten it") from None
    except (ValueError, OverflowError):  # PyYAML's, for an escape beyond the end of Unicode.
        line = text.count("\n", 0, text.find("\\U")) + 1
        raise NamegenError(f"line {line}: is not valid YAML; {_BACKSLASH}") from None
    except yaml.YAMLError as error:
        raise _not_yaml(error, text) from None
    return top


def line_of(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def mistake(node: yaml.Node, message: str) -> NamegenError:
    return NamegenError(f"line {line_of(node)}: {message}")


def _require_whole(node: yaml.ScalarNode, text: str) -> None:
    """Refuse unquoted text from which YAML would silently drop a word."""
    start, end = node.start_mark.index, node.end_mark.index
    anchor = re.match(r"&([\w-]+)", text[start:end])
    is_cut = not node.style and re.match(r" #[^\s#]", text[end : end + 3])
    if is_cut or re.match("![^!]", text[start:end]) or (anchor and f"*{anchor[1]}" not in text):
        mark = "#" if is_cut else text[start]
        raise mistake(node, f"YAML drops the word with {mark} here; put the whole name in quotes")


def _not_yaml(error: yaml.YAMLError, text: str) -> NamegenError:
    lines = text.split("\n")
    marks = [getattr(error, name, None) for name in ("problem_mark", "context_mark")]
    numbers = [min(mark.line, len(lines) - 1) for mark in marks if mark]
    numbers = numbers or [text.count("\n", 0, getattr(error, "position", 0))]
    context = getattr(error, "context", None) or ""
    is_unclosed = "flow" in context or "quoted" in context
    number = numbers[-1 if is_unclosed else 0]
    if "escape" in (getattr(error, "problem", None) or ""):
        remedy = _BACKSLASH
    elif re.match(r" *\t", lines[number]):
        remedy = "indent with spaces, not tabs"
    elif re.search(r"\{[^{}:]*\}", re.sub("\".*?\"|'.*?'", "", lines[number])):
        remedy = QUOTE_TEMPLATE
    elif is_unclosed:
        remedy = "close the bracket or quote that opens here, and put commas between its items"
    else:
        remedy = "check its indentation, and quote any text that has : or starts with a mark"
    return NamegenError(f"line {number + 1}: is not valid YAML; {remedy}")
