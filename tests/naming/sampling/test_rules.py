"""Each rule of sampling by itself, on a source whose candidates are known."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from namegen import NameGenerator, NamegenError, SampleOptions, TooFewNames
from namegen.data.seen import Known, SeenNames
from namegen.data.vocabulary import Vocabulary
from namegen.naming.base.pretrained import Base
from namegen.naming.constraints.rules import Name
from namegen.naming.grammar.grammar import by_parts
from namegen.naming.grammar.slots import Invented
from namegen.naming.grammar.template import Template
from namegen.naming.sampling.curation import SHAPE, SHARPENING
from namegen.naming.sampling.like import Echo
from namegen.naming.sampling.variety import Picker, Variety
from namegen.naming.scoring import scores
from namegen.naming.scoring.percentile import Yardstick
from namegen.runs.checkpoint import Checkpoint

from fake import curator_of, drawn, joined, offered, source_of, template_of
from support import made_up

TOWNS = ["upper dorn", "upper vale", "upper mill", "dorn on lea", "mill vale", "vale", "dorn"]
GOOD = "dorn vale"


@pytest.mark.parametrize(
    "flawed",
    [
        "vale upper",
        "upper",
        "vale vale",
        "dorn el lea",
        "mill-vale",
        "dorn valle mo do",
        "dorrrn",
        "zorn",
        "lea",
        "dornvalemillvale",
    ],
    ids=[
        "last word",
        "last word alone",
        "word twice",
        "short word",
        "mark",
        "words",
        "tripled",
        "letter",
        "short",
        "long",
    ],
)
def test_a_name_unlike_its_list_is_left_out(flawed):
    source = source_of([GOOD, flawed], TOWNS)
    assert offered(source) == {GOOD}
    assert offered(source, curate=False) == {GOOD, flawed}


def test_so_is_one_whose_marks_are_the_lists_but_not_in_that_pattern():
    assert offered(source_of([GOOD, "lea-dor vale"], ["dorn vale", "millvale-lea"])) == {GOOD}


def test_what_the_list_itself_has_is_no_flaw():
    names = ["dorrrn", "vale on lea"]
    assert offered(source_of(names, [*TOWNS, "vorrra"])) == set(names)


@pytest.mark.parametrize("flawed", ["castle", "newcastla", "newcastle"])
def test_pieces_near_copies_and_copies_are_left_out(flawed):
    assert offered(source_of(["weston", flawed], known=["newcastle"])) == {"weston"}


def test_near_copies_pass_in_a_long_list_and_among_very_short_names():
    long_list = ["newcastle", *(f"{i}" for i in range(5000))]
    assert offered(source_of(["newcastla"], known=long_list)) == {"newcastla"}
    assert offered(source_of(["lia"], known=["lea"])) == {"lia"}


def test_a_name_that_the_base_has_seen_is_not_new():
    source = replace(source_of(["boris", "borin"]), known=Known(seen=SeenNames.of(["boris"])))
    assert offered(source) == {"borin"}


def test_variety_keeps_variations_of_one_name_from_filling_the_page():
    others = made_up(150, onsets="fgjpqwx", endings=("c", "u"))
    source = source_of([f"marian{name[:4]}" for name in made_up(400)] + others * 2)

    def variations(**options):
        return sum(
            name.startswith("marian") for name in drawn(source, num=40, temperature=1, **options)
        )

    assert variations() < 0.6 * variations(curate=False)


def test_curation_sharpens_and_drops_rare_letters_unless_they_may_be_asked_for():
    source = source_of(["dorn"] * 24 + ["torn"] * 12 + ["vorn"])

    def counts(**options):
        return Counter(drawn(source, num=3000, unique=False, **options))

    assert counts(temperature=1)["torn"] > 900 > counts()["torn"] > 500
    assert counts()["vorn"] == 0 < counts(suffix="n")["vorn"]


def test_the_temperature_is_lower_for_long_names_and_for_lists_of_a_middling_size():
    def temperature(size, length):
        source = source_of(["a" * length])
        source = replace(source, shape=replace(source.shape, size=size))
        return curator_of(source).temperature

    assert temperature(200, 16) < temperature(200, 6) < temperature(200, 3)
    assert temperature(25, 6) > temperature(2000, 6) < temperature(30_000, 6)


def test_curation_draws_from_the_sharper_speller():
    plain, sharper = (source_of([name], ["dorn", "vale"]) for name in ("dorn", "vale"))
    source = replace(plain, sharper=sharper.speller)
    assert (drawn(source, num=1), drawn(source, num=1, temperature=0.7)) == (["vale"], ["dorn"])


def test_a_style_is_exaggerated_away_from_the_average_list():
    source = Base.bundled().source({"place/finland": 1.0})
    other = Base.bundled().source({"place/england": 1.0})

    def lead(speller):
        names = drawn(replace(source, sharper=speller), num=300)
        return (source.logprobs(names)[1] - other.logprobs(names)[1]).sum() / len("".join(names))

    assert lead(source.sharper) > lead(source.speller) + 0.1


def test_a_long_prefix_leaves_room_to_vary():
    assert offered(source_of(["dornvale", "dornvalemo"], ["dorn", "valem"]), prefix="dornvale") == {
        "dornvale",
        "dornvalemo",
    }


def test_like_raises_the_odds_of_its_letters_its_pairs_and_its_places():
    vocabulary = Vocabulary("abcdefgz")

    def boost(prefix, letter):
        tokens = vocabulary.encode("\0" + prefix)[None]
        return Echo("abcdefg", vocabulary).boosts(tokens)[0, vocabulary.encode(letter)[0]]

    assert 1 == boost("z", "z") < boost("z", "g") < boost("z", "b") < boost("a", "b")


def test_like_steers_the_draws_and_does_not_only_sift_them():
    source = source_of(["kalomen", "kalozuz"])
    counts = Counter(drawn(source, num=400, unique=False, like="kalorin", curate=False))
    assert counts["kalomen"] > counts["kalozuz"] > 0
    counts = Counter(
        drawn(source_of(["kalore", "kaloze"]), num=400, unique=False, like="kalorin", curate=False)
    )
    assert counts["kalore"] > 3 * counts["kaloze"]


@pytest.mark.parametrize(
    "flawed",
    ["kalozzzzzzzz", "kalorim", "kalo", "kanorun"],
    ids=["too little alike", "a respelling", "a piece", "its only runs are at its ends"],
)
def test_what_is_no_echo(flawed):
    assert offered(source_of(["kalomen", flawed]), like="kalorin", curate=False) == {"kalomen"}


def test_like_with_two_names_echoes_each_in_turn():
    source = source_of(["kalomen", "kalodan", "vesdara", "vesdino", "kalvesd"])
    assert [name[:4] for name in drawn(source, num=4, like="Kalorin, Vesdemo")] == [
        "kalo",
        "vesd",
    ] * 2


def test_a_comma_and_a_space_belong_to_one_name_where_names_have_them():
    assert drawn(source_of(["dorn, vale"]), num=1, like="Dorn, Velo Ro") == ["dorn, vale"]


@pytest.mark.parametrize(("own", "typed"), [("'", "’"), ("’", "'"), ("'", "ʼ"), ("-", "–")])
def test_a_mark_typed_in_another_form_is_the_lists_own(own, typed):
    name, other = f"o{own}dorn", f"a{own}vale"
    source = source_of([name, other])
    for key in ("prefix", "contains"):
        assert offered(source, **{key: f"O{typed}"}) == {name}
    assert offered(source, blocklist=[f"a{typed}"]) == {name}
    assert joined("{x}!", source, prefix=f"o{typed}", num=1) == [f"{name}!"]
    as_typed, as_own = scores.assess([(source, 1)], [f"O{typed}Dorn", name], None)
    assert (as_typed.name, as_typed.logprob) == (f"O{typed}Dorn", as_own.logprob)
    if own != "-":
        assert (
            offered(source, regex=f"o{typed}.*") == offered(source, exclude=f"a{typed}") == {name}
        )


def test_percentiles_allow_for_the_model_having_learned_the_real_names(trained):
    checkpoint = Checkpoint.load(trained)
    fair, flattered = (
        np.mean(
            [
                e.percentile
                for e in NameGenerator(replace(checkpoint, generalisation_gap=o)).assess(
                    made_up(50, 9)
                )
            ]
        )
        for o in (0.3, 0)
    )
    assert fair > flattered + 10


def test_a_yardstick_spreads_names_of_every_length_alike():
    random = np.random.default_rng(0)
    lengths = np.repeat([3, 15], 2000)
    logprobs = -3 - 2 * (lengths + 1) + random.normal(size=4000) * np.sqrt(lengths + 1)
    for ranks in Yardstick.of(logprobs, lengths).percentile(logprobs, lengths).reshape(2, -1):
        assert np.percentile(ranks, [25, 50, 75]) == pytest.approx([25, 50, 75], abs=4)


def advice(source, **options):
    with pytest.raises(TooFewNames) as few:
        drawn(source, **options)
    return str(few.value).partition("; try ")[2]


def test_advice_offers_only_what_would_help():
    dorn, known, rude = "dorn", ["vale", "lea"], ["shit", "slut"]
    assert advice(source_of([dorn]), regex="dorn") == "loosening regex, unique=false"
    source = source_of([dorn, *known, *rude], known=known)
    assert advice(source, regex="vale|lea") == "loosening regex, novel=false"
    assert advice(source, regex="shit|slut") == "allow_rude=true, loosening regex"
    assert advice(source, regex="dorn|vale|shit") == "loosening regex, unique=false"


class TestTemplates:
    first, last = made_up(60, 0, "bdk", ["n"]), made_up(60, 0, "lmv", ["r"])

    def test_parts_that_are_rude_only_together_are_left_out(self):
        sources = source_of(["sh", "bl"]), source_of(["it"])
        assert joined("{a}{b}", *sources, num=2, max_length=4, regex="shit|blit") == ["blit"]
        assert "shit" in joined("{a}{b}", *sources, num=2, regex="shit|blit", allow_rude=True)
        with pytest.raises(TooFewNames, match=r"try allow_rude=true, top_p=1, loosening regex$"):
            joined("{a}{b}", *sources, regex="shit")

    def test_no_part_comes_twice_while_there_are_enough(self):
        source = source_of(made_up(900))
        words = " ".join(
            joined("{a} {a}", source, source, num=50, regex="[bdk].*", curate=False)
        ).split()
        assert len(set(words)) == len(words) == 100

    def test_parts_come_again_when_there_are_too_few_but_never_beside_themselves(self):
        source = source_of(["dorn", "vale", "lea"])
        names = joined("{a} {a}", source, source, num=6, curate=False, regex="((dorn|vale|lea) ?)+")
        assert len(set(names)) == 6 and all(len(set(name.split())) == 2 for name in names)

    def test_like_steers_the_first_part_alone(self):
        sources = source_of(["kalomen", "dornale"]), source_of(["vesda", "mirto"])
        assert joined("{a} {b}", *sources, num=1, like="kalorin", temperature=1)[0].startswith(
            "kalomen "
        )
        names = joined(
            "{a} {b}", *sources, num=2, like="kalorin", regex="(kalomen|dornale) (vesda|mirto)"
        )
        assert sorted(names) == ["kalomen mirto", "kalomen vesda"]

    def test_the_percentile_is_the_mean_of_the_parts(self):
        blends = [[(source_of(names), 1.0)] for names in (self.first, self.last)]
        parts = [self.first[0], self.last[7]]
        one, other = (
            scores.assess(b, [p], None)[0].percentile for b, p in zip(blends, parts, strict=True)
        )
        (whole,) = by_parts(Template(["", " ", ""], list(map(Invented, blends))), [parts], None)
        assert one != other and whole.percentile == pytest.approx((one + other) / 2, abs=0.06)

    @pytest.mark.parametrize(
        "options",
        [
            {"contains": "an of l"},
            {"contains": "an o"},
            {"contains": "f la"},
            {"contains": "n of l", "prefix": "b", "suffix": "ar"},
            {"prefix": "bokin o"},
            {"suffix": "f lemar"},
        ],
        ids=str,
    )
    def test_text_that_reaches_into_the_templates_own_steers_the_parts_beside_it(self, options):
        names = joined(
            "{a} of {b}",
            source_of(self.first),
            source_of(self.last),
            num=4,
            curate=False,
            **options,
        )
        assert len(names) == 4 and all(len(name.split()) == 3 for name in names), names
        assert all(text in name for name in names for text in options.values())

    @pytest.mark.parametrize(
        ("template", "options"),
        [
            ("{a} the Bold", {"suffix": "r"}),
            ("Sir {a}", {"prefix": "b"}),
            ("{a} {a}", {"syllables": 1}),
            ("{a} of {a}", {"exclude": "f"}),
            ("{a} of {a}", {"regex": "[a-z]+"}),
            ("{a} the Bold", {"max_length": 9}),
        ],
    )
    def test_what_no_full_name_could_meet_is_refused_before_any_draw(self, template, options):
        source = source_of([*self.first, *self.last], speller=None)
        with pytest.raises(NamegenError, match=r"no name.* can satisfy .*template=") as refusal:
            joined(template, *[source] * template.count("{"), **options)
        assert set(options) <= set(refusal.value.keys)


class TestScripts:
    both = "place/russia-cyrillic:2,place/japan"

    def test_a_blend_across_scripts_shares_the_names_by_weight(self, base):
        names = base.sample(60, style=self.both, seed=0)
        latin = [name for name in names if max(name) < "Ѐ"]
        assert len(latin) == 20
        assert all(min(filter(str.isalpha, name)) >= "Ѐ" for name in set(names) - set(latin))

    def test_it_scores_as_the_mixture_that_it_is(self, base):
        alone = base.assess(["Takamura"], style="place/japan")[0]
        mixed = base.assess(["Takamura"], style=self.both)[0]
        assert mixed.logprob == pytest.approx(alone.logprob + np.log(1 / 3), abs=1e-3)
        assert mixed.percentile == alone.percentile
        assert base.letters("Takamura", style=self.both) == base.letters(
            "Takamura", style="place/japan"
        )

    def test_a_style_that_cannot_take_part_is_left_out_with_a_notice(self, base):
        notices = []
        (names,) = base.stream(SampleOptions(5, 0, style=self.both, prefix="K"), notices.append)
        assert all(max(name) < "Ѐ" for name in names)
        assert notices[0].startswith("place/russia-cyrillic is left out: prefix=K")

    def test_one_that_runs_out_is_made_up_for_with_a_notice(self):
        notices, few = [], source_of(["dorn"], title="few")
        names = drawn(
            [(few, 0.5), (source_of(["vale", "lea", "mill"]), 0.5)],
            notices,
            num=4,
            top_p=0.999,
            curate=False,
        )
        assert sorted(names) == ["dorn", "lea", "mill", "vale"]
        assert notices == ["few has no more names, so the others make up for it"]

    @pytest.mark.parametrize("key", ["prefix", "suffix", "contains", "regex"])
    def test_a_letter_of_another_script_is_refused(self, base, key):
        with pytest.raises(NamegenError, match=f'{key}=K: "k" is') as refusal:
            base.sample(style="given/russian-female", **{key: "K"})
        assert refusal.value.keys[0] == key


def as_names(*texts):
    return [Name(text, text, [text]) for text in texts]


def test_sharpening_is_given_up_in_steps_and_the_rule_most_in_the_way_goes_first():
    curator = curator_of(source_of(["dornvalemill"]))
    temperatures = [curator.temperature]
    while temperatures[-1] < 1:
        curator.sift(as_names("dorn-x"), 1, 9, {})
        assert curator.loosen() == SHARPENING
        temperatures.append(curator.temperature)
    assert len(temperatures) > 2
    curator.sift(as_names("dorn-x"), 1, 0, {})
    assert curator.loosen() == SHAPE


def test_picked_names_have_a_temperature_of_their_own_that_rises_with_the_examples():
    def temperature(count, **keys):
        return curator_of(source_of(made_up(count), picked=True, **keys)).temperature

    assert temperature(3) < temperature(20)


def test_a_temperature_leaves_the_rest_of_sharpening_on_for_names_from_examples():
    plain, sharper = (source_of([name], ["dorn", "vale"]) for name in ("dorn", "vale"))
    source = replace(plain, sharper=sharper.speller, picked=True)
    assert drawn(source, num=1, temperature=1.2) == ["vale"]
    assert drawn(plain, num=1, temperature=1.2) == ["dorn"]


@pytest.mark.parametrize("picked", [False, True])
def test_what_every_name_must_hold_is_no_repeat(picked):
    names = [f"dornvale{end}" for end in ("", "mi", "ko", "su", "te")]
    curator = curator_of(source_of(names, picked=picked), ["dornvale"])
    logprobs = {name: -len(name) - 1 for name in names} | {"kamirosute": -12}
    assert curator.sift(as_names(names[1]), 1, 0, logprobs) == as_names(names[1])
    assert curator.sift(as_names(names[2], "kamirosute"), 1, 0, logprobs) == as_names(names[2])


def test_variety_forgets_all_but_the_last_hundred_names(monkeypatch):
    monkeypatch.setattr("namegen.naming.sampling.variety.WINDOW", 2)
    variety, picker = Variety([]), Picker(["ann"], [], 0.75)
    logprobs = {"dorn": -5, "vale": -6, "mill": -5, "stow": -5}
    for name in ("dorn", "mill", "stow"):
        assert variety.admits(name) and picker.pick([name], logprobs)
    assert variety.admits("dorn") and picker.pick(["vale", "dorn"], logprobs) == ["dorn"]


def test_no_draw_is_spent_on_an_empty_name():
    source = source_of(["", "", "", "dorn"], ["dorn"])
    assert drawn(source, num=1, temperature=0, novel=False, min_length=0) == ["dorn"]
    assert drawn(source, num=1, top_k=1, method="rejection") == ["dorn"]


def test_percentiles_leave_out_the_ngram_which_knows_the_real_names_by_heart(trained):
    checkpoint = Checkpoint.load(trained)
    light, heavy = (NameGenerator(replace(checkpoint, ngram_weight=w)) for w in (0, 0.9))
    names = made_up(20, 9)
    assert [e.percentile for e in light.assess(names)] == [
        e.percentile for e in heavy.assess(names)
    ]


def test_a_yardstick_is_not_stretched_beyond_the_lengths_that_it_has_seen():
    lengths = np.repeat([5, 6], 50)
    yardstick = Yardstick.of(-2.0 * (lengths + 1) - 9 + np.tile(np.linspace(-2, 2, 50), 2), lengths)
    per_character = np.array([-3.5, -3.5])
    short, usual = yardstick.percentile(per_character * [2, 6], np.array([1, 5]))
    assert short == usual


def test_a_tiny_category_is_measured_against_the_whole_list():
    checkpoint = Checkpoint.load(Path(__file__).parents[2] / "fixtures" / "format_2")
    whole, first, *rest = checkpoint.shapes

    def percentiles(examples):
        shapes = [whole, replace(first, examples=examples), *rest]
        scored = NameGenerator(replace(checkpoint, shapes=shapes)).assess(made_up(9), "F")
        return [entry.percentile for entry in scored]

    assert percentiles(whole.examples[:3]) == percentiles(whole.examples)
    assert percentiles(whole.examples[:12]) != percentiles(whole.examples)


def test_two_searches_that_take_turns_give_no_name_twice():
    source = source_of(["dorn", "vale", "mill", "stow"])
    assert len(set(drawn([(source, 0.5), (source, 0.5)], num=4, curate=False))) == 4


class TestParts:
    """What a template asks of the searches for its parts, and makes of them."""

    @pytest.fixture
    def asked(self, monkeypatch):
        options = []
        monkeypatch.setattr(
            Invented, "draw", lambda _, request: options.append(request.options) or ([], {})
        )
        return options

    def test_each_gets_the_room_and_the_syllables_that_the_others_leave(self, asked):
        source = source_of(["dorn", "dornvalemill"])
        joined("{a} {a}", source, source, num=1, max_length=11, syllables=3)
        assert (asked[0].max_length, asked[0].syllables) == (6, "1-2")

    def test_text_is_given_to_a_slot_that_can_hold_it(self, asked):
        joined("{a} {b}", source_of(["dorn"]), source_of(["vale"]), num=1, contains="al")
        assert [options.contains for options in asked[:2]] == [None, "al"]

    def test_no_part_is_asked_for_a_space_that_its_list_lacks(self, asked):
        source = source_of(["dorn"])
        joined("{a} {a} {a}", source, source, source, num=1, contains="n or d")
        assert asked and not any(" " in (o.prefix or "") + (o.suffix or "") for o in asked)

    def test_a_blocked_word_may_not_span_two(self):
        sources = source_of(["dorn", "vale"]), source_of(["mill"])
        many = [
            "nmi",
            *(
                f"{a}{b}"
                for a in "dornvalemi"
                for b in "dornvalemi"
                if a + b not in "dorn vale mill nm em"
            ),
        ]
        assert joined("{a}{b}", *sources, num=2, blocklist=many) == ["valemill"]

    def test_advice_counts_what_a_scarce_part_turned_down(self):
        known = ["dorn", "vale"]
        with pytest.raises(TooFewNames, match="novel=false"):
            joined("{a}!", source_of(known, known=known), curate=False)

    def test_a_full_name_is_new_if_any_part_is(self):
        source = source_of(["dorn", "vale"], known=["dorn"])
        scored = by_parts(
            template_of("{a} {a}", source, source), [["dorn", "vale"], ["dorn"] * 2], None
        )
        assert [entry.novel for entry in scored] == [True, False]
