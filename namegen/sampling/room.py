"""The characters and the length that a source has room for, given what is asked of it."""

import string
from collections.abc import Callable

from namegen.data.spelling import (
    in_plain_letters,
    main_script,
    normalise_part,
    plain_form,
    script_of,
)
from namegen.data.vocabulary import Vocabulary
from namegen.errors import NamegenError
from namegen.lists.config import MAX_NAME_LENGTH
from namegen.sampling.config import SampleOptions
from namegen.sampling.constraints import Constraints, build_constraints
from namegen.sampling.patterns import spelled_out
from namegen.sampling.request import Request
from namegen.sampling.source import Source


def require_a_list(source: Source, options: SampleOptions) -> None:
    if (options.min_distance or 0) > 1 and not source.known.names:
        raise NamegenError(
            f"min_distance={options.min_distance}: a style keeps no list to measure from; "
            "leave it out, as a style's names are new anyway",
            "min_distance",
        )


def asked_text(source: Source, options: SampleOptions) -> list[str]:
    """What names are to hold. A letter of another script is refused, as it may only look right."""
    typed = {key: getattr(options, key) or "" for key in ("prefix", "suffix", "contains")}
    for key, text in typed.items():
        if letter := next((c for c in source.spell(text) if _is_foreign(c, source)), ""):
            own = (source.shape.script or main_script([source.alphabet])).title()
            raise NamegenError(
                f'{key}={text:.60}: "{letter}" is a {script_of(letter).title()} letter, but '
                f"these names are in {own}; type it in {own} letters",
                key,
            )
    texts = *typed.values(), spelled_out(options.regex or "")
    return [normalise_part(text, source.shape.casing, starts=False, ends=False) for text in texts]


def vocabulary_for(source: Source, options: SampleOptions, asked: str) -> Vocabulary:
    """A model may know more characters than its list has. It uses those that are asked for."""
    asked += source.spell(options.suffix or "")  # With its final sigma.
    if options.ascii:
        asked += source.spell((options.prefix or "") + (options.contains or ""))
    wanted = set(source.alphabet) | {c for c in asked if not _is_foreign(c, source)}
    return Vocabulary("".join(c for c in source.vocabulary.characters if c in wanted))


def printed_letters(source: Source, request: Request) -> str:
    return in_plain_letters(source.alphabet) if request.options.ascii else source.alphabet


def constraints_for(
    source: Source, request: Request, vocabulary: Vocabulary
) -> tuple[Constraints, Callable[[str], bool]]:
    """Those on the source's own spelling, and a last check of a name as it is printed."""
    longest, casing = max_length(source, request.options), request.casing_for(source.shape.casing)
    if not request.options.ascii:
        return build_constraints(request, vocabulary, casing, longest, source.steady), bool
    forms = list(map(plain_form, vocabulary.characters))
    plain = Vocabulary(string.ascii_lowercase).extended(forms)
    printed = build_constraints(request, plain, casing, longest, source.steady)
    own = printed.spelled_as([plain.encode(form) for form in forms])
    if not request.options.max_length:  # Þ takes two letters.
        printed.max_length = MAX_NAME_LENGTH
    return own, lambda name: printed.allows(casing.lower(name), plain)


def _is_foreign(character: str, source: Source) -> bool:
    """Whether the model knows it, but only from lists in another script."""
    script = script_of(character)
    known = source.vocabulary.spells(character)
    return known and bool(script) and script not in map(script_of, source.alphabet)


def max_length(source: Source, options: SampleOptions) -> int:
    shortest = max(options.min_length or 1, len(options.prefix or ""), len(options.suffix or ""))
    if source.limit is not None and shortest > source.limit:
        raise NamegenError(
            f"min_length, prefix or suffix asks for {shortest} characters, but "
            + source.why_limited,
            *("min_length", "prefix", "suffix"),
        )
    room = source.longest + (shortest if shortest >= source.longest else 0)
    return min(options.max_length or room, source.limit or MAX_NAME_LENGTH)
