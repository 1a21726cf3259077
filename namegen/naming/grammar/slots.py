"""The slots of a template. Each kind offers candidates and scores a piece of text."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from namegen.data import english
from namegen.data.english import lexicon, usual_kinds
from namegen.data.shape import Shape
from namegen.data.spelling import Casing, casing_of, main_script
from namegen.data.vocabulary import Vocabulary
from namegen.errors import NamegenError
from namegen.naming.constraints.regex import spelled_out
from namegen.naming.constraints.request import Rejected, Request
from namegen.naming.constraints.rules import Name
from namegen.naming.constraints.steering import Constraints, compile_constraints
from namegen.naming.grammar.mixture import search_blend
from namegen.naming.sampling.source import Blend
from namegen.naming.scoring import scores
from namegen.naming.scoring.frequencies import Frequencies, percentile_among_draws
from namegen.naming.scoring.scores import ScoredName
from namegen.naming.words.romanisation import Language, language_of
from namegen.options import SampleOptions

NARROWED_TWICE = "regex and exclude cannot narrow this again; move them to its slots"
SAME_KIND, OTHER_WORD = 0.8, 0.3  # How well an English word fits a list that lacks it.
UNLISTED = 0.05  # About this share of a people has a name that its list lacks.
INFLECTIONS = "aceinoprstv' "  # The characters that articles and plurals can add.
UNSPACED = ("CJK", "HANGUL")  # Full names in these scripts get a space only when romanised.
COLDEST = 0.05  # A lower temperature would leave some weights at 0.
Filling = tuple[str, str]  # A part as it is printed, and in its own spelling.


class Form(NamedTuple):
    """What the text around a slot does to its word."""

    casing: Casing = Casing.USUAL
    article: str = ""  # "A" or "a", which may become "An" or "an".
    ending: str = ""  # "s" or "s'"
    is_glued: bool = False  # Whether it continues a word, and so loses its capital.
    is_before_ian: bool = False  # Esmoria then loses its last vowels, to give Esmorian.

    def of(self, word: str) -> str:
        if self.is_before_ian:
            word = english.before_ian(word)
        if self.ending:
            word = english.plural(word) if self.ending == "s" else english.plural_possessive(word)
        if self.article:
            word = self.article + english.with_article(word)[1:]
        if self.is_glued and not word[1:].isupper():
            word = self.casing.lower(word[0]) + word[1:]
        return word


class Gloss(NamedTuple):
    """What a slot adds to the meaning of a name."""

    meanings: Mapping[str, str]  # By word. Any other word stands for itself.
    wording: str = "{}"
    is_noun_first: bool = False  # If so, English has the parts in the opposite order.

    def of(self, word: str) -> str:
        return self.wording.replace("{}", self.meanings.get(word, word))


class Slot:
    """The interface of `Words`, `Invented` and `Pattern`."""

    words: Sequence[str] = ()
    is_listed = False  # Whether `words` is all that it can hold.
    is_name = True  # A name has no plural, and a template with one is scored part by part.
    is_real = False  # Whether its names are ones that people have.
    is_dated = False  # Whether they are those of the years that `born` names.
    may_lose_capital = False  # Where it continues a word.
    takes: Sequence[str] | None = ()  # The kinds of word that `about` may add. None: like its own.
    weights: Mapping[str, float] = {}  # How common each of `words` is, if that is known.
    romanised: Mapping[str, str] = {}  # Each one's own plain letters, or "" if it has none.
    gloss: Gloss | None = None

    @property
    def shape(self) -> Shape:
        raise NotImplementedError

    @property
    def casing(self) -> Casing:
        return self.shape.casing

    @property
    def models(self) -> Blend:
        """The sources that score this slot letter by letter, if any."""
        return ()

    @property
    def identity(self) -> object:
        """Equal for slots that draw the same names."""
        return self

    @cached_property
    def language(self) -> Language:
        return language_of(self.shape.alphabet)

    def plain(self, word: str) -> str:
        return self.romanised[word] if word in self.romanised else self.language.plain(word)

    def chances(self, temperature: float | None) -> np.ndarray:
        """A weight of at most 1 for each of `words`. A higher temperature makes them more even."""
        weights = np.array([self.weights.get(word, 1.0) for word in self.words])
        power = 1 if temperature is None else 1 / max(temperature, COLDEST)
        return (weights / weights.max()) ** power

    def draw(self, request: Request) -> tuple[list[Name], Rejected]:
        """Up to `num` names, if it is not listed; and what was rejected on the way."""
        raise NotImplementedError

    def candidates(
        self, request: Request, form: Form, random: np.random.Generator
    ) -> tuple[list[Filling], Rejected]:
        """Fillings that meet the request for this slot."""
        options = request.options
        prefix = (options.prefix or "").partition(" ")[2] if form.article else options.prefix
        request = request.changed(seed=int(random.integers(2**62)), prefix=prefix)
        names, rejected = self.draw(request)
        texts = [self.plain(name.text) if options.ascii else name.text for name in names]
        # What was rejected explains a lack of full names only if it left this slot short.
        causes = {key: some for key, some in rejected.items() if len(some) > len(names)}
        fillings = [(form.of(text), name.own) for text, name in zip(texts, names, strict=True)]
        return fillings, causes if len(names) < options.num else {}

    def narrowed(self, regex: str | None, exclude: str | None) -> "Slot":
        """With only the fillings that match one pattern and do not hold the other."""
        raise NotImplementedError

    def only(self, words: Sequence[str]) -> "Slot":
        """With only these of its `words`."""
        return self

    def shown(self, form: Form, plain: bool = False) -> list[str]:
        """Its `words` as they are printed; in ASCII if `plain`."""
        return []

    def room(self, form: Form, plain: bool) -> tuple[str, int]:
        """The characters that a filling can have as printed, and its greatest length."""
        letters = (
            self.language.plain_alphabet(self.shape.alphabet) if plain else self.shape.alphabet
        )
        if form.article or form.ending:
            return letters + INFLECTIONS, 2 * self.shape.longest
        return letters, self.shape.longest * (2 if plain else 1)

    def can_hold(self, text: str, form: Form, plain: bool) -> bool:
        return set(text) <= set(self.room(Form(), plain)[0])

    def stem(self, shown: str, form: Form) -> str:
        """The part that is printed as `shown`; "" if there is none."""
        return shown.partition(" ")[2] if form.article else shown

    def lists(self, part: str) -> bool:
        """Whether it is one of `words`."""
        return False

    @property
    def frequencies(self) -> Frequencies | None:
        """For real names, if it is known how common each is."""
        return None

    def fit(self, part: str) -> float:
        """From 0 to 1: how well a part suits the slot, where no model can tell."""
        return 1.0

    def score(self, parts: list[str], ngram_weight: float | None, ranked: bool) -> list[ScoredName]:
        return scores.assess(self.models, parts, ngram_weight, ranked)

    def letters(self, part: str) -> list[tuple[str, float]]:
        """Each character's probability, then that of the end. Without models, the first has all."""
        if self.models:
            return scores.letters(self.models, part)
        chance = math.exp(self.score([part], None, False)[0].logprob or 0)
        return [(c, 1.0 if i else chance) for i, c in enumerate([*part.lower(), ""])]


@dataclass(frozen=True, eq=False)
class Words(Slot):
    """Filled from a list. A word that is in it twice is twice as likely."""

    words: Sequence[str] = field()
    may_lose_capital: bool = False
    is_real: bool = False
    make_models: Callable[[], Blend] = tuple
    takes: Sequence[str] | None = None
    narrowed_by: Sequence[tuple[str | None, str | None]] = ()  # Each regex and exclude.
    weights: Mapping[str, float] = field(default_factory=dict)
    romanised: Mapping[str, str] = field(default_factory=dict)
    gloss: Gloss | None = None
    label: str = ""  # The id of a bundled list of real names.
    is_dated: bool = False
    _shown: dict[tuple[Form, bool], list[str]] = field(default_factory=dict, init=False, repr=False)
    _stems: dict[Form, dict[str, str]] = field(default_factory=dict, init=False, repr=False)
    is_listed = True

    @property
    def is_name(self) -> bool:  # type: ignore[override]
        return self.is_real

    @cached_property
    def models(self) -> Blend:
        return self.make_models()

    @cached_property
    def casing(self) -> Casing:
        return casing_of(self.words)

    @cached_property
    def shape(self) -> Shape:
        return Shape.of({self.casing.lower(word): word for word in self.words}, self.casing)

    def candidates(
        self, request: Request, form: Form, random: np.random.Generator
    ) -> tuple[list[Filling], Rejected]:
        options, lower = request.options, request.casing_for(form.casing).lower
        start, end, held = options.prefix or "", options.suffix or "", lower(options.contains or "")
        shown, found = self.shown(form, options.ascii), []
        if self.weights:  # A weighted shuffle: common names tend to come first.
            waits = random.exponential(size=len(shown))
            order = np.argsort(waits / self.chances(options.temperature))
        else:
            order = random.permutation(len(shown))
        for i in order:
            small = lower(shown[i])
            if small.startswith(start) and small.endswith(end) and held in small:
                found.append((shown[i] if options.capitalize else small, self.words[i]))
        return found, {}

    def narrowed(self, regex: str | None, exclude: str | None) -> Slot:
        names = list(map(self.casing.lower, self.words))
        allows = matcher(regex, exclude, "".join(names), self.casing, max(map(len, names))).allows
        if not (words := [w for w, name in zip(self.words, names, strict=True) if allows(name)]):
            raise NamegenError("regex and exclude leave none of its words; loosen them")
        return replace(self, words=words, narrowed_by=[*self.narrowed_by, (regex, exclude)])

    def only(self, words: Sequence[str]) -> Slot:
        return replace(self, words=words)

    def shown(self, form: Form, plain: bool = False) -> list[str]:
        if (form, plain) not in self._shown:
            words = map(self.plain, self.words) if plain else self.words
            is_apart = plain and form.is_glued and main_script(self.words) in UNSPACED
            self._shown[form, plain] = [w and (f" {w}" if is_apart else form.of(w)) for w in words]
        return self._shown[form, plain]

    def room(self, form: Form, plain: bool) -> tuple[str, int]:
        shown = self.shown(form, plain)
        return "".join(sorted(set("".join(shown)))), max(map(len, shown), default=1)

    def can_hold(self, text: str, form: Form, plain: bool) -> bool:
        return text in "\n".join(self.shown(form, plain)).lower()

    def stem(self, shown: str, form: Form) -> str:
        if self.weights:
            return self._frequencies.own_spelling(shown.strip(), self.plain)
        if self.models:  # They can score a name that is not in the list.
            return shown
        if form not in self._stems:
            self._stems[form] = dict(zip(map(str.lower, self.shown(form)), self.words, strict=True))
        word = super().stem(shown, form).lower().removesuffix("'").removesuffix("'s")
        others = [] if self.is_real else english.singulars(word) if form.ending else [word]
        return self._stems[form].get(shown.lower()) or next(filter(self.fit, others), "")

    def fit(self, part: str) -> float:
        if self.is_real or part in self._own:
            return 1.0
        kinds = lexicon().get(part.lower())
        return 0.0 if not kinds else OTHER_WORD if self._kinds.isdisjoint(kinds) else SAME_KIND

    @cached_property
    def _own(self) -> set[str]:
        return set(self.words)

    @cached_property
    def _kinds(self) -> set[str]:
        return usual_kinds(self.words)

    def score(self, parts: list[str], ngram_weight: float | None, ranked: bool) -> list[ScoredName]:
        if self.weights:
            return [self._weighted_score(part, ngram_weight, ranked) for part in parts]
        listed = ScoredName("", -math.log(len(self.words)), False)
        if not self.models:
            chances = (self.fit(part) ** 3 / len(self.words) for part in parts)
            return [replace(listed, logprob=math.log(chance)) for chance in chances]
        own, scored = self._own, super().score(parts, ngram_weight, ranked)
        return [
            entry if part not in own else listed if entry.reason else replace(entry, novel=False)
            for part, entry in zip(parts, scored, strict=True)
        ]

    def letters(self, part: str) -> list[tuple[str, float]]:
        if self.weights and part in self._own:
            return self._frequencies.letters(part)
        return super().letters(part)

    def lists(self, part: str) -> bool:
        return part in self._own

    @property
    def frequencies(self) -> Frequencies | None:
        return self._frequencies if self.weights else None

    @cached_property
    def _frequencies(self) -> Frequencies:
        return Frequencies({word: self.weights.get(word, 0.0) for word in self.words})

    def _weighted_score(self, part: str, ngram_weight: float | None, ranked: bool) -> ScoredName:
        """A name that the list lacks is scored by its letters, and as rarer than any in it."""
        own = self._frequencies
        if part in self._own:
            entry = ScoredName(part, own.logprobs[part], False)
        elif self.models:
            (entry,) = super().score([part], ngram_weight, False)
            if entry.logprob is not None:
                logprob = min(entry.logprob, own.rarest) + math.log(UNLISTED)
                entry = replace(entry, logprob=logprob)
        else:
            return ScoredName(part, None, True, "it is not among this style's real names")
        if ranked and entry.logprob is not None:
            return replace(entry, percentile=percentile_among_draws([own], entry.logprob))
        return entry


@dataclass(frozen=True, eq=False)
class Invented(Slot):
    """Filled with new names that its models draw."""

    blend: Blend
    regex: str | None = None
    exclude: str | None = None
    gloss: Gloss | None = None
    may_lose_capital = True

    @property
    def models(self) -> Blend:
        return self.blend

    @cached_property
    def shape(self) -> Shape:
        return Shape.blend([source.shape for source, _ in self.blend])

    @property
    def identity(self) -> object:
        return *(id(source.shape) for source, _ in self.blend), self.regex, self.exclude

    def draw(self, request: Request) -> tuple[list[Name], Rejected]:
        request = request.changed(regex=self.regex, exclude=self.exclude)
        if request.options.ascii and (self.regex or self.exclude):  # They are in its own letters.
            request = request.changed(ascii=False, prefix=None, suffix=None, contains=None)
        search = search_blend(self.blend, request)
        return list(search.names()), search.rejected

    def narrowed(self, regex: str | None, exclude: str | None) -> Slot:
        if self.regex or self.exclude:
            raise NamegenError(NARROWED_TWICE)
        matcher(regex, exclude, self.shape.alphabet, self.casing, self.shape.longest)
        return replace(self, regex=regex, exclude=exclude)


def matcher(
    regex: str | None, exclude: str | None, letters: str, casing: Casing, longest: int
) -> Constraints:
    """Refuses patterns that are invalid, or that no text of these letters could meet."""
    vocabulary = Vocabulary("").extended([letters, spelled_out(regex or "").lower()])
    request = Request(SampleOptions(regex=regex, exclude=exclude))
    return compile_constraints(request, vocabulary, casing, longest)
