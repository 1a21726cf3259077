import re
from functools import partial

import numpy as np
import pytest

import namegen
from namegen import NamegenError, SampleOptions, TooFewNames
from namegen.data.vocabulary import Vocabulary
from namegen.naming.constraints.syllables import syllable_automaton
from namegen.naming.styles.blends import find_label, read_blend

from support import QUICK, made_up

KINDS = {"elf": made_up(80, 0, "lmn", ["el"]), "Orc": made_up(80, 0, "gkz", ["uk"])}


@pytest.fixture(scope="module")
def generator():
    return namegen.train(KINDS, "fast", [*QUICK, "train.steps=80"])


@pytest.mark.parametrize(
    ("name", "count"),
    [
        *{
            "maya": 2,
            "kay": 1,
            "lynn": 1,
            "yolanda": 3,
            "zoë": 1,
            "jean-luc": 2,
            "søren": 2,
        }.items(),
        *{
            "мария": 3,
            "андрей": 2,
            "ελένη": 3,
            "さくら": 3,
            "ジョン": 1,
            "민준": 2,
            "李白": 2,
        }.items(),
    ],
)
def test_syllables_are_counted_as_the_manual_says(name, count):
    vocabulary = Vocabulary("").extended([name])

    def accepts(asked):
        automaton, state = syllable_automaton(asked, vocabulary.characters), np.zeros(1, int)
        for token in vocabulary.encode(name):
            state = automaton.step(state, np.array([token]))
        return automaton.accepting[state[0]]

    assert [asked for asked in range(1, 6) if accepts(asked)] == [count]


@pytest.mark.parametrize(
    ("asked", "characters", "message"),
    [
        (2, "محد", "does not show its syllables"),
        ("3-2", "ab", "not a count"),
        ("two", "ab", "not a count"),
    ],
)
def test_syllables_that_mean_nothing_are_refused(asked, characters, message):
    with pytest.raises(NamegenError, match=message):
        syllable_automaton(asked, characters)


def test_syllables_combine_with_other_constraints(generator):
    names = generator.sample(syllables="2-3", prefix="m", seed=0, capitalize=False)
    assert {len(re.findall("[aeiou]+", name)) for name in names} == {2, 3}
    with pytest.raises(NamegenError, match="prefix=lamo and syllables=1"):
        generator.sample(syllables=1, prefix="lamo")


@pytest.mark.parametrize(
    ("text", "shares"),
    [
        ("ELF", {"elf": 1}),
        ("elf,orc:3", {"orc": 0.75, "elf": 0.25}),
        ("elf:1, orc:0", {"elf": 1}),
        ("elf,orc", {"elf,orc": 1}),
        ("a:2", {"a:2": 1}),
        ("a:2:1,elf", {"a:2": 0.5, "elf": 0.5}),
    ],
)
def test_blends_are_read_and_a_whole_label_wins(text, shares):
    assert (
        read_blend(text, partial(find_label, labels=["elf", "orc", "elf,orc", "a:2"]), str)
        == shares
    )


@pytest.mark.parametrize("text", ["elf:-1", "elf:nan", "elf:0", "elf:x", "elf:inf", "elf,ent"])
def test_bad_blends_are_refused(text):
    with pytest.raises(NamegenError, match=r"weight|^ent$"):
        read_blend(text, partial(find_label, labels=["elf"]), str)


def test_a_blend_lies_between_its_categories(generator):
    def orcish(category):
        names = generator.sample(300, category=category, seed=0, novel=False, unique=False)
        return np.mean([name.endswith("uk") for name in names])

    assert orcish("elf") < orcish("elf:2,orc:1") < orcish("elf:1,orc:2") < orcish("orc")


@pytest.mark.parametrize(
    ("options", "pattern"),
    [
        ({}, "[LMN][aeiolmn]+ of [GKZ][aeiougkz]+"),
        ({"prefix": "Ma", "suffix": "zuk"}, "Ma.* of .*zuk"),
        ({"prefix": "Lin of G"}, "Lin of G.*"),
        ({"contains": "kak", "max_length": 18}, "(?i)(?=.*kak).{,18}"),
        ({"regex": "m.* of z.*", "blocklist": ["la"]}, "(?!.*la)M.* of Z.*"),
        ({"syllables": 6, "exclude": "e.*e"}, "(?i)(?!.*e.*e)([^aeiou]*[aeiou]+){6}[^aeiou]*"),
    ],
)
def test_a_template_joins_categories_under_constraints_on_the_whole(generator, options, pattern):
    names = generator.sample(10, template="{elf} of {orc}", seed=0, **options)
    assert len(set(names)) == 10
    assert all(re.fullmatch(pattern, name) for name in names), names


def test_a_templates_score_is_that_of_its_parts(generator):
    (scored,) = next(generator.stream_scored(SampleOptions(1, template="{elf}/{orc}")))
    parts = zip(scored.name.split("/"), KINDS, strict=True)
    assert scored.logprob == pytest.approx(sum(generator.score(*part)[0] for part in parts))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"template": "elf"}, "needs 1 to 8 slots"),
        ({"template": "{elf} {"}, "needs 1 to 8 slots"),
        ({"template": "{entish}"}, "categories are Orc, elf"),
        ({"template": "{elf}", "category": "elf"}, "names its own"),
        ({"template": "{elf} {orc}", "regex": "k+"}, "no name can satisfy regex=k"),
        (
            {"template": "{elf} {orc}", "regex": "k+ l+", "curate": False, "max_length": 7},
            "hardly any full name",
        ),
    ],
)
def test_a_template_that_cannot_work_says_why(generator, options, message):
    with pytest.raises((NamegenError, TooFewNames), match=message):
        generator.sample(**options)
