"""Full names whose parts agree, and real names."""

import math
import re
import zipfile

import numpy as np
import pytest

import namegen
from namegen import NameGenerator, NamegenError, SampleOptions, TooFewNames
from namegen.bundled import REAL_NAMES
from namegen.data.spelling import main_script
from namegen.naming.styles import stock
from namegen.naming.styles.real_names import real_slot
from namegen.naming.styles.stock import all_styles

# For each people, what a woman's whole name looks like, and a man's.
CUSTOMS = {
    "irish": (r"(?!.* (Ó|Mac) ).*", r"(?!.* (Ní|Nic) ).*"),
    "irish-gaelic": (r"\w+ (Ní|Nic) .*", r"\w+ (Ó|Mac) .*"),
    "russian": (r"\S+ \S+на \S+[ая]", r"\S+ \S+ич \S+[внй]"),
    "russian-latin": (r"\S+ \S+na \S+a", r"\S+ \S+ich \S+[vny]"),
    "ukrainian": (r".*(?<!ий)(?<![ое]в)", r".*(?<![сц]ька)"),
    "czech": (r".*á", r".*(?<!á)(?<!ova)"),
    "slovak": (r".*á", r".*(?<!á)"),
    "bulgarian": (r".*[ое]ва", r".*[ое]в"),
    "polish": (r".*(?<![sc]ki)", r".*(?<![sc]ka)"),
    "greek": (r".*[^ς]", r".*ς"),
    "latvian": (r".*[ae]", r".*[sš]"),
    "lithuanian": (r".*ė", r".*s"),
    "icelandic": (r".*dóttir", r".*son"),
}
# What a source's list holds that does not suit the style.
STRAYS = {
    "armenian-female": "ով$",
    "armenian-female-latin": "ov$|^Rr",
    "georgian-male": "ევა$",
    "georgian-male-latin": "eva$",
    "romanian-male": "ova$",
    "mexican-male": " (Krasnova|Karen|Xenia)",
    "nigerian-male": " (Esther|Katherine|Latifat|Obiageli)",
    "hebrew-male": "^(מרים|רוזה) ",
    "hebrew-female": "^(רבין|משה|דוד|יוסף|אברהם|יעקב) ",
    "croatian": "(ić|Ganz)[A-ZŽ]",
}


def drawn(base, **keys):
    return [entry for batch in base.stream_scored(SampleOptions(seed=0, **keys)) for entry in batch]


@pytest.mark.parametrize("people", CUSTOMS)
def test_the_parts_of_a_name_agree(people):
    own, latin = people.removesuffix("-latin"), "-latin" * people.endswith("-latin")
    for sex, custom in zip(stock.SEXES, CUSTOMS[people], strict=True):
        names = namegen.sample(300, style=f"person/{own}-{sex}{latin}", seed=0)
        assert [name for name in names if not re.fullmatch(custom, name)] == []


@pytest.mark.parametrize("people", STRAYS)
def test_a_sources_strays_are_kept_out(people):
    names = namegen.sample(1500, style=f"person/{people}", seed=0)
    assert [name for name in names if re.search(STRAYS[people], name)] == []


@pytest.mark.parametrize("people", ["russian", "czech", "greek"])
def test_invented_parts_agree_too(people):
    names = namegen.sample(20, style=f"person/{people}-female", seed=0, real=False)
    assert all(re.fullmatch(CUSTOMS[people][0], name) for name in names)


def test_a_people_gives_either_sex_and_each_name_agrees_in_itself():
    women, names = (
        stock.real_names("given/icelandic-female"),
        namegen.sample(style="person/icelandic"),
    )
    daughters = [name for name in names if name.endswith("dóttir")]
    assert 8 <= len(daughters) <= 12 and all(name.split()[0] in women for name in daughters)


def test_some_irish_women_have_a_womans_prefix():
    assert any(" Ní " in name for name in namegen.sample(style="person/irish-female", seed=0))


@pytest.mark.parametrize(
    ("people", "surnames"), [("hungarian", "hungarian"), ("japanese-latin", "japanese")]
)
def test_the_family_name_comes_first_where_that_is_the_custom(people, surnames):
    own = tuple(stock.real_names(f"surname/{surnames}"))
    assert all(name.startswith(own) for name in namegen.sample(style=f"person/{people}"))


def test_other_customs():
    assert namegen.sample(1, style="person/vietnamese", prefix="Nguyễn ")
    assert namegen.sample(1, style="person/korean", prefix="김")
    assert namegen.sample(1, style="person/chinese-latin", prefix="Wang ")
    assert all(name.count(" ") >= 2 for name in namegen.sample(style="person/spanish"))


def test_a_people_with_its_own_script_has_a_latin_twin():

    people = {s.id: main_script(s.examples) for s in all_styles() if s.id.startswith("person/")}
    assert {people[f"{k}-latin"] for k, script in people.items() if script != "LATIN"} == {"LATIN"}


def test_real_gives_a_styles_own_names_under_every_constraint(base):
    real = stock.real_names("given/irish-female")
    with pytest.raises(TooFewNames, match="real=false") as caught:
        base.sample(999, style="given/irish-female", real=True, prefix="s", max_length=5)
    assert set(caught.value.names) == {n for n in real if n[0] == "S" and len(n) <= 5}
    assert not set(base.sample(50, style="given/irish-female")) & set(real)


@pytest.mark.parametrize(
    ("keys", "novel"),
    [
        ({"style": "person/polish"}, False),
        ({"style": "person/korean"}, False),
        ({"style": "person/polish", "real": False}, True),
        ({"style": "given/welsh-male", "real": True}, False),
        ({"style": "given/welsh-male"}, True),
        ({"style": "venue/tavern"}, True),
        ({"examples": ["Ysmeri", "Olvenna", "Tessaly"], "real": True}, False),
    ],
)
def test_novel_tells_which_is_which(base, keys, novel):
    assert {entry.novel for entry in drawn(base, num=3, **keys)} == {novel}


def test_a_run_has_real_names_too(trained, names_file):
    names = NameGenerator.load(trained).sample(real=True, capitalize=False)
    assert set(names) <= set(names_file.read_text().split())


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        ({"style": "place/finland", "real": True}, "keeps no real names"),
        ({"style": "person/korean", "real": False}, "ends in -latin"),
    ],
)
def test_what_cannot_be_real_or_invented_is_refused(keys, advice):
    with pytest.raises(NamegenError, match=advice):
        namegen.sample(**keys)


def test_a_full_name_is_scored_part_by_part(base):
    (whole,) = base.assess(["Anna Kowalska"], style="person/polish-female")
    grammar = base.grammar(SampleOptions(style="person/polish-female"))
    given, family = grammar.parts("Anna Kowalska")
    assert whole.logprob == pytest.approx(given.logprob + family.logprob)
    assert math.exp(given.logprob) == pytest.approx(
        real_slot("given/polish-female").weights["Anna"], rel=0.01
    )
    letters = base.letters("Anna Kowalska", style="person/polish-female")
    assert "".join(letter for letter, _ in letters) == "anna kowalska"
    assert sum(math.log(odds) for _, odds in letters) == pytest.approx(whole.logprob, abs=1e-3)


def test_a_peoples_common_names_rank_above_its_rare_ones_and_those_above_foreign_ones(base):
    names = ["Mary Murphy", "Mary Twomey", "Wolfgang Schmidt"]
    common, rare, foreign = (e.percentile for e in base.assess(names, style="person/irish"))
    assert common > 90 > rare > foreign == 0


def test_the_percentiles_of_a_styles_own_draws_are_even(base):
    ranks = [
        entry.percentile for entry in drawn(base, num=600, style="person/german", unique=False)
    ]
    assert np.percentile(ranks, [10, 50, 90]) == pytest.approx([10, 50, 90], abs=6)


def test_a_name_of_listed_words_has_no_percentile(base):
    assert {entry.percentile for entry in drawn(base, style="venue/tavern")} == {None}


@pytest.mark.parametrize("people", ["japanese", "korean", "chinese", "russian", "greek", "polish"])
def test_a_name_in_plain_letters_scores_as_in_its_own_script(base, people):
    own, plain = (drawn(base, style=f"person/{people}", ascii=a) for a in (False, True))
    again = base.assess([entry.name for entry in plain], style=f"person/{people}")
    assert all(new.percentile >= old.percentile - 5 for new, old in zip(again, own, strict=True))
    alike = [new.logprob == pytest.approx(old.logprob) for new, old in zip(again, own, strict=True)]
    assert sum(alike) >= 12  # Two names may have the same plain letters.


def test_the_shipped_lists_are_short_and_credited():
    with zipfile.ZipFile(REAL_NAMES) as archive:
        credited = {
            line.split("\t")[0] for line in archive.read("credits.tsv").decode().splitlines()
        }
    assert REAL_NAMES.stat().st_size < 1_500_000
    ranked = {label for label in stock.real_list_ids() if real_slot(label).weights}
    others = set(stock.real_list_ids()) - ranked
    assert max(len(stock.real_names(label)) for label in others) == 1000
    assert {label.removesuffix("-latin") for label in others} <= credited


def test_invented_names_are_not_real_ones_cut_short():
    real = [name.lower() for name in stock.real_names("given/austrian-male")]
    names = namegen.sample(60, style="given/austrian-male", seed=1, capitalize=False)
    assert not [name for name in names if any(other.startswith(name) for other in real)]
    assert {name[-2:] for name in names} <= {name[-2:] for name in real}


def test_mc_has_its_second_capital_and_an_ayn_starts_no_word():
    assert all(
        n[2].isupper() for n in namegen.sample(style="surname/american", prefix="mc", min_length=5)
    )
    names = namegen.sample(style="place/yemen", regex=".*a‘[a-z]+", seed=0)
    assert all(name.rpartition("‘")[2].islower() for name in names)
