import errno
import json
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import torch

from namegen import NameGenerator, NamegenError
from namegen.runs.checkpoint import Checkpoint
from namegen.runs.folders import new_folder

from support import random_checkpoint, run_training, same_weights

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def saved():
    random_checkpoint(["ann", "bo"]).save(Path("model.pt"))
    return Path("model.pt")


@pytest.mark.parametrize("fixture", ["format_1", "format_2", "format_3", "format_4"])
def test_every_format_scores_as_recorded(fixture):
    generator = NameGenerator.load(FIXTURES / fixture / "best.pt")
    for case in json.loads((FIXTURES / fixture / "scores.json").read_text()):
        scores = generator.score(case["scores"], case["category"], case["ngram_weight"])
        assert scores == pytest.approx(list(case["scores"].values()), abs=1e-4)


def test_an_old_run_of_phrases_still_gives_real_words():
    generator = NameGenerator.load(FIXTURES / "format_3_words")
    assert generator.sample(seed=1) != generator.sample(seed=1, words=False)


def test_format_1_keeps_its_spelling():
    generator = NameGenerator.load(FIXTURES / "format_1")
    assert '"\u0307" is not a character' in generator.assess(["İda"])[0].reason


@pytest.mark.parametrize("fixture", ["format_1", "format_2", "format_3", "format_4"])
def test_a_run_of_every_format_resumes(namegen, fixture):
    Path("run").mkdir()
    Path("run/last.pt").write_bytes((FIXTURES / fixture / "last.pt").read_bytes())
    assert namegen("train", "resume=run", "train.steps=70").status == 0
    assert Checkpoint.load("run/last.pt").step == 70


def test_weights_that_an_edited_model_cannot_take_are_not_called_damaged(saved):
    content = torch.load(saved)
    del content["weights"]["output_proj.bias"]
    torch.save(content, saved)
    with pytest.raises(NamegenError, match=r"model.pt: .*do not fit the model's code"):
        NameGenerator.load(saved)
    with pytest.raises(NamegenError, match="do not fit the model's code"):
        run_training(f"init_from={saved}")


def test_resuming_replaces_a_best_that_does_not_fit_and_refuses_such_a_last(namegen):
    def spoil(file):
        content = torch.load(file)
        del content["weights"]["output_proj.bias"]
        torch.save(content, file)

    shutil.copytree(FIXTURES / "format_2", "run")
    spoil("run/best.pt")
    assert "will be replaced" in namegen("train", "resume=run", "train.steps=70").err
    assert namegen("sample", "checkpoint=run", "num=1").status == 0

    spoil("run/last.pt")
    before = {file: file.read_bytes() for file in Path("run").glob("*.pt")}
    outcome = namegen("train", "resume=run", "train.steps=80")
    assert (outcome.status, "last.pt: its weights do not fit" in outcome.err) == (2, True)
    assert all(file.read_bytes() == content for file, content in before.items())


def flip_a_byte(content):
    weight = Checkpoint.load("model.pt").weights["output_proj.weight"].numpy().tobytes()
    return content.replace(weight, bytes([weight[0] ^ 1]) + weight[1:])


@pytest.mark.parametrize(
    "damage", [lambda c: c[:-100], lambda c: c[:1], lambda c: b"", flip_a_byte]
)
def test_a_damaged_file_is_refused(saved, damage):
    saved.write_bytes(damage(saved.read_bytes()))
    with pytest.raises(NamegenError, match="truncated or damaged"):
        Checkpoint.load(saved)


class MakesAFolder:
    def __reduce__(self):
        return os.mkdir, ("ran",)


@pytest.mark.parametrize("content", [{"weight": torch.ones(1)}, [1], MakesAFolder()])
def test_a_foreign_file_is_refused_and_runs_no_code(content):
    torch.save(content, "other.pt")
    with pytest.raises(NamegenError, match="not a namegen checkpoint"):
        Checkpoint.load("other.pt")
    assert not Path("ran").exists()


def test_a_newer_format_asks_for_an_upgrade(saved):
    torch.save(torch.load(saved) | {"namegen_format": 6}, saved)
    with pytest.raises(NamegenError, match=r"format 6.*upgrade namegen"):
        Checkpoint.load(saved)


def test_a_full_disk_leaves_the_old_checkpoint_whole(saved, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("before.pt").write_bytes(saved.read_bytes())
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(NamegenError, match="No space left"):
        random_checkpoint(["other"]).save(saved)
    assert same_weights(saved, "before.pt")
    assert sorted(os.listdir()) == ["before.pt", "model.pt"]


def test_runs_started_together_get_their_own_folders():
    assert len({new_folder() for _ in range(5)}) == 5


def test_each_tensor_keeps_its_type():
    checkpoint = random_checkpoint(["ab", "ba"])
    extra = {
        "hash": torch.tensor(2654435761),
        "mask": torch.tensor([True]),
        "exact": torch.tensor(0.1, dtype=torch.float64),
    }
    replace(checkpoint, weights=checkpoint.weights | extra).save(Path("a.pt"))
    loaded = Checkpoint.load("a.pt").weights
    assert all(loaded[k].dtype == v.dtype and loaded[k].equal(v) for k, v in extra.items())
