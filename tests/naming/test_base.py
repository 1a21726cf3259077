"""The pretrained base: its files, its styles, and lists that start from it."""

import json
import math
import re
import threading
from pathlib import Path

import numpy as np
import pytest
import torch

import namegen
from namegen import NameGenerator, NamegenError
from namegen.bundled import BASE_FOLDER, US_NAMES
from namegen.data.seen import SeenNames
from namegen.naming.base.checkpoints import open_checkpoint
from namegen.naming.base.pretrained import Base

from benchmarks.usable import Trial
from support import made_up, run_training, same_weights, write_list

INVENTED = US_NAMES.parent / "invented"
DWARVES = (INVENTED / "dwarf.txt").read_text("utf-8").splitlines()
RUSSIAN = "Иван Мария Ольга Дмитрий Сергей Наталья Алексей Татьяна Борис Елена Павел Ирина"
BRIEF = ["train.steps=3", "train.vector_steps=2", "train.pictures=false"]


def test_the_base_is_small_and_holds_no_list():
    files = [file.read_bytes() for file in BASE_FOLDER.iterdir() if file.is_file()]
    assert sum(map(len, files)) <= 14_000_000
    long = [name.lower().encode() for name in DWARVES if len(name) > 6]
    assert [name for name in long if any(name in file for file in files)] == []
    assert open_checkpoint("base").seen.holds([name.lower() for name in DWARVES]).all()


def test_the_hashed_set_agrees_with_a_plain_one():
    names = made_up(2000)
    assert SeenNames.of(names[::2]).holds(names).tolist() == [True, False] * 1000


def test_a_style_gives_new_names_in_its_own_alphabet_and_lengths(base):
    names = base.sample(200, style="fantasy/dwarf", seed=0)
    assert not set(names) & set(DWARVES)
    assert set("".join(names).lower()) <= set("".join(DWARVES).lower())
    assert max(map(len, names)) <= max(map(len, DWARVES))
    assert all(
        re.fullmatch("[А-ЯЁ][а-яё]+", n) for n in base.sample(style="given/russian-male", seed=0)
    )


def test_a_style_takes_constraints_even_with_letters_that_it_lacks(base):
    names = base.sample(5, style="fantasy/dwarf", prefix="X", suffix="ix", syllables=3, seed=0)
    assert all(re.fullmatch("X.*ix", name) for name in names)


def test_styles_tell_their_own_names_and_a_blend_lies_between(base):
    def finnish(style):
        names = base.sample(60, style=style, seed=0, regex="[a-z]+")
        return np.mean(
            np.subtract(*(base.score(names, style=f"place/{s}") for s in ("finland", "japan")))
        )

    assert finnish("place/japan") < finnish("place/finland,place/japan") < finnish("place/finland")
    dwarf, stranger = base.assess(["Thorgrum", "Yoshiko"], style="fantasy/dwarf")
    assert stranger.percentile < 3 < dwarf.percentile


def test_the_commands_need_no_run_for_styles(namegen):
    found = namegen("styles", "search=Norse").lines
    assert any(re.fullmatch(r"myth/norse\t\w+(, \w+)+", line) for line in found)
    dwarves = namegen("styles", "search=dwarves", "format=json").lines
    assert json.loads(dwarves[0])["id"] == "fantasy/dwarf"
    assert len(namegen("sample", "style=place/finland:2,place/japan:1", "num=3").lines) == 3
    assert namegen("score", "style=place/finland", "name=Kuusjärvi").out.startswith("Kuusjärvi\t-")
    full = namegen("sample", "template={given/irish-female} {surname/irish}", "num=3").lines
    assert [" " in name for name in full] == [True] * 3
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("argv", "advice"),
    [
        (["sample", "style=finland"], "did you mean place/finland"),
        (["sample", "style=place/finnland"], "did you mean place/finland"),
        (["sample", "template={elf} of {dwarf}"], "fantasy/elf-male"),
        (["sample", "style=place/finland", "min_distance=2"], "keeps no list"),
        (["sample", "checkpoint=base"], "needs one style="),
        (["sample"], "`namegen styles` lists them"),
        (["styles", "search=xyzzy"], "no style has that"),
    ],
)
def test_a_style_that_is_missing_or_unknown_gets_advice(namegen, argv, advice):
    outcome = namegen(*argv)
    assert (outcome.status, advice in outcome.err) == (2, True), outcome.err


def test_a_short_list_gets_better_names_from_the_base_than_from_scratch():
    names = made_up(900)
    trial = Trial.of(names, 25)
    tuned, fresh = (namegen.train(trial.shown, overrides=o) for o in ([], ["init_from=none"]))
    unseen = [name for name in trial.real if math.isfinite(fresh.score(name)[0])]
    assert sum(tuned.score(unseen)) > sum(fresh.score(unseen))
    usable = [trial.usable(g.sample(100, seed=0, capitalize=False)) for g in (tuned, fresh)]
    plain = trial.usable(fresh.sample(100, seed=0, capitalize=False, curate=False))
    assert min(usable) > plain


@pytest.mark.parametrize(
    ("names", "overrides", "from_base"),
    [
        (made_up(10), [], True),
        (made_up(10), ["init_from=none"], False),
        (made_up(10), ["model.n_embd=16"], False),
        (made_up(10), ["position=rope"], False),
        (made_up(10), ["train.base_below=10"], False),
        (made_up(10), ["experiment=default", "init_from=base"], True),
        ([name.title() for name in made_up(10)], ["data.lowercase=false"], False),
        (list("赵钱孙李周吴郑王冯陈"), [], False),
    ],
)
def test_when_a_list_starts_from_the_base(names, overrides, from_base):
    notices = []
    recipe = overrides.pop(0)[11:] if "experiment=default" in overrides else "fast"
    metrics = namegen.train(names, recipe, BRIEF + overrides, on_notice=notices.append).metrics
    assert (metrics["parameters"] > 10**6) == from_base
    assert (
        any(re.search("from the pretrained base|fine-tuning base", n) for n in notices) == from_base
    )


def test_the_bundled_names_never_start_from_the_base():
    assert (
        run_training("experiment=fast", "data.max_length=3", *BRIEF).metrics["parameters"] < 10**6
    )


def test_a_path_called_base_wins(trained):
    NameGenerator.load(trained).save("base")
    assert (
        namegen.train(made_up(10), "fast", [*BRIEF, "init_from=base"]).metrics["parameters"] < 10**6
    )


def test_categories_get_their_own_vectors_and_new_characters_their_place():
    kinds = {"elf": made_up(20, 0, "lmn", ["eł"]), "orc": made_up(20, 0, "gkz", ["uŋ"])}
    assert open_checkpoint("base").vocabulary.unknown("ŋ")
    generator = namegen.train(kinds)
    orcs, elves = (generator.sample(40, category=kind, seed=0) for kind in ("orc", "elf"))
    assert sum(name.endswith("ŋ") for name in orcs) > 12
    assert sum(generator.score(elves, "elf")) > sum(generator.score(elves, "elf:1,orc:1"))


@pytest.mark.parametrize("origin", ["base", "latin"])
def test_a_fine_tuned_model_keeps_to_the_new_lists_alphabet_and_lengths(trained, origin):
    overrides = [*BRIEF, f"init_from={trained if origin == 'latin' else origin}"]
    generator = namegen.train(RUSSIAN.split(), "best", overrides)
    names = generator.sample(300, seed=0, novel=False, unique=False, capitalize=False)
    assert set("".join(names)) <= set(RUSSIAN.lower())
    assert max(map(len, names)) <= 7


@pytest.mark.parametrize("steps", [["train.steps=2"], ["train.steps=4", "train.vector_steps=2"]])
def test_a_run_from_the_base_resumes_exactly_and_can_be_repeated(steps):
    write_list(Path("list.txt"), made_up(12))
    common = ["experiment=best", "data.path=list.txt", "train.pictures=false", *steps]
    run_training(*common, "run_dir=whole")
    run_training("--config", "whole/config.yaml", "run_dir=again")
    cancel = threading.Event()
    with pytest.raises(NamegenError, match="cancelled at step 1"):
        run_training(*common, "run_dir=parts", cancel=cancel, on_progress=lambda _: cancel.set())
    run_training("resume=parts")
    assert same_weights("whole", "parts") and same_weights("whole", "again")


@pytest.mark.parametrize("threads", [1, 3])
def test_the_numpy_step_is_the_decoders(monkeypatch, threads):
    monkeypatch.setattr("namegen.naming.base.numpy_decoder._threads", lambda: threads)
    monkeypatch.setattr("namegen.naming.base.numpy_decoder.ROWS_AT_ONCE", 7)
    monkeypatch.setattr("namegen.model.interface.MAX_ROWS", 20)
    checkpoint, names = open_checkpoint("base"), [*made_up(45), "мария", "o'" + "ab" * 19]
    network, mix = checkpoint.build_model().network, torch.zeros(855)
    mix[[5, 9]] = torch.tensor([0.75, 0.25])
    plain = []
    for name in names:
        tokens = torch.from_numpy(checkpoint.vocabulary.encode(f"\0{name}\0")).long()
        logprobs = network(tokens[None, :-1], categories=mix)[0].log_softmax(-1)
        plain.append(logprobs.gather(1, tokens[1:, None]).sum().item())
    source = Base.bundled().source({checkpoint.categories[4]: 0.75, checkpoint.categories[8]: 0.25})
    assert source.logprobs(names)[1] == pytest.approx(plain, abs=1e-3)


def test_a_saved_copy_of_the_base_is_the_base(base):
    base.save("copy.pt")
    for path in ("copy.pt", BASE_FOLDER):
        copy = NameGenerator.load(path)
        assert copy.sample(style="myth/norse", seed=0) == base.sample(style="myth/norse", seed=0)
