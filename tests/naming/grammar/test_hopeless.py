"""A request that little or nothing can meet does little work, and names what the user set."""

import io
import time

import pytest

import namegen
from namegen import NamegenError, TooFewNames
from namegen.cli.progress import progress
from namegen.naming.grammar.slots import Invented
from namegen.naming.sampling import smc

from fake import drawn, joined, source_of
from support import made_up


@pytest.fixture
def asked(monkeypatch):
    """The options of each search for a slot."""
    options, draw = [], Invented.draw
    monkeypatch.setattr(Invented, "draw", lambda s, r: options.append(r.options) or draw(s, r))
    return options


@pytest.mark.parametrize("keys", [{"syllables": 3}, {"suffix": "ra"}])
def test_nothing_is_drawn_if_no_listed_word_fits(asked, keys):
    assert joined("{a} the {b}", source_of(made_up(50)), ["Reedcutter"], num=1, **keys) == []
    assert asked == []


def test_a_part_leaves_the_fixed_text_its_syllables(asked):
    joined("{a} of the {b}", source_of(["dorn"]), source_of(["mill"]), num=1, syllables=5)
    assert asked[0].syllables == "1-2"


def test_a_slot_that_has_run_short_is_not_searched_again_and_again(asked):
    joined("{a}!", source_of(["dorn", "vale"]), num=1, regex="..r!")
    assert len(asked) == 2


def test_only_a_users_checkpoint_is_searched_exhaustively(monkeypatch, base):
    rounds, search = [], smc.search
    monkeypatch.setattr(smc, "search", lambda *args: rounds.append(1) or search(*args))
    source = source_of(made_up(300), known=made_up(300))

    def rounds_of(source):
        rounds.clear()
        with pytest.raises(TooFewNames, match=r"loosening max_length or min_distance$"):
            drawn(source, min_distance=30, curate=False, temperature=50, max_length=7)
        return len(rounds)

    assert rounds_of(source) < 5


def test_a_limit_that_the_user_did_not_set_is_not_blamed():
    with pytest.raises(NamegenError) as refusal:
        namegen.sample(style="fantasy/troll", syllables=9)
    assert refusal.value.keys == ("syllables",) and "_length" not in str(refusal.value)
    narrowed = Invented([(source_of(["dorn", "vale"]), 1.0)], regex=".*n")
    with pytest.raises(TooFewNames, match=r"loosening suffix$"):
        joined("Sir {a}", narrowed, suffix="e")


@pytest.mark.parametrize("is_terminal", [True, False])
def test_a_terminal_sees_a_bar_while_no_name_comes(monkeypatch, is_terminal):
    screen = io.StringIO()
    screen.isatty = lambda: is_terminal
    monkeypatch.setattr("sys.stderr", screen)
    monkeypatch.setattr("namegen.cli.progress.BAR_AFTER", 0.01)
    with progress(20):
        for _ in range(500 if is_terminal else 20):
            time.sleep(0 if screen.getvalue() else 0.01)
    assert ("0/20" in screen.getvalue()) == is_terminal
