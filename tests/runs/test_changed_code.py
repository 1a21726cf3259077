"""A run knows the code of its model."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from namegen import NameGenerator, NamegenError
from namegen.model import decoder

from support import made_up, metrics_of, write_list

CODE = """
from torch import nn

class Net(nn.Module):
    def __init__(self, vocab_size):
        super().__init__()
        self.embedding, self.output = nn.Embedding(vocab_size, 4), nn.Linear(4, vocab_size)

    def forward(self, tokens):
        hidden = self.embedding(tokens).tanh()
        return self.output(hidden)
"""
EDITED, TIDIED = CODE.replace("tanh", "relu"), CODE.replace("hidden", "x") + "# A comment.\n"
TRAIN = ["train", "model._target_=net.Net", "data.path=list.txt", "train.steps=2"]
TRAIN += ["train.pictures=false"]
TRUST = "trust=net.Net"


def write_model(code):
    Path("net.py").write_text(code)
    sys.modules.pop("net", None)


@pytest.fixture(autouse=True)
def a_run(namegen, in_empty_folder, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    write_list(Path("list.txt"), made_up(60))
    write_model(CODE)
    assert namegen(*TRAIN, "run_dir=outputs/run").status == 0
    yield
    sys.modules.pop("net", None)


@pytest.mark.parametrize(
    "line",
    [
        "sample checkpoint=outputs/run",
        "score checkpoint=outputs/run name=kalyn",
        "eval checkpoint=outputs/run",
        "inspect checkpoint=outputs/run name=kalyn",
        "export styles=outputs/run num=2",
        "train resume=outputs/run train.steps=3",
        "train init_from=outputs/run data.path=list.txt train.steps=1 train.pictures=false",
    ],
)
def test_an_edit_is_refused_with_the_place_of_the_old_code_and_a_way_on(namegen, line):
    write_model(EDITED)
    refused = namegen(*line.split(), TRUST)
    assert refused.status == 2 and "code has changed" in refused.err
    assert Path(refused.err.split()[-1], "net.py").read_text() == CODE
    assert namegen(*line.split(), TRUST, "allow_changed_model=true").status == 0


def test_a_comment_or_a_renamed_variable_is_no_change(namegen):
    write_model(TIDIED)
    assert namegen("sample", "checkpoint=outputs/run", TRUST)[::2] == (0, "")


def test_runs_of_different_code_are_never_averaged(namegen):
    for seed, code in enumerate([TIDIED, EDITED], 1):
        write_model(code)
        namegen(*TRAIN, f"seed={seed}", f"run_dir=outputs/{seed}")
    groups = list(map(json.loads, namegen("runs", "over=seed", "format=json").lines))
    assert sorted(len(group["runs"]) for group in groups) == [1, 2]
    assert all(group["code"] in namegen("runs").out for group in groups)


def test_the_commit_is_recorded_if_there_is_one(namegen):
    def git(*words):
        command = ["git", "-c", "user.name=a", "-c", "user.email=a@example.com", *words]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()

    git("init"), git("add", "net.py"), git("commit", "-m", "Add a model")
    namegen(*TRAIN, "run_dir=second")
    assert metrics_of(Path("outputs/run"))["git_commit"] is None
    assert metrics_of(Path("second"))["git_commit"] == git("rev-parse", "HEAD")


def test_an_edit_to_the_decoder_is_refused_too(trained, monkeypatch):
    attention = decoder.attention
    monkeypatch.setattr(
        decoder, "attention", lambda q, *rest, **keys: attention(2 * q, *rest, **keys)
    )
    with pytest.raises(NamegenError, match="code has changed"):
        NameGenerator.load(trained)
    assert (trained / "source" / "decoder.py").read_bytes() == Path(decoder.__file__).read_bytes()
