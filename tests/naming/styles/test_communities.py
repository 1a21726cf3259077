"""A person is of one community and of one time, and the lists are clean."""

import re
from pathlib import Path

import pytest

import namegen
from namegen import SampleOptions
from namegen.naming.styles import stock
from namegen.naming.words.forms import has_a_stray_particle

NEW = "african-american hispanic-american ashkenazi sikh igbo hausa filipino somali ethiopian"


def sample(num, style, **keys):
    return namegen.sample(num, style=style, seed=0, **keys)


def names_of(*labels):
    return {name for label in labels for name in stock.real_names(label)}


@pytest.mark.parametrize(
    ("country", "one", "other"),
    [
        ("nigerian", "igbo-male", "hausa"),
        ("nigerian", "yoruba-female", "igbo"),
        ("south-african", "zulu-male", "afrikaans"),
        ("kenyan", "luo-female", "kikuyu"),
        ("indian", "tamil-male-latin", "bengali-latin"),
    ],
)
def test_a_given_name_of_one_community_never_has_anothers_surname(country, one, other):
    people = [name.split() for name in sample(1500, f"person/{country}")]
    given = set(stock.real_names(f"given/{one}")[:15])
    family = set(stock.real_names(f"surname/{other}")[:15])
    own = [words for words in people if given.intersection(words[:-1])]
    assert own and any(words[-1] in family for words in people)
    assert [words for words in own if words[-1] in family] == []


@pytest.mark.parametrize("people", NEW.split())
def test_each_sex_has_its_own_style(people):
    for sex in stock.SEXES:
        given = tuple(stock.real_names(f"given/{people}-{sex}"))
        assert all(name.startswith(given) for name in sample(30, f"person/{people}-{sex}"))


def test_customs():
    assert all(name.split()[1] == "Kaur" for name in sample(30, "person/sikh-female"))
    for people, size in (("somali", 3), ("ethiopian", 2)):
        fathers = [name.split()[1:] for name in sample(30, f"person/{people}-female")]
        men = names_of(f"given/{people}-male")
        assert all(len(own) == size - 1 and men.issuperset(own) for own in fathers)


def test_the_shares_of_americas_communities_follow_the_decade():
    spanish = tuple(f" {name}" for name in stock.real_names("surname/hispanic-american"))

    def share(born):
        return sum(n.endswith(spanish) for n in sample(1000, "person/american", born=born)) / 1000

    assert share("1890s") < 0.03 and 0.2 < share("2000s") < 0.3


def test_a_communitys_given_names_follow_the_decade_too():
    def given(born):
        return {n.split()[0] for n in sample(400, "person/african-american-female", born=born)}

    assert "LaToya" in given("1980s") - given("1900s") and "Hattie" in given("1900s")


def test_a_style_file_may_weigh_its_templates_by_year():
    Path("s.yaml").write_text(
        'templates:\n  "Old {given/british-male}": {1900: 1, 1950: 0}\n'
        '  "New {given/british-male}": {1900: 0, 1950: 1}'
    )
    for born, first in ((1900, "Old"), (1980, "New")):
        assert {name[:3] for name in sample(20, "s.yaml", born=born)} == {first}


def test_in_a_blend_born_names_the_styles_that_it_does_not_cover(base):
    said = []
    base.grammar(
        SampleOptions(style="person/british,person/irish,fantasy/orc", born=1950), said.append
    )
    assert ["person/irish, fantasy/orc" in text and "british" not in text for text in said] == [
        True
    ]


def test_no_list_has_a_placeholder_or_lacks_an_apostrophe():
    files = [file for file in stock.real_files() if re.match(r"given/.*\.(txt|\d+)$", file)]
    given = {line.split(" 0.")[0] for file in files for line in stock.real_lines(file)}
    assert given.isdisjoint({"Unknown", "Baby", "Infant", "Babygirl", "Notnamed"})
    family = names_of("surname/american", "surname/european-american", "surname/hispanic-american")
    assert {"O'Neal", "O'Brien", "Muñoz"} <= family
    assert family.isdisjoint({"Oneal", "Obrien", "Munoz"})


@pytest.mark.parametrize(
    ("name", "is_stray"),
    [
        ("ten der kneve", True),
        ("sankt an der donau", True),
        ("hoven ter", True),
        ("van der merwe", False),
        ("sankt georgen an der donau", False),
    ],
)
def test_particles(name, is_stray):
    assert has_a_stray_particle(name.split()) == is_stray


def test_no_invented_name_has_a_stray_particle():
    names = sample(25, "surname/dutch", regex="te[nr] .*", min_length=12, temperature=1.2)
    assert not any(has_a_stray_particle(name.lower().split()) for name in names)
