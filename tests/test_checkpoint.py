import errno
import json
import os
from pathlib import Path

import pytest
import torch
from support import random_checkpoint, same_weights

from namegen import NameGenerator, NamegenError
from namegen.checkpoint import Checkpoint
from namegen.runs import new_folder

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture
def saved():
    random_checkpoint(["ann", "bo"]).save(Path("model.pt"))
    return Path("model.pt")


def test_format_1_loads_and_scores_as_recorded():
    generator = NameGenerator.load(FIXTURES / "format_1" / "best.pt")
    for case in json.loads((FIXTURES / "format_1" / "scores.json").read_text()):
        scores = generator.score(case["scores"], case["category"], case["ngram_weight"])
        assert scores == pytest.approx(list(case["scores"].values()), abs=1e-4)


def test_a_format_1_run_resumes(namegen):
    Path("run").mkdir()
    Path("run/last.pt").write_bytes((FIXTURES / "format_1" / "last.pt").read_bytes())
    assert namegen("train", "resume=run", "train.steps=70").status == 0
    assert Checkpoint.load("run/last.pt").step == 70


def flip_a_byte(content):
    return content[:5000] + bytes([content[5000] ^ 1]) + content[5001:]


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
    torch.save(torch.load(saved) | {"namegen_format": 3}, saved)
    with pytest.raises(NamegenError, match=r"format 3.*upgrade namegen"):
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
