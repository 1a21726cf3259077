"""`examples=`: names like a few given ones, with no training."""

import json
import re
import shlex
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from fastapi.testclient import TestClient
from rapidfuzz.distance import Levenshtein

import namegen
from namegen import NameGenerator, NamegenError, SampleOptions
from namegen.data.examples import MOST_SLOTS, Examples, in_groups
from namegen.data.tree import PrefixTree
from namegen.lists.typed_names import read_examples
from namegen.model.interface import Prefixes, spelled_logprobs
from namegen.model.predict import TorchSpeller, slot_logprobs
from namegen.naming.base.pretrained import Base
from namegen.naming.sampling.variety import Picker
from namegen.naming.styles.from_examples import BETTER_TRAINED, blend_of_examples
from namegen.runs.checkpoint import Checkpoint
from namegen.web.app import create_app

from fake import drawn, source_of
from support import made_up, write_list

THREE = ["Ysmeri", "Olvenna", "Tessaly"]
ORCS = [name.title() for name in made_up(12, 0, ["gr", "k", "z", "sn"], ["uk", "zg"])]
ELVES = [name.title() for name in made_up(12, 0, ["l", "m", "th", "v"], ["riel", "wen"])]


def stream(base, **options):
    notices = []
    batches = base.stream(SampleOptions(seed=0, **options), notices.append)
    return [name for batch in batches for name in batch], notices


def test_names_are_new_and_keep_to_the_examples_script_lengths_and_capitals(base):
    names, notices = stream(base, num=100, examples=THREE)
    assert notices == [] and len(set(names)) == 100
    assert all(re.fullmatch("[A-Z][a-z]{5,6}", name) for name in names)
    assert min(Levenshtein.distance(name, old) for name in names for old in THREE) >= 2
    assert not Base.bundled().seen.holds([name.lower() for name in names]).any()
    assert set("".join(names).lower()) > set("".join(THREE).lower())


@pytest.mark.parametrize(
    ("examples", "pattern"),
    [
        ("Борислав,Ярополк,Мирон", "[А-ЯЁ][а-яё]+"),
        ("さくらこ,ひなた,あおい", "[ぁ-ん]+"),
        ("ZORVEX,KALTOR,MEXIA", "[A-Z]+"),
        ("zorvex,kaltor,mexia", "[a-z]+"),
        ("Ana McBride,Tom McLaren,Una McKinley", r"[A-Z][a-z]+ (Mc[A-Z]|(?!Mc)[A-Z])[a-z]+"),
    ],
)
def test_scripts_and_capitals(examples, pattern):
    names = namegen.sample(10, examples=examples, seed=0)
    assert all(re.fullmatch(pattern, name) for name in names), names


def test_the_names_and_the_scores_follow_the_examples(base):
    for own, other, ending in ((ORCS, ELVES, "(uk|zg)$"), (ELVES, ORCS, "(riel|wen)$")):
        names = namegen.sample(30, examples=own, seed=0)
        assert sum(bool(re.search(ending, name)) for name in names) >= 15
        at_home, abroad = (base.assess(names, examples=each) for each in (own, other))
        assert all(a.logprob > b.logprob for a, b in zip(at_home, abroad, strict=True))
        assert (
            np.median([e.percentile for e in at_home])
            > 40
            > 10
            > np.median([e.percentile for e in abroad])
        )


def test_neither_their_order_nor_num_makes_a_difference():
    assert namegen.sample(70, examples=ORCS, seed=1)[:20] == namegen.sample(
        examples=ORCS[::-1], seed=1
    )


def test_a_long_list_is_used_whole_and_pointed_to_train(base):
    names = made_up(150)
    groups = in_groups(names)
    assert sorted(name for group in groups for name in group) == sorted(names)
    assert max(len("".join(group)) + len(group) for group in groups) < 1.2 * MOST_SLOTS
    read = []
    spying = replace(Base.bundled())
    object.__setattr__(
        spying, "reader", lambda e: read.append(e.following.tobytes()) or Base.bundled().reader(e)
    )
    ((source, _),) = blend_of_examples(spying, names)
    read.clear()
    many = drawn(source, num=25 * len(groups))
    assert len(set(read)) >= len(groups) - 1 > 1  # The first was read on making the source.
    assert many[:20] == drawn(source)
    assert source.notices == []
    assert "namegen train" in stream(base, examples=made_up(BETTER_TRAINED))[1][0]


@pytest.mark.parametrize("count", [1, 2])
def test_one_or_two_examples_give_names_and_a_notice(base, count):
    names, notices = stream(base, examples=THREE[:count])
    assert len(names) == 20 and "little to go by" in notices[0]


def test_what_the_base_cannot_read_is_pointed_to_train(base):
    for examples in ("李白,杜甫,王维", "민준,서연,Ann", "a" * 41):
        with pytest.raises(NamegenError, match="namegen train experiment=best"):
            namegen.sample(examples=examples)
    names, notices = stream(base, examples=[*THREE, "Oŋvelli", "李白"])
    assert len(names) == 20 and "李白" in notices[0] and "lacks ŋ" in notices[1]


def test_examples_in_two_scripts_share_the_names():
    names = namegen.sample(12, examples=[*ORCS[:4], "Борислав", "Ярополк"], seed=0)
    assert Counter(name.isascii() for name in names) == {True: 8, False: 4}


def test_constraints_and_templates_apply():
    names = namegen.sample(5, examples=ORCS, prefix="b", suffix="ix", syllables=3, seed=0)
    assert all(re.fullmatch("B[^aeiouy]*([aeiouy]+[^aeiou]+){2}ix", name) for name in names), names
    far = namegen.sample(examples=ORCS, min_distance=4, seed=0)
    assert min(Levenshtein.distance(name, old) for name in far for old in ORCS) >= 4
    full = namegen.sample(10, examples=ORCS, template="{name} of {place/wales}", seed=0)
    assert sum(bool(re.match(r"\w+(uk|zg) of ", name)) for name in full) >= 6
    with pytest.raises(NamegenError, match=r"no \{name\}"):
        namegen.sample(examples=ORCS, template="{place/wales}")


def test_beside_a_style_the_examples_have_seven_tenths_of_the_logits(base):
    def first_logits(**keys):
        ((source, _),) = base.grammar(SampleOptions(**keys)).models
        return source.speller.step(Prefixes.root(), source.speller.new_cache(1, 5))

    style, examples = {"style": "place/finland"}, {"examples": ELVES}
    mixed = 0.7 * first_logits(**examples) + 0.3 * first_logits(**style)
    assert first_logits(**style, **examples) == pytest.approx(mixed, abs=1e-4)


@pytest.mark.filterwarnings("error")
def test_examples_steer_a_style(base):
    def fit(names, **source):
        return sum(base.score(names, **source)) / len("".join(names))

    style, examples = {"style": "place/finland"}, {"examples": ELVES}
    alone, both, read = (
        namegen.sample(40, seed=0, **k) for k in (style, style | examples, examples)
    )
    assert fit(alone, **examples) < fit(both, **examples) < fit(read, **examples)
    assert fit(alone, **style) > fit(both, **style) > fit(read, **style)
    with pytest.raises(NamegenError, match="is in Cyrillic"):
        namegen.sample(style="given/russian-male", examples=ELVES)


def test_curation_lays_emphasis_on_the_examples():
    ((source, _),) = blend_of_examples(Base.bundled(), ORCS[:4])
    pairs = {name[i : i + 2] for name in map(str.lower, ORCS[:4]) for i in range(len(name))}

    def shared(speller):
        names = drawn(replace(source, sharper=speller, picked=False), num=200)
        return np.mean([name[i : i + 2] in pairs for name in names for i in range(len(name))])

    assert shared(source.sharper) > shared(source.speller) + 0.02


def test_the_likeliest_draws_are_picked():
    names = [name for name in made_up(900, 0, "bdfgjkpqwx") if len(name) == 6]
    likely = names[:20]
    source = source_of(likely * 4 + names)
    picked, plain = (drawn(replace(source, picked=p), num=12, temperature=1) for p in (True, False))
    assert len(set(picked) & set(likely)) > len(set(plain) & set(likely)) + 2


def test_a_repeat_costs_a_name_its_place_unless_the_examples_repeat_it():
    def second(examples):
        picker = Picker(examples, [], cost=0.75)
        logprobs = {"dorn": -5, "dorna": -6.1, "vale": -6, "mill": -9}
        assert picker.pick(["dorn", "mill"], logprobs) == ["dorn"]
        return picker.pick(["dorna", "vale"], logprobs)

    assert second(["ann", "bo"]) == ["vale"]
    assert second([f"dorn{i}" for i in range(20)]) == ["dorna"]


@pytest.mark.parametrize(
    "typed",
    [
        "Ysmeri,Olvenna,Tessaly",
        " Ysmeri, Olvenna ,Tessaly,,Ysmeri",
        "[Ysmeri,'Olvenna', \"Tessaly\"]",
        "Ysmeri; Olvenna\nTessaly",
        "three.csv",
        Path("three.csv"),
        pytest.param(iter(THREE), id="an iterator"),
    ],
)
def test_the_ways_to_give_them(typed):
    write_list(Path("three.csv"), ["name,count", *(f"{name},5" for name in THREE)])
    assert read_examples(typed) == THREE


def test_an_existing_path_wins_and_a_missing_one_is_no_name():
    write_list(Path("Ann,Bo"), THREE)
    assert read_examples("Ann,Bo") == THREE
    for missing in ("elves.txt", "lists/elves"):
        with pytest.raises(NamegenError, match="no such file"):
            read_examples(missing)
        assert read_examples(missing + ",") == [missing]
    for bad in ([], " , ", [1], 5):
        with pytest.raises(NamegenError, match="examples") as refusal:
            read_examples(bad)
        assert refusal.value.keys == ("examples",)


def test_the_commands_the_routes_and_python_agree(namegen, base):
    expected = base.sample(5, examples=THREE, seed=1)
    Path("keys.yaml").write_text("examples: [Ysmeri, Olvenna, Tessaly]\n")
    write_list(
        Path("two.csv"), ["Hero,Town", *(f"{a},{b}" for a, b in zip(THREE, ORCS, strict=False))]
    )
    assert "data.column=Hero" in namegen("sample", "examples=two.csv").err
    for keys in (["examples=two.csv", "data.column=Hero"], ["--config", "keys.yaml"]):
        assert namegen("sample", *keys, "num=5", "seed=1").lines == expected

    client = TestClient(create_app(), base_url="http://127.0.0.1")
    answer = client.post("/api/sample", json={"examples": THREE, "num": 5, "seed": 1}).json()
    assert [entry["name"] for entry in answer["names"]] == expected
    assert namegen(*shlex.split(answer["command"])[1:]).lines == expected
    scored = client.post("/api/score", json={"examples": THREE, "name": "Olmeri"}).json()
    line = namegen("score", "examples=Ysmeri,Olvenna,Tessaly", "name=Olmeri", "format=json").out
    assert json.loads(line).items() <= scored.items()
    for route, more in (("sample", {}), ("score", {"name": "Olmeri"})):
        refused = client.post(f"/api/{route}", json={"examples": "two.csv"} | more)
        assert (refused.status_code, refused.json()["key"]) == (400, "examples")
    assert not Path("outputs").exists()


def test_a_model_of_ones_own_reads_no_examples(namegen, trained):
    outcome = namegen("sample", f"checkpoint={trained}", "examples=Ann,Bo,Cy")
    assert (outcome.status, "leave out checkpoint=" in outcome.err) == (2, True)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / "three"
    namegen.train(THREE, "best", ["train.steps=2", "train.pictures=false"], folder)
    return folder


class TestBest:
    def test_it_takes_three_names_and_stands_alone(self, folder, monkeypatch):
        monkeypatch.setattr(Base, "bundled", None)
        names = NameGenerator.load(folder).sample(seed=0)
        assert all(re.fullmatch("[A-Z][a-z]{5,6}", name) for name in names)

    def test_the_numpy_reader_is_the_torch_one(self, folder):
        base, untrained = Base.bundled(), Checkpoint.load(folder)
        reader = {key: torch.tensor(weight) for key, weight in base.reader_weights.items()}
        model = replace(untrained, weights=untrained.weights | reader, outputs=None).build_model()
        examples = Examples.of(made_up(9), base.vocabulary, emphasis=1.3)
        tree = PrefixTree(made_up(30, 1), base.vocabulary)
        at_once = slot_logprobs(model, tree, examples=examples)
        for speller in (base.reader(examples), TorchSpeller(model, None, examples)):
            assert spelled_logprobs(speller, tree) == pytest.approx(at_once, abs=1e-3)

    def test_an_edit_to_the_decoder_counts(self, folder, monkeypatch):
        before = NameGenerator.load(folder).score("Olmeri")
        monkeypatch.setattr("namegen.model.decoder.GPTBlock.forward", lambda _, x, layout: x)
        assert NameGenerator.load(folder, allow_changed_model=True).score("Olmeri") != before

    def test_each_category_reads_its_own_names(self):
        generator = namegen.train({"orc": ORCS, "elf": ELVES}, overrides=["train.steps=2"])
        orcs = generator.sample(category="orc", seed=0)
        assert sum(name.endswith(("uk", "zg")) for name in orcs) >= 14
        assert sum(generator.score(orcs, "orc")) > sum(generator.score(orcs, "orc,elf"))

    @pytest.mark.parametrize(
        "key", ["data.count_column=count", "data.val_path=held.txt", "train.batch_size=4", None]
    )
    def test_settings_that_a_reader_cannot_honour_fit_a_vector_instead(self, key):
        write_list(Path("orcs.csv"), ["name,count", *(f"{n},{i}" for i, n in enumerate(ORCS, 1))])
        write_list(Path("held.txt"), ELVES)
        metrics = namegen.train("orcs.csv", overrides=["train.steps=1", key or "seed=0"]).metrics
        assert (metrics["parameters"] > 3_500_000) == (key is None)

    @pytest.mark.parametrize("overrides", [["init_from=none"], ["model=gru"]])
    def test_from_scratch_it_still_needs_ten(self, overrides):
        with pytest.raises(NamegenError, match="3 distinct names; training needs at least 10"):
            namegen.train(THREE, overrides=overrides)
