"""`examples=`: a source of names from a few that the base reads, alone or steering a style."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from namegen.data.seen import Known
from namegen.data.shape import Shape
from namegen.data.spelling import casing_of, main_script, own_marks
from namegen.errors import Message, NamegenError, hinted, listing
from namegen.lists.data_config import MIN_NAMES
from namegen.naming.base.pretrained import Base
from namegen.naming.sampling.conditioning import conditioned
from namegen.naming.sampling.source import Blend, Source
from namegen.naming.scoring.percentile import among_draws

ENOUGH = 3
BETTER_TRAINED = 1000  # On the tuning lists `train` draws level at 400 names, and leads here.
KNOWN_LETTERS = 0.5  # An example is read if the base knows this share of its letters.
USUAL_LETTERS = 0.6  # A letter that this share of a script's styles have may stand in any name.
BESIDE_A_STYLE = 0.7  # The examples' share of the logits.


def blend_of_examples(
    base: Base, typed: Sequence[str], styles: Blend = (), weight: float = BESIDE_A_STYLE
) -> Blend:
    """Each script among the examples gets its share of the names. `styles` are steered instead."""
    readable, notices = _readable(base, typed)
    by_script = defaultdict(list)
    for name in readable:
        by_script[_script(name)].append(name)
    if letterless := by_script.pop("", None):  # Such as 47.
        by_script[main_script(readable)] += letterless

    blend: Blend
    if not styles:
        blend = [(_source(base, names, None, 1.0), len(names)) for names in by_script.values()]
    else:
        fitting = [(style, share) for style, share in styles if style.shape.script in by_script]
        blend = [
            (_source(base, by_script[s.shape.script], s, weight), share) for s, share in fitting
        ]
        if not blend:
            raise NamegenError(
                f"the examples are in {main_script(readable).title() or 'no'} letters, but "
                f"{styles[0][0].title} is in {styles[0][0].shape.script.title()}; leave out style",
                "examples",
            )
    if len(readable) < ENOUGH and not styles:
        notices.append(
            f"under {ENOUGH} examples is little to go by; give more, with commas between"
        )
    if len(readable) >= BETTER_TRAINED:
        text = "`namegen train experiment=best data.path=FILE` does better than examples="
        notices.append(
            Message(text, "training does better").after(f"from {BETTER_TRAINED:,} names, ")
        )
    total = sum(share for _, share in blend)
    return [(replace(source, notices=notices), share / total) for source, share in blend]


def mixed_in(base: Base, blend: Blend, typed: Sequence[str], share: float, title: str) -> Blend:
    """The blend with a style of examples, which joins its source of the same script if any."""
    by_script = {source.shape.script: (source, own) for source, own in blend}
    for source, part in blend_of_examples(base, typed):
        script, total = source.shape.script, part * share
        if script in by_script:
            style, before = by_script[script]
            ((source, _),) = blend_of_examples(base, typed, [(style, 1)], total / (total + before))
            total += before
        by_script[script] = replace(source, title=title), total
    return list(by_script.values())


def _source(base: Base, typed: Sequence[str], style: Source | None, weight: float) -> Source:
    casing = casing_of(typed, style.shape.casing) if style else casing_of(typed)
    spelled = {casing.lower(name): name for name in sorted(typed, reverse=True)}
    shape = Shape.of(spelled, casing, literal=True)
    shape = replace(shape, alphabet=shape.alphabet + _usual_letters(base, shape))
    if style:
        shape = Shape.blend([style.shape, shape])
    source = replace(
        style or base.source({base.categories[0]: 1.0}),
        shape=shape,
        known=Known(sorted({*spelled, *(style.known.names if style else ())}), base.seen),
        alphabet=shape.alphabet,
        longest=shape.longest,
        measure=among_draws,
        title=style.title if style else f"the examples in {shape.script.title()}",
    )
    return conditioned(source, base.reader, [(weight, list(spelled))])


def _script(name: str) -> str:
    return main_script([name])


def _usual_letters(base: Base, own: Shape) -> str:
    """A few examples lack many letters by mere chance."""
    alphabets = [shape.alphabet for shape in base.shapes[1:] if shape.script == own.script]
    uses = Counter(filter(str.isalpha, "".join(alphabets)))
    usual = {letter for letter, count in uses.items() if count >= USUAL_LETTERS * len(alphabets)}
    return "".join(sorted(usual - set(own.alphabet)))


def _readable(base: Base, typed: Sequence[str]) -> tuple[list[str], list[str]]:
    """The examples in characters that the base has, and notices of what that took."""
    vocabulary, limit = base.vocabulary, base.architecture["block_size"] - 2
    lacking = sorted(c for c in set("".join(typed)) if not vocabulary.spells(c.lower()[0]))
    stand_ins = {}
    for character in lacking:
        plain = unicodedata.normalize("NFKD", character)[0].translate(
            own_marks(vocabulary.characters)
        )
        stand_ins[ord(character)] = plain if vocabulary.spells(plain.lower()) else ""

    readable: list[str] = []
    unread: list[str] = []
    for name in typed:
        known = " ".join(name.translate(stand_ins).split())
        fits = KNOWN_LETTERS * len(name) < len(known) <= limit
        (readable if fits else unread).append(known if fits else name)
    if len(readable) <= len(unread):
        cause = (
            f"is over {limit} characters long"
            if len(unread[0]) > limit
            else "is in a script that the base lacks"
        )
        hint = f"; put {MIN_NAMES} or more in a file and run `namegen train experiment=best "
        message = hinted(f'"{unread[0]:.50}" {cause}', hint + "data.path=FILE`")
        raise NamegenError(message.after("examples: ", in_plain_too=False), "examples")
    notices: list[str] = []
    if unread:
        notices.append(f"the base cannot read {listing((f'{name:.50}' for name in unread), 3)}")
    if missed := [c for c in lacking if c not in "".join(unread)]:
        notices.append(
            hinted(
                f"the base lacks {listing(missed, 8)}, so no name has that",
                "; `train` can learn it",
            )
        )
    return readable, notices
