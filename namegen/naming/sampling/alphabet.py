"""The alphabet, the maximum length and the rules of a request to one source."""

import string
from dataclasses import replace

from namegen.data.spelling import (
    main_script,
    normalise_part,
    script_of,
)
from namegen.data.vocabulary import Vocabulary
from namegen.errors import Message, NamegenError, about
from namegen.lists.data_config import MAX_NAME_LENGTH
from namegen.naming.constraints.regex import spelled_out
from namegen.naming.constraints.request import Request
from namegen.naming.constraints.rules import Rules
from namegen.naming.constraints.steering import Constraints, compile_constraints
from namegen.naming.sampling.source import Source
from namegen.naming.words.romanisation import language_of
from namegen.options import SampleOptions

UNCURATED_LENGTH = 60  # A model's own draws may be longer than any name in its list.


def asked_text(source: Source, options: SampleOptions) -> list[str]:
    """The text that names must hold. A letter of another script is refused as a look-alike."""
    typed = {key: getattr(options, key) or "" for key in ("prefix", "suffix", "contains")}
    if options.ascii:
        return [text.lower() for text in typed.values()]
    for key, text in typed.items():
        if letter := next((c for c in source.spell(text) if _is_foreign(c, source)), ""):
            own = (source.shape.script or main_script([source.alphabet])).title()
            with about(text, key):
                raise NamegenError(
                    f'"{letter}" is a {script_of(letter).title()} letter, but these names are in '
                    f"{own}; type it in {own} letters"
                )
    texts = *typed.values(), spelled_out(options.regex or "")
    return [normalise_part(text, source.shape.casing, starts=False, ends=False) for text in texts]


def vocabulary_for(
    source: Source, options: SampleOptions, asked: list[str], like: str
) -> Vocabulary:
    """A model may know more characters than its list has. It uses those that are asked for."""
    suffix = source.spell(options.suffix or "")  # With its final sigma.
    extra = {c for c in "".join([*asked, like, suffix]) if not _is_foreign(c, source)}
    wanted = set(source.alphabet) | extra
    return Vocabulary("".join(c for c in source.vocabulary.characters if c in wanted))


def rules_for(source: Source, request: Request, own: Vocabulary) -> tuple[Rules, Constraints]:
    """The rules for names as they are printed, and the constraints on the source's own letters."""
    options, vocabulary = request.options, own
    if (options.min_distance or 0) > 1 and not source.known.names:
        raise NamegenError(
            f"min_distance={options.min_distance}: a style keeps no list to measure from; "
            "leave it out, as a style's names are new anyway",
            "min_distance",
        )
    if options.ascii:
        language = language_of(source.alphabet)
        forms = list(map(language.plain_letter, own.characters))
        vocabulary = Vocabulary(string.ascii_lowercase).extended(forms)
    casing, longest = request.casing_for(source.shape.casing), _max_length(source, options)
    steering = printed = compile_constraints(request, vocabulary, casing, longest)
    if options.ascii:  # Þ prints as two letters, so only the user's own limit holds in print.
        typed = " ".join(filter(None, (options.prefix, options.suffix, options.contains))).lower()
        if any(latin in typed for latin in language.pairs.values() if latin[1:]):
            # Steering romanises one letter at a time, so it could never find the Greek ου as ou.
            # The final check alone then enforces the typed text.
            unsteered = request.changed(prefix=None, suffix=None, contains=None)
            steering = compile_constraints(unsteered, vocabulary, casing, longest)
        steering = steering.spelled_as(own, forms)
        printed = printed if options.max_length else replace(printed, max_length=MAX_NAME_LENGTH)
    is_curated = options.curates(source.curated)
    return Rules(request, printed, source.known, is_curated, is_joined=False), steering


def _is_foreign(character: str, source: Source) -> bool:
    """Whether the model knows it, but only from lists in another script."""
    script = script_of(character)
    known = source.vocabulary.spells(character)
    return known and bool(script) and script not in map(script_of, source.alphabet)


def _max_length(source: Source, options: SampleOptions) -> int:
    shortest = max(options.min_length or 1, len(options.prefix or ""), len(options.suffix or ""))
    if source.limit is not None and shortest > source.limit:
        text = f"min_length, prefix or suffix asks for {shortest} characters, but "
        message = Message(text + source.why_limited, f"a name has at most {source.limit} letters")
        raise NamegenError(message, "min_length", "prefix", "suffix")
    if not (options.curates(source.curated) or source.curated or options.constraints()):
        return min(source.limit or max(UNCURATED_LENGTH, 2 * source.longest), MAX_NAME_LENGTH)
    room = source.longest + (shortest if shortest >= source.longest else 0)
    return min(options.max_length or room, source.limit or MAX_NAME_LENGTH)
