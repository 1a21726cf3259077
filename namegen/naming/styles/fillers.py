"""What replaces the words of a column, and whether each of them could have come from that."""

import itertools
import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from namegen.naming.styles import kinds, stock
from namegen.naming.styles.columns import Column, Content, judged_columns
from namegen.naming.styles.cutting import Cut, is_code, patterns_of
from namegen.naming.styles.name_lists import folded
from namegen.naming.styles.parts import LAST_RESORT, Case, Filler, Form, Parts
from namegen.naming.styles.peoples import (
    FAMILY,
    GIVEN,
    find_person,
    is_a_given_name,
    people_of_a_column,
)
from namegen.naming.styles.real_forms import real_slot
from namegen.naming.styles.style import Entry
from namegen.naming.styles.substitutes import near_words
from namegen.naming.words.forms import forms

OWN_WORDS_ONLY = 30  # With this many different words of their own, none of ours is needed.
OUR_SUBJECT = 0.7  # If our lists have this share of them, ours will do alone.
ENOUGH = 3  # A shorter column of names is pooled with the others of its role.
FEWEST_NEAR = 3  # A word with fewer substitutes near it is not explained by them.
NEAR_IN_A_COLUMN, NEAR_FOR_A_WORD = 32, 8  # How many substitutes are wanted, at the least.
MOST_WITH_A_LAST_RESORT = 3  # Words in an example. Each such slot doubles its templates.


def by_columns(cuts: Sequence[Cut], parts: Parts) -> dict[Cut, list[Form]]:
    """For each example, its form."""
    columns = judged_columns(cuts, parts)
    fillers: dict[Cut, dict[int, Filler]] = {one: {} for one in cuts}
    for column in columns:
        alike = [other for other in columns if other.content is column.content]
        for one, filler in zip(column.cuts, _fillers(column, alike, parts), strict=True):
            fillers[one][column.index] = filler
    return {one: [Form(one.texts, [own[i] for i in sorted(own)])] for one, own in fillers.items()}


def _fillers(column: Column, alike: list[Column], parts: Parts) -> list[Filler]:
    """`alike` has all the columns with the same content."""
    match column.content:
        case Content.KEPT:
            return [Filler(word, "") for word in column.words]
        case Content.NICKNAMES:
            slot = parts.of_kind("alias", column.words)
            return [Filler(slot, "a nickname in quotes")] * len(column.cuts)
        case Content.CODES:
            return _codes(column, parts)
        case Content.COMPOUNDS:
            return _compounds(column, parts)
        case Content.WORDS:
            return _words(column, alike, parts)
        case Content.NAMES:
            return _listed_names(column, parts) or _invented_names(column, alike, parts)


def _codes(column: Column, parts: Parts) -> list[Filler]:
    return [
        Filler(parts.add("code", pattern=pattern), "a code") if pattern else Filler(word, "")
        for word, pattern in zip(column.words, patterns_of(column.words), strict=True)
    ]


def _listed_names(column: Column, parts: Parts) -> list[Filler]:
    """Real given names or surnames, beside words of another sort. Empty if they are not those."""
    one, words = column.cuts[0], sorted(set(column.words))
    is_of_people = column.role == "given" or (column.role == "surname" and not one.skeleton[0])
    if not (parts.real_people and is_of_people and len(words) >= ENOUGH and one.words[1:]):
        return []
    is_no_surname = column.index + 1 < len(one.words) or _follows_adjectives(column)
    for kind in sorted(forms()["given_names"]) if is_no_surname else ():
        if column.share(stock.word_list(f"words/{kind}").lists) >= 0.75:
            return [Filler(parts.of_kind(kind, words), "a familiar given name")] * len(column.cuts)
    role = GIVEN if column.role == "given" else FAMILY
    if not (match := people_of_a_column(words, role)):
        return []
    found, own_words = [], list(map(folded, words))
    for one, word in zip(column.cuts, column.words, strict=True):
        sexes = [one.sex] if one.sex else find_person(match.people, {role: [folded(word)]}).sexes
        shares: dict[str, float] = defaultdict(float)
        for custom in match.people.customs:
            if custom.sex in sexes:
                shares[real_slot(custom.piece(role), own_words, parts)] += custom.share
        # The commonest two are enough, and more would multiply the templates.
        entries = [Entry(*pair) for pair in Counter(shares).most_common(2)]
        name = "given name" if role == GIVEN else "surname"
        found.append(Filler(parts.add("real", templates=entries), f"a real {name}"))
    return found


def _invented_names(column: Column, alike: list[Column], parts: Parts) -> list[Filler]:
    """From the column alone, or from its names of the same sex if those are enough."""
    role = "surname" if column.role == "epithet" else column.role
    description = _description_of_names(column, role)
    pooled = {word for other in alike if other.role == column.role for word in other.words}
    if len(pooled) < ENOUGH and role == "place" and "".join(pooled).isascii():
        town = parts.of_kind("head") + parts.of_kind("settlement", case=str.lower)
        return [Filler(town, description)] * len(column.cuts)
    if len(pooled) == 1:
        pooled = {word for other in alike for word in other.words}
    are_pet_names, slots = role != "place" and _are_pet_names(column), {}
    for sex in {one.sex: None for one in column.cuts}:
        same_sex = {one.words[0] for one in column.cuts if one.sex == sex and role == "given"}
        examples = next(
            (own for own in (same_sex, set(column.words)) if len(own) >= ENOUGH), pooled
        )
        slots[sex] = parts.add(role, examples=sorted(examples))
        if are_pet_names:
            pet = Entry(parts.of_kind("petname", column.words), 5)
            slots[sex] = parts.add("short", templates=[pet, Entry(slots[sex])])
    return [
        Filler(slots[one.sex], description, are_pet_names or _may_be_a_name(word, one))
        for one, word in zip(column.cuts, column.words, strict=True)
    ]


def _may_be_a_name(word: str, one: Cut) -> bool:
    """Letters cannot stand for a title, or for a word of a sentence around the names."""
    is_a_title = any(word in forms()[key] for key in ("titles", "female", "male"))
    if is_a_title and word != one.words[-1]:
        return False
    return not (word.islower() and kinds.is_english(word) and not str(one).islower())


def _description_of_names(column: Column, role: str) -> str:
    one = column.cuts[0]
    if one.skeleton[0] == "the":
        return "an invented word"
    if role == "given":
        has_more = any(not is_code(word) for word in one.words[1:])
        return "a given name" if has_more or one.sex else "a name"
    return "a second name" if role == "surname" and one.skeleton[column.index] else f"a {role}"


def _follows_adjectives(column: Column) -> bool:
    """Whether most of the examples start with an adjective, as Old Tom does."""
    return replace(column, index=0).share(kinds.is_an_adjective) > 0.5


def _are_pet_names(column: Column) -> bool:
    """The base takes Pip and Wick for words, and has seen all the good names that are so short."""
    if len(column.words) < 2 or not column.is_short:
        return False
    if column.index:
        return _follows_adjectives(column) and column.share(is_a_given_name) >= 0.5
    are_words = column.share(kinds.is_english) >= 0.5 and column.share(kinds.is_a_first_name) < 0.75
    return are_words and column.share(is_a_given_name) >= 0.25


def _words(column: Column, alike: list[Column], parts: Parts) -> list[Filler]:
    places, description = _places(column)
    found = kinds.kinds_of(column.words, *places)
    bynames = [*forms()["kinds"]["epithet"], *forms()["kinds"]["surname"]]
    are_bynames = places[0] in ("epithet", "surname") and all(w.kind in bynames for w in found)
    are_others = places[0] == "epithet" and not any(
        kinds.is_listed(w, "epithet") for w in column.words
    )
    if are_bynames and (parts.is_long or parts.frozen or not are_others):
        # A person's own is not handed on.
        return [Filler(parts.of_kind(kind, column.words) + s, description) for kind, s in found]
    everywhere = [word for other in alike for word in other.words]
    if not (parts.is_long or parts.frozen):
        return _near_words(column, found, everywhere, parts)
    if not parts.is_long or statistics.fmean(map(kinds.is_listed, everywhere)) >= OUR_SUBJECT:
        return [Filler(parts.of_kind(kind) + ending, description) for kind, ending in found]
    fellows = [word for other in alike if _places(other) == _places(column) for word in other.words]
    own = column.words if len(set(column.words)) >= OWN_WORDS_ONLY else fellows
    slots = {}
    for ending in dict.fromkeys(word.ending for word in found):  # Plurals stay plurals.
        some = [word for word in own if kinds.is_a_plural(word) == bool(ending)]
        ours = [word for word in found if word.ending == ending]
        slots[ending] = _with_own(some, ours if len(set(own)) < OWN_WORDS_ONLY else [], parts, str)
    return [Filler(slots[word.ending], description) for word in found]


def _near_words(
    column: Column, found: list[kinds.Word], everywhere: list[str], parts: Parts
) -> list[Filler]:
    """Words that mean much the same, and when those run out any others of their kind."""
    places, description = _places(column)
    by_kind, fillers = defaultdict(list), {}
    for word, kind in zip(column.words, found, strict=True):
        by_kind[kind].append(word)
    own = set(map(kinds.stem_of, column.words))
    count = max(NEAR_FOR_A_WORD, NEAR_IN_A_COLUMN // len(own))
    describes = places[0] in ("adjective", "epithet")
    for kind, words in by_kind.items():
        near = {
            word: near_words(word, kind, describes, count, [w for w in everywhere if w != word])
            for word in words
        }
        chosen = [word for word in itertools.chain(*near.values()) if word.lower() not in own]
        slot = parts.of_kind(kind.kind)
        if len(set(chosen)) >= FEWEST_NEAR:
            entries = [Entry(parts.add("near", templates=list(map(Entry, sorted(set(chosen))))))]
            has_room = len(column.cuts[0].words) <= MOST_WITH_A_LAST_RESORT
            spare = [Entry(slot, LAST_RESORT)] if has_room else []
            slot = parts.add("words", templates=[*entries, *spare])
        for word in words:
            is_explained = len(near[word]) >= FEWEST_NEAR or places[0] == "epithet"
            fillers[word] = Filler(slot + kind.ending, description, is_explained)
    return [fillers[word] for word in column.words]


def _places(column: Column) -> tuple[tuple[str, ...], str]:
    """The keys of `kinds` in data/forms.yaml that can fill a column, and its description."""
    one, index = column.cuts[0], column.index
    if column.role == "epithet":
        return ("epithet",), "an epithet"
    if one.texts[index + 1] == " " and not is_code([*one.words, "0"][index + 1]):
        return ("adjective", "noun"), "an adjective"
    if column.role == "surname" and not column.in_phrase and one.texts[index] == " ":
        return ("surname", "noun"), "a word"
    return ("noun", "adjective"), "a noun"


def _compounds(column: Column, parts: Parts) -> list[Filler]:
    pairs = list(filter(None, map(kinds.halves, column.words)))
    is_camel_case = column.share(lambda word: not word[1:].islower()) > 0.5  # As in DataForge.
    heads, tails = zip(*pairs, strict=True)
    usual_tail = "tail" if column.role == "surname" else "settlement"
    tail_case = str.capitalize if is_camel_case else str.lower
    firsts = _halves(heads, "first half", "head", str.capitalize, is_camel_case, parts)
    seconds = _halves(tails, "second half", usual_tail, tail_case, is_camel_case, parts)
    slots = itertools.cycle(first + second for first, second in zip(firsts, seconds, strict=True))
    return [Filler(next(slots), "two joined words") for _ in column.cuts]


def _halves(
    own: Sequence[str], place: str, usual: str, case: Case, written_out: bool, parts: Parts
) -> list[str]:
    """A slot for each of the examples' own halves."""
    found = kinds.kinds_of_halves(own, place, usual)
    if parts.is_long:
        return [_with_own(own, list(map(kinds.Word, found)), parts, case)] * len(own)
    return [parts.of_kind(kind, kinds.archaic(kind, own), case, written_out) for kind in found]


def _with_own(own: Sequence[str], found: list[kinds.Word], parts: Parts, case: Case) -> str:
    """A long list knows its subject, so the more words it has, the fewer of ours are added."""
    entries = [Entry(word) for word in sorted(set(map(case, own)))]
    if found and (spare := OWN_WORDS_ONLY - len(entries)) > 0:
        (kind, ending), _ = Counter(found).most_common(1)[0]
        entries.append(Entry(parts.of_kind(kind, case=case) + ending, spare))
    parts.has_words = True
    return parts.add("words", templates=entries)
