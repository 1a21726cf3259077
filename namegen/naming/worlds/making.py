"""Putting a world together: its roots, and a part for each kind of name."""

import re
from dataclasses import replace
from random import Random

from namegen.data.spelling import Casing, casing_of, main_script
from namegen.naming.constraints.request import Notify
from namegen.naming.generator import NameGenerator, names_found, shared_base
from namegen.naming.styles import stock
from namegen.naming.styles.style import Entry, Style, as_yaml
from namegen.naming.worlds.meanings import modifiers, table
from namegen.naming.worlds.people import FATHER, People, given_names, part
from namegen.naming.worlds.roots import Language, best_language, too_few_sounds
from namegen.naming.worlds.sounds import is_taken
from namegen.options import SampleOptions

DRAWS, STAND_INS = 600, 25
PLAIN_NAMES, FOUNDERS = 24, 16  # The first is for each kind.
# The shares of a kind's forms of name.
JOINED, PLAIN, PLAIN_FOR_GODS, OTHER_ORDER, AFTER_A_FOUNDER, QUALIFIED = 26, 13, 16, 2, 3, 2
PEOPLE = ("person", "woman", "man", "family")
INHABITED = ("town", "island", "realm")
COMMENTS = {
    "offers": "Try: namegen sample style=THIS_FILE part=river",
    "roots": "Each meaning, and its root. Change a root, and every name that has it follows.",
    "parts": "How names are put together. A number is a template's weight.",
}
StandIn = tuple[NameGenerator, SampleOptions]


def make_world(
    people: People, stand_in: StandIn | None, about: str | None, seed: int, notify: Notify
) -> str:
    """The text of a style file. A style or a run may `stand_in` for the examples."""
    random = Random(seed)
    suits = modifiers(about, random, notify)
    people, draws = _drawn(people, stand_in, seed, notify)
    casing = casing_of(draws)
    words = [word for name in draws for word in re.findall(r"[^\W\d_]{3,}", casing.lower(name))]
    marks = re.findall(r"\w([-'’])\w", " ".join(given_names(people.everyone)))
    has_a_mark = 3 * len(marks) >= len(people.everyone)
    language = best_language(words, marks[0] if has_a_mark else "", suits, random)
    sounds = language.sounds

    spare, parts = _plain_names(draws, language, casing), people.parts(words)
    if "family" not in parts and random.random() < 1 / 3:
        pair = sounds.in_order("{father}", "{child}")
        parts["family"] = part(("-" if sounds.space else "").join(pair))
        parts |= {"father": replace(FATHER, means="{}'s"), "child": Style(meanings=["child"])}
    kinds = [kind for kind in table()["nouns"] if kind not in parts]
    founders = spare[-FOUNDERS:] if len(spare) > FOUNDERS + 2 * len(kinds) else []
    plain = spare[1 : len(spare) - len(founders)]
    for index, kind in enumerate(kinds):
        parts |= _kind(kind, language, plain[index :: len(kinds)][:PLAIN_NAMES], bool(founders))
    if founders:
        parts["founder"] = replace(part(*founders), means="{}'s", word_order=_other_order(language))
    parts["qualifier"] = Style(meanings=table()["qualifiers"])

    offers = [*PEOPLE, *(kind for kind in table()["nouns"] if kind not in PEOPLE)]
    world = Style(
        people.everyone,
        parts={name: parts[name] for name in offers} | parts,
        offers=offers,
        demonyms=INHABITED,
        roots=language.roots,
        word_order="noun-first" if sounds.is_noun_first else "noun-last",
        title=f"The world of {spare[0]}",
    )
    return f"# Made by namegen world, with seed={seed}.\n{as_yaml(world, COMMENTS)}"


def _drawn(
    people: People, stand_in: StandIn | None, seed: int, notify: Notify
) -> tuple[People, list[str]]:
    """The people, and many given names in their main script."""
    if stand_in:
        generator, options = stand_in
        names = names_found(generator, replace(options, num=DRAWS, seed=seed))
        people = replace(people, examples=names[:STAND_INS])
        for key, sex in (("women", "female"), ("men", "male")):
            if f"{options.style}-{sex}" in stock.style_paths() and not getattr(people, key):
                own = generator.sample(STAND_INS // 2, style=f"{options.style}-{sex}", seed=seed)
                people = replace(people, **{key: own})
    if not (given := given_names(people.everyone)):
        raise too_few_sounds()
    script = main_script(given)
    options = SampleOptions(DRAWS, seed, examples=given, words=False)
    shared_base().grammar(options, notify)  # It refuses what the base cannot read.
    draws = given_names(names) if stand_in else []
    if len(draws) < DRAWS / 2:
        longest = max(7, *map(len, given))  # Very short names have too few different syllables.
        draws = names_found(shared_base(), replace(options, max_length=longest))
    draws = [name for name in draws if main_script([name]) == script]
    # A name may start with a double letter, as Llewen does, only if an example starts with it.
    doubled = {name[:2].lower() for name in given}
    return people, [n for n in draws if n[:1].lower() != n[1:2] or n[:2].lower() in doubled]


def _plain_names(draws: list[str], language: Language, casing: Casing) -> list[str]:
    """Names without a meaning. Those that look as if they had a noun's root come last."""
    nouns = tuple(language.roots[noun] for own in language.nouns.values() for noun in own)
    has_a_noun = str.startswith if language.sounds.is_noun_first else str.endswith
    later = draws[len(draws) // 16 :]  # The first draws are also the likeliest names of people.
    names = [name for name in later if not is_taken(casing.lower(name))]
    if len(names) <= len(table()["nouns"]):
        raise too_few_sounds()
    return sorted(names, key=lambda name: has_a_noun(casing.lower(name), nouns))


def _kind(kind: str, language: Language, plain: list[str], has_founders: bool) -> dict[str, Style]:
    """The part for one kind of name, and the parts that it is made of."""
    sounds, joined, parts = language.sounds, [], {}
    for noun in filter(language.modifiers.get, language.nouns[kind]):
        parts[f"{noun}-noun"] = Style(meanings=[noun])
        parts[f"{noun}-modifier"] = Style(meanings=language.modifiers[noun])
        joined.append(
            sounds.joint.join(sounds.in_order(f"{{{noun}-modifier}}", f"{{{noun}-noun}}"))
        )
    parts = {f"{kind}-joined": part(*joined), f"{kind}-plain": part(*plain)} | parts
    weights = {f"{{{kind}-joined}}": JOINED}
    weights[f"{{{kind}-plain}}"] = PLAIN_FOR_GODS if kind == "god" else PLAIN

    if kind not in ("god", "family"):
        weights[sounds.space.join(sounds.in_order("{qualifier}", f"{{{kind}-joined}}"))] = QUALIFIED
        words = [noun for noun in language.nouns[kind] if sounds.stands_alone(language.roots[noun])]
        others = [m for m in language.suited(kind) if sounds.stands_alone(language.roots[m])]
        if words and others and sounds.space:  # Two words, as in Fort Raven beside Ravenfort.
            order = _other_order(language)
            parts[f"{kind}-word"] = Style(meanings=words, word_order=order)
            parts[f"{kind}-quality"] = Style(meanings=others, word_order=order)
            weights[" ".join(sounds.in_order(f"{{{kind}-word}}", f"{{{kind}-quality}}"))] = (
                OTHER_ORDER
            )
            if has_founders:
                weights[" ".join(sounds.in_order(f"{{{kind}-word}}", "{founder}"))] = (
                    AFTER_A_FOUNDER
                )
    return {kind: Style(templates=[Entry(*pair) for pair in weights.items()])} | parts


def _other_order(language: Language) -> str:
    return "noun-last" if language.sounds.is_noun_first else "noun-first"
