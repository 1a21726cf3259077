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
        ("dwarves not starting with A", {"style": "fantasy/dwarf", "exclude": "^a"}),
        ("orcs that don't end in k or g", {"style": "fantasy/orc", "exclude": "(k|g)$"}),
        ("elves with at least 8 letters", {"style": "fantasy/elf-female", "min_length": "8"}),
        ("orcs under six letters", {"style": "fantasy/orc", "max_length": "5"}),
        ("orcs no longer than six letters", {"style": "fantasy/orc", "max_length": "6"}),
        (
            "top 10 orcs ending in -ug, -ak or -uk",
            {"style": "fantasy/orc", "num": "10", "regex": ".*(ug|ak|uk)"},
        ),
        ("two dozen dwarves", {"style": "fantasy/dwarf", "num": "24"}),
        ("half a dozen dwarves", {"style": "fantasy/dwarf", "num": "6"}),
        (
            "Polish names starting with A and ending in a",
            {"style": "person/polish", "prefix": "A", "suffix": "a"},
        ),
        ("ten Americans", {"style": "person/american", "num": "10"}),
        ("ten Germans", {"style": "person/german", "num": "10"}),
        ("Brits", {"style": "person/british"}),
        ("americans born in the 1950's", {"style": "person/american", "born": "1950s"}),
        ("non-binary names", {"style": "person/unisex"}),
        (
            "names that have Japanese and Finnish sounds",
            {"style": "given/japanese-female,given/finnish-female", "real": "false"},
        ),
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
        ("names like Ysmeri, Olvenna, Tessaly", 3),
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


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("taverns but not spooky", "but not spooky"),
        ("orcs ending in something soft", "ending in something"),
        ("orcs without 5 letters", "without 5 letters"),
        ("brits born before 1950", "born before 1950"),
        ("brits over 60", "over 60"),
        ("bands with more than 3 words", "with more than 3 words"),
    ],
)
def test_a_phrase_that_cannot_be_used_is_dropped_whole_and_named(text, phrase):
    found = understand(text)
    assert found["keys"].keys() == {"style"} and phrase in found["dropped"]


def test_plain_messages_name_controls_and_never_keys():
    plain = plain_of(
        Message('raise max_length, or leave out real=true and prefix=ab; "num" is real')
    )
    assert (
        plain
        == 'raise “Most letters”, or leave out “Real names” and “Starts with” (ab); "num" is real'
    )
