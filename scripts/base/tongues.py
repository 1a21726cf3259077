"""Made-up tongues: a random stock of sounds, and random habits in putting them together."""

import itertools
import random
from collections.abc import Sequence

# Each sound with the chance that a tongue has it.
CONSONANTS = {
    **dict.fromkeys("lnrst", 0.85),
    **dict.fromkeys("dkmg", 0.7),
    **dict.fromkeys(["b", "v", "h", "p", "f", "z", "th", "sh"], 0.48),
    **dict.fromkeys(["c", "j", "w", "y", "ch"], 0.3),
    **dict.fromkeys(["x", "kh", "gh", "q", "qu", "ph", "ng", "zh"], 0.11),
    **dict.fromkeys(["dh", "rh", "ts", "tl", "tz", "bh", "vh", "ny", "gw", "sz", "dz"], 0.04),
    **dict.fromkeys("ðþñçšžčłß", 0.008),
}
VOWELS = {"a": 0.97, "e": 0.85, "i": 0.88, "o": 0.85, "u": 0.72, "y": 0.22}
ACCENTED = {"a": "áàâäåãāæ", "e": "éèêëē", "i": "íìîïī", "o": "óòôöøõō", "u": "úùûüū", "y": "ýÿ"}
DIPHTHONGS = "ae ai au ea ei eo ia ie io oa oo ou ua ui aa ee ii uu ay ey oi eu iu ya ue"
ONSETS = """br dr gr kr tr thr vr fr pr cr bl gl kl fl pl sl sk st sp sn sm str skr sw dw tw kw
    shr zr hr gn kn vl ly ry ky sv hv bj mb nd zg chr"""
CODAS = """nd nt nk ng rd rk rg rn rm rt rth ld lk lf lt lm st sk sht ll ss nn rr th ck x zz gg
    mp mb ft lth nth rz ks ff tt dd sh ch rsh"""
SONORANTS = ("l", "n", "r", "m", "s", "th")


class Stock:
    """Pieces of names, some far more common than others."""

    def __init__(self, pieces: Sequence[str], skew: float, rng: random.Random) -> None:
        self.pieces, self._rng = list(pieces), rng
        self._cumulative = list(itertools.accumulate(rng.lognormvariate(0, skew) for _ in pieces))

    def draw(self) -> str:
        if not self.pieces:
            return ""
        return self._rng.choices(self.pieces, cum_weights=self._cumulative)[0]


class Tongue:
    def __init__(self, rng: random.Random) -> None:
        self._rng, skew = rng, rng.uniform(0.25, 1.1)
        consonants = self._some_of(CONSONANTS, rng.uniform(0.6, 1.5), ["n", "r", "t", "k"])
        letters = set("".join(consonants))

        def clusters(known: str) -> list[str]:
            fitting = [cluster for cluster in known.split() if letters.issuperset(cluster)]
            return self._part(fitting, rng.choice([0, 0, 0.1, 0.2, 0.4]))

        closing = self._part(consonants, rng.choice([0, 0.2, 0.5, 1]))
        closing += self._part([c for c in SONORANTS if c in consonants], 0.7)
        onsets, codas = clusters(ONSETS), clusters(CODAS)
        self._first = Stock(self._part(consonants, 0.9) * 2 + onsets, skew, rng)
        self._between = Stock(consonants * 3 + self._part(onsets + codas, 0.6), skew, rng)
        self._inner_coda = Stock(self._part(closing, 0.6), skew, rng)
        self._last = Stock(closing * 2 + codas, skew, rng)

        plain = self._some_of(VOWELS, 1, ["a", "i", "o"])
        self._vowels = Stock(plain, skew * 0.6, rng)
        self._last_vowels = Stock(plain, skew, rng) if rng.random() < 0.6 else self._vowels
        self._odd_vowels = Stock(self._odd_vowels_for(plain), skew, rng)
        self._oddness = rng.choice([0.03, 0.08, 0.15, 0.3])
        self._harmony = rng.choice([0, 0, 0, 0.3])

        self._opens_bare = rng.choice([0, 0.1, 0.2, 0.35, 0.5])
        self._closes_inside = rng.choice([0, 0, 0.1, 0.25, 0.5, 0.8])
        self._closes_last = rng.choice([0, 0.05, 0.3, 0.6, 0.9, 1])
        self._syllables = rng.uniform(1.6, 3.1), rng.uniform(0.25, 0.7)
        self._mark, self._marked = rng.choice("''- "), rng.choice([0] * 14 + [0.15, 0.5, 1])

        self._starts = Stock(
            [self._syllable(True, False) for _ in range(rng.randint(3, 25))], 0.5, rng
        )
        self._endings = Stock([self._ending() for _ in range(rng.randint(1, 14))], skew, rng)
        self._starts_so = rng.choice([0, 0, 0, 0.3, 0.7])
        self._ends_so = rng.choice([0, 0, 0.3, 0.6, 0.9, 1])

    def name(self) -> str:
        rng = self._rng
        count = max(1, round(rng.gauss(*self._syllables)))
        parts = [self._syllable(i == 0, i == count - 1) for i in range(count)]
        if count > 1 and rng.random() < self._starts_so:
            parts[0] = self._starts.draw()
        if count > 1 and rng.random() < self._ends_so:
            parts[-1] = self._endings.draw()
            if parts[-1][0] in VOWELS:
                parts[-2] = (
                    parts[-2] + self._between.draw() if parts[-2][-1] in VOWELS else parts[-2]
                )
        if count > 1 and rng.random() < self._marked:
            parts.insert(rng.randrange(1, count), self._mark)
        name = "".join(parts)
        if rng.random() < self._harmony:  # The first vowel comes again in place of the second.
            places = [i for i, letter in enumerate(name) if letter in VOWELS]
            if len(places) > 1 and places[1] > places[0] + 1:
                name = name[: places[1]] + name[places[0]] + name[places[1] + 1 :]
        return name

    def _syllable(self, first: bool, last: bool) -> str:
        chance = self._rng.random
        if first:
            onset = "" if chance() < self._opens_bare else self._first.draw()
        else:
            onset = self._between.draw()
        vowel = self._odd_vowels.draw() if chance() < self._oddness else ""
        vowel = vowel or (self._last_vowels if last else self._vowels).draw()
        if last:
            return onset + vowel + (self._last.draw() if chance() < self._closes_last else "")
        return onset + vowel + (self._inner_coda.draw() if chance() < self._closes_inside else "")

    def _ending(self) -> str:
        ending = self._syllable(False, True)
        if self._rng.random() < 0.4:
            ending = self._vowels.draw() + (
                ending if self._rng.random() < 0.5 else self._last.draw()
            )
        return ending

    def _odd_vowels_for(self, plain: list[str]) -> list[str]:
        rng = self._rng
        pairs = [pair for pair in DIPHTHONGS.split() if set(pair) <= set(plain)]
        accented = [letter for vowel in plain for letter in ACCENTED[vowel]]
        return self._part(pairs, rng.choice([0, 0.1, 0.25, 0.5])) + self._part(
            accented, rng.choice([0, 0, 0, 0, 0.1, 0.25, 0.6])
        )

    def _some_of(self, chances: dict[str, float], plenty: float, fewest: list[str]) -> list[str]:
        sounds = [
            sound for sound, chance in chances.items() if self._rng.random() < chance * plenty
        ]
        return sounds if len(sounds) >= len(fewest) else fewest

    def _part(self, items: Sequence[str], share: float) -> list[str]:
        return [item for item in items if self._rng.random() < share]
