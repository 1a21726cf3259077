"""What holds for names as a reader sees them: plain letters, syllables, order, casts, rudeness."""

import itertools
import re
from pathlib import Path

import pytest
from rapidfuzz.distance import Levenshtein

import namegen
from namegen import NamegenError, SampleOptions, TooFewNames
from namegen.data.rudeness import is_rude
from namegen.data.spelling import alphabetical, in_plain_letters
from namegen.naming.constraints.avoid import NearNames
from namegen.naming.sampling.cast import pick_cast

from fake import drawn, offered, source_of
from support import made_up


def test_plain_letters():
    typed = "Þórdís Ægir Straße Łódź Işık Дмитрий Наталья O’Néill Sa‘d さくら"
    assert (
        in_plain_letters(typed)
        == "Thordis Aegir Strasse Lodz Isik Dmitriy Natalya O'Neill Sa'd Sakura"
    )


class TestAscii:
    source = source_of(["þóra", "thora", "tora", "þula", "æsa", "shæt", "þurd", "shît"])

    def plain(self, **options):
        return offered(self.source, ascii=True, curate=False, **options)

    def test_constraints_hold_for_what_is_printed(self):
        assert self.plain(prefix="th") == self.plain(prefix="þ") == {"thora", "thula", "thurd"}
        assert self.plain(max_length=4) == {"tora", "aesa"}
        assert self.plain(max_length=4, allow_rude=True) == {"tora", "aesa", "shit"}
        assert self.plain(blocklist=["hu", "es", "sh"]) == {"thora", "tora"}

    def test_so_does_uniqueness(self):
        assert len(set(drawn(self.source, num=6, ascii=True, curate=False, top_p=0.9999))) == 6

    def test_so_do_rudeness_and_novelty(self):
        assert offered(source_of(["ßlut", "bæk"]), ascii=True, curate=False, allow_rude=False) == {
            "baek"
        }
        assert offered(source_of(["þóra", "æsa"], known=["thora"]), ascii=True, curate=False) == {
            "aesa"
        }

    @pytest.mark.parametrize("real", [True, False])
    def test_full_names(self, real):
        names = namegen.sample(
            5, style="person/icelandic-female", ascii=True, real=real, contains="th"
        )
        assert all(re.fullmatch("[A-Za-z ]+dottir", n) and "th" in n.lower() for n in names)

    def test_a_name_is_scored_in_its_own_spelling(self, base):
        options = SampleOptions(num=1, style="given/russian-male", ascii=True)
        (entry,) = next(base.stream_scored(options))
        assert entry.name.isascii() and entry.percentile > 0

    def test_a_script_that_hides_its_sounds_gets_a_notice(self, namegen):
        assert "-latin" in namegen("sample", "style=given/arabic-male", "ascii=true").err


@pytest.mark.parametrize(
    ("count", "plain"),
    [
        (1, {"kai", "quin", "lee"}),
        (2, {"maya", "yara", "rené"}),
        (3, {"sakura"}),
        (
            "1-2",
            {"kai", "quin", "lee", "maya", "yara", "rené", "mia", "kate", "james", "ryan", "zoë"},
        ),
    ],
)
def test_only_names_whose_count_is_plain_are_offered(count, plain):
    names = "kai quin lee maya yara rené sakura mia kate james ryan zoë raiael koshioka".split()  # noqa: SIM905
    assert offered(source_of(names), syllables=count, curate=False) == plain


@pytest.mark.parametrize(
    ("name", "fewest", "most"), [("naïf", 1, 2), ("jared", 1, 2), ("zoë", 1, 2)]
)
def test_a_diaeresis_and_a_final_ed_leave_a_doubt(name, fewest, most):
    source = source_of([name, "dorn", "dorna"])
    assert name in offered(source, syllables=f"{fewest}-{most}", curate=False)
    assert all(name not in offered(source, syllables=n, curate=False) for n in (fewest, most))


def test_a_doubt_that_was_asked_for_is_allowed():
    source = source_of(["ariel", "aoriel", "kate"])
    assert offered(source, syllables=2, suffix="iel", curate=False) == {"ariel"}


def test_the_alphabet_is_a_readers():
    names = "Adam Álvaro Alvin Éamon Ebba Łukasz Luna Oden O'Neil Øystein Zoë Ева Ёжик Жан Ігор Лев"
    assert sorted(set(names.split()), key=alphabetical) == names.split()
    drawn = namegen.sample(50, style="given/icelandic-male", real=True, sort="alphabetical", seed=0)
    assert drawn == sorted(drawn, key=alphabetical) != sorted(drawn)


@pytest.mark.parametrize(
    ("candidates", "second"),
    [
        ("Marla Mifden Tofbun", "Tofbun"),  # The initial.
        ("Marla Tofila Tofbun", "Tofbun"),  # The ending.
        ("Katie Haty Kolbun", "Kolbun"),  # A rhyme is worse than either.
        ("Marla Tofun Tofbund", "Tofbund"),  # The length.
        ("Ann_Hill_Tor Bo_Hill_Zed Axel_Hum_Dor", "Axel Hum Dor"),  # A shared word is worst.
        ("Katie_Vorn Haty_Smelling Kolbun_Vash", "Kolbun Vash"),  # The first word's rhyme.
    ],
)
def test_a_cast_takes_what_shares_least(candidates, second):
    names = [name.replace("_", " ") for name in candidates.split()]
    assert pick_cast(names, [], 2)[1] == second == pick_cast(names[1:], names[:1], 1)[0]


def test_a_cast_never_has_near_twins():
    assert pick_cast(["Marlena", "Karlene", "Marlenna"], [], 3) == ["Marlena"]
    with pytest.raises(TooFewNames, match=r"stands apart.*loosening cast"):
        namegen.sample(3, examples=["Marlena", "Karlene", "Bo"], real=True, cast=True)


@pytest.mark.parametrize("style", ["fantasy/elf-female", "person/irish", "venue/tavern"])
def test_a_dozen_differ_in_initial_and_ending(style):
    names = [n.removeprefix("The ") for n in namegen.sample(12, style=style, cast=True, seed=0)]
    assert len({in_plain_letters(n)[0] for n in names}) == len({n[-2:] for n in names}) == 12
    assert len(set(map(len, names))) >= 4


def test_what_is_near():
    listed = NearNames(["Bram", "The Séan Óg", "Marlena"])
    near, far = ["bran", "Barm", "Sean Og", "Karlene"], ["Brin", "Karline"]
    assert [bool(listed.near(name)) for name in near + far] == [True] * 4 + [False] * 2


@pytest.mark.parametrize(
    "source", ["style=fantasy/dwarf", "style=venue/tavern", "template={fantasy/orc}!"]
)
def test_a_second_call_never_repeats_the_first(namegen, source):
    Path("used.txt").touch()
    first = namegen("sample", source, "seed=1", "avoid=used.txt")
    Path("used.txt").write_text(first.out)
    second = namegen("sample", source, "seed=1", "avoid=used.txt").lines
    assert len(second) == 20
    assert min(itertools.starmap(Levenshtein.distance, itertools.product(first.lines, second))) > 1


def test_names_in_use_count_as_part_of_the_cast():
    keys = {"style": "fantasy/elf-male", "cast": True, "seed": 0}
    first = namegen.sample(6, **keys)
    assert len({name[0] for name in first + namegen.sample(6, avoid=first, **keys)}) == 12


def test_a_missing_file_to_avoid_is_refused():
    with pytest.raises(NamegenError, match=r"avoid=used\.txt: no such file"):
        namegen.sample(style="fantasy/orc", avoid="used.txt")


def test_what_sounds_rude_is_caught_and_real_names_are_spared():
    rude = "Horney Hornie Titco Titty Vagine Vajina Steanus Kunton Kunty Poopey Farty Assex Skrot"
    real = "Thorney Titus Tito Julianus Oceanus Kuntal Georgie Analia Farthing Bích Arsenio Nigar"
    assert [name for name in rude.split() if not is_rude(name)] == []
    assert [name for name in [*real.split(), *made_up(20)] if is_rude(name)] == []
