"""Write `data/words/identities.list`: the words for groups of people that prejudice is aimed at.

They are the peoples, nations, faiths, races, sexes, sexual orientations, disabilities and
illnesses of WordNet 3.0, which Debian has as `wordnet-base`, with their adjectives. Their word
vectors carry the prejudices of the text that those were learned from, so it also takes them out of
`data/words/vectors.npz`.
"""

import argparse
import functools
import re
import textwrap
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np

from namegen.bundled import IDENTITIES, VECTORS
from namegen.naming.words.identities import is_an_identity

# Everything below these senses, given as a word and the number of its sense.
CLASSES = """
    ethnic_group.1 race.3 nationality.1 person_of_color.1 white.1 black.5
    native.1 gypsy.2 foreigner.1 migrant.1 refugee.1 country.1 country.2 continent.1
    religion.1 religion.2 religious_person.1 nonreligious_person.1 sacred_text.1 atheism.1
    homosexuality.1 heterosexuality.1 bisexuality.2 homosexual.1 heterosexual.1
    bisexual.1 transsexual.1 transvestite.1 hermaphrodite.1 gender.2 feminist.1 feminism.1
    ill_health.1 disorder.1 disability.1 mental_illness.1 syndrome.2 abnormality.2 addiction.1
    sick_person.1 handicapped_person.1 blind_person.1 deaf_person.1 amputee.1 cripple.1 mute.1
    albino.1 paralytic.1 addict.2
""".split()
# Below these, only what has a capital: a Breton or Zulu, but no villager or dialect.
CAPITALISED = [
    *("person.1", "people.1", "nation.2", "tribe.1", "natural_language.1", "place_of_worship.1"),
    *("religious_holiday.1", "religious_doctrine.1"),
]
# Only these senses themselves. Below them are roles, such as a queen or a bride.
SEXES = """
    man.1 woman.1 male.2 female.2 boy.1 girl.1 girl.2 guy.1 lady.1 gentleman.1 womanhood.1
    maleness.1 femaleness.1 femininity.1 masculinity.1
""".split()
# Model-written: what WordNet lacks, is too old for, or has under another first sense.
ADDED = """
    gay queer lgbt lgbtq lgbtqia trans transgender nonbinary non-binary genderqueer genderfluid
    intersex asexual pansexual cis cisgender sapphic masculine feminine race racial ethnic ethnicity
    latino latina latinx hispanic desi romani roma sami inuit indigenous aboriginal
    first_nations bipoc biracial mixed_race people_of_color people_of_colour blacks whites oriental
    black_people white_people brown_people black_culture white_culture black_history tribal tribe
    middle_east middle_eastern latin_american south_asian east_asian pacific_islander
    black_men black_women white_men white_women celtic celt pagan
    palestine palestinian kurdistan uyghur rohingya hmong igbo bahai jain islamist jihad jihadi
    sharia halal kosher hijab burqa mosque synagogue gurdwara imam rabbi mullah ayatollah zionist
    disabled disability handicapped blind deaf deafblind mute lame crippled wheelchair dwarfism
    autistic asperger aspergers neurodivergent neurodiverse adhd ocd ptsd bipolar anorexic bulimic
    depression depressed anxiety insane insanity crazy obese obesity hiv aids covid coronavirus
    ebola cancer alzheimer alzheimers parkinson parkinsons tourette tourettes down_syndrome
""".split()
# Model-written: words that WordNet puts in those classes, but that mostly mean something else.
ORDINARY = """
    abbess abbot adhesion alien ally anchorite ascension attic balmy blimp bourbon brownie bucolic
    canonical cardigan cataract chancellor church cloistered collapse colonist complaint contagion
    continent country cult dalmatian deliverer diabolist distorted doric druid dummy eccentric ewe
    exotic faith fang fed fleeting frenzied frenzy friar fugue gothic guru haywire hermit highness
    homesteader instant legionnaire lichen livery lordly madness marine melancholic melancholy
    mendicant minuteman monastic monk mono monochromatic moonstruck moor mystic mystical mysticism
    nation national novice nun oceanic olympian peaked penitent pest pestilence pharaoh polyp
    premier presidential pretender prime prioress ranger rebel religion religious riff scorpion
    settler shogun slough spartan spiritual stoic sty templar truant twinkling vegetable victorian
    wasp wayfaring wolverine yoga zen
""".split()
NOT_OF_PEOPLE = ["plant_disease.1", "animal_disease.1", "injury.1"]
PARTS = {"n": "noun", "a": "adj", "s": "adj"}
HEADER = """\
# Words for peoples, nations, faiths, races, sexes, sexual orientations, disabilities and illnesses.
# scripts/identities.py writes this from WordNet 3.0 (Princeton University). _ stands for a space.
"""


class Sense(NamedTuple):
    words: list[str]
    pointers: list[tuple[str, tuple[str, int]]]  # Each one's kind, and the sense that it points to.


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.senses: dict[tuple[str, int], Sense] = {}
        self.index: dict[str, dict[str, list[int]]] = defaultdict(dict)
        for part in ("noun", "adj"):
            for line in _lines(folder / f"data.{part}"):
                fields = line.partition(" | ")[0].split()
                end = 4 + 2 * int(fields[3], 16)
                words = [re.sub(r"\(.*", "", word) for word in fields[4:end:2]]
                starts = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
                pointers = [
                    (fields[i], (PARTS.get(fields[i + 2], ""), int(fields[i + 1]))) for i in starts
                ]
                self.senses[part, int(fields[0])] = Sense(words, pointers)
            for line in _lines(folder / f"index.{part}"):
                word, _, count, *rest = line.split()
                self.index[word][part] = list(map(int, rest[-int(count) :]))
        # How often each word was met in text as each part of speech. 1 is a noun, and 2 a verb.
        self.uses: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(int))
        for line in _lines(folder / "cntlist.rev"):
            key, _, count = line.split()
            word, _, kind = key.partition("%")
            self.uses[word][{"1": "noun", "3": "adj", "5": "adj"}.get(kind[0], "")] += int(count)

    def named(self, name: str) -> tuple[str, int]:
        word, _, number = name.rpartition(".")
        return "noun", self.index[word]["noun"][int(number) - 1]

    def below(self, names: list[str], kinds: tuple[str, ...] = ("~", "~i")) -> set[tuple[str, int]]:
        found, waiting = set(), list(map(self.named, names))
        while waiting:
            if (key := waiting.pop()) not in found:
                found.add(key)
                waiting += [other for kind, other in self.senses[key].pointers if kind in kinds]
        return found

    def main_senses(self, word: str) -> list[tuple[str, int]]:
        """The first of each part of speech, unless the word is far more often another part."""
        uses = self.uses[word]
        most = max(uses.values(), default=0)
        return [(part, own[0]) for part, own in self.index[word].items() if 3 * uses[part] >= most]


def _lines(file: Path) -> list[str]:
    return [line for line in file.read_text().splitlines() if not line.startswith(" ")]


def identities(wordnet: WordNet) -> set[str]:
    senses = wordnet.below(CLASSES) - wordnet.below(NOT_OF_PEOPLE)
    senses |= set(map(wordnet.named, SEXES))
    for key in wordnet.below(CAPITALISED, ("~",)):
        if all(word[0].isupper() for word in wordnet.senses[key].words[:1]):
            senses.add(key)
    for key, sense in wordnet.senses.items():  # Adjectives that pertain to those or derive them.
        is_linked = any(kind in ("\\", "+") and to in senses for kind, to in sense.pointers)
        if key[0] == "adj" and is_linked:
            senses.add(key)
    found = {word for word in wordnet.index if not senses.isdisjoint(wordnet.main_senses(word))}
    found -= set(ORDINARY)
    is_usable = functools.partial(re.fullmatch, r"[a-z]{3,}([_-][a-z]+){0,2}")
    return {word.replace("-", "_") for word in (*filter(is_usable, found), *ADDED)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordnet", type=Path, help="the folder with data.noun")
    words = sorted(identities(WordNet(parser.parse_args().wordnet)))
    IDENTITIES.write_text(HEADER + textwrap.fill(" ".join(words), 100) + "\n", encoding="utf-8")
    with np.load(VECTORS) as file:
        known, table = file["words"].tobytes().decode().split("\n"), file["table"]
    kept = [row for row, word in enumerate(known) if not is_an_identity(word)]
    text = "\n".join(known[row] for row in kept)
    np.savez(VECTORS, words=np.frombuffer(text.encode(), np.uint8), table=table[kept])
    print(f"{len(words):,} words; {len(known) - len(kept):,} vectors taken out")


if __name__ == "__main__":
    main()
