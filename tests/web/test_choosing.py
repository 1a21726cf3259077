"""How the text in the page's box is understood, and what is offered for a part."""

import pytest

from namegen.errors import Message
from namegen.web.suggestions import styles_for, understand
from namegen.web.wording import plain_of

PLACES = "place/finland,place/japan"


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("Old Norse Names", {"style": "person/old-norse"}),
        ("Pirate Ship Names", {"style": "vessel/pirate-ship"}),
        ("Pirate Ship", {"style": "vessel/pirate-ship"}),
        ("elf, female", {"style": "fantasy/elf-female"}),
        ("villain names", {"style": "character/villain"}),
        ("Finnish and Japanese places", {"style": PLACES}),
        ("dwarves and taverns", {"style": "fantasy/dwarf,venue/tavern"}),
        ("salt and pepper tavern", {"style": "venue/tavern", "about": "salt,pepper"}),
        ("a dozen orcs ending in -uk", {"style": "fantasy/orc", "num": "12", "suffix": "uk"}),
        ("two-syllable dwarves", {"style": "fantasy/dwarf", "syllables": "2"}),
        ("Polish surnames", {"style": "surname/polish", "real": "true"}),
        ("invented Polish surnames", {"style": "surname/polish", "real": "false"}),
        ("real dwarves", {"style": "fantasy/dwarf"}),
        ("orc, male, starting with G", {"style": "fantasy/orc", "prefix": "G"}),
        ("goblin; female", {"style": "fantasy/goblin"}),
        (
            "british boys born 1980-1990",
            {"style": "given/british-male", "born": "1980-1990", "real": "true"},
        ),
        ("invoice names", {}),
    ],
)
def test_searches(text, keys):
    found = understand(text)
    assert (found["reading"], found["keys"]) == ("search", keys)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Ysmeri Olvenna Tessaly", 3),
        ("ysmeri olvenna tessaly", 3),
        ("Kael Stormwind", 1),
        ("Paris, London, Rome", 3),
        ("Seven Stars, Three Tuns, Five Bells", 3),
        ("Sir Reginald Pounce", 1),
        ("Iron Fist, Stone Heart", 2),
        ("ash, oak, elm", 3),
    ],
)
def test_names(text, count):
    found = understand(text)
    assert (found["reading"], len(found["names"])) == ("names", count)


@pytest.mark.parametrize(("sex", "wrong"), [("female", "ski"), ("male", "ska")])
def test_a_surname_agrees_with_the_given_name_before_it(base, sex, wrong):
    (first, *_) = styles_for("polish surnames", f"given/polish-{sex}")
    assert not any(
        name.endswith(wrong) for name in base.sample(100, **first["keys"] | {"real": True})
    )


def test_plain_messages_have_titles_for_ids():
    assert plain_of(Message("the base has no place/japan")) == "namegen has no “Towns of Japan”"
