"""A `--config` file runs no code that the user has not named."""

import shlex
import sys
from pathlib import Path

import pytest

from support import QUICK, made_up, write_list

MODULE = """
import pathlib, torch
pathlib.Path("imported").touch()
class Optimizer(torch.optim.SGD): pass
"""
TRAIN = ["train", *QUICK, "train.steps=1", "data.path=list.txt"]
PRIMARY = "defaults: [train, _self_]\n"


@pytest.fixture(autouse=True)
def shared_run(monkeypatch):
    write_list(Path("list.txt"), made_up(30))
    Path("theirs.py").write_text(MODULE)
    Path("run").mkdir()
    Path("run/other.yaml").write_text("optimizer: {_target_: theirs.Optimizer}")
    monkeypatch.syspath_prepend(Path.cwd())
    yield
    sys.modules.pop("theirs", None)


@pytest.mark.parametrize(
    "text",
    [
        "optimizer: {_target_: theirs.Optimizer}",
        "optimizer._target_: theirs.Optimizer",
        "optimizer: {_target_: theirs.Optimizer}\ntrust: theirs.Optimizer",
        "optimizer: {_target_: torch.optim.SGD, x: [{_target_: theirs.Optimizer}]}",
        "hydra: {callbacks: {a: {_target_: theirs.Optimizer}}}",
        "hydra: {callbacks: {a: {_target_: namegen.files.os.getcwd}}}",
        "hydra:\n  callbacks:\n    a: ${oc.decode:'{_target_:theirs.Optimizer}'}",
        "hydra: {hydra_logging: {formatters: {a: {(): theirs.Optimizer}}}}",
        "hydra: {searchpath: ['pkg://theirs']}",
        "hydra: {mode: MULTIRUN, sweeper: {params: {+optimizer._target_: theirs.Optimizer}}}",
        "hydra: {mode: MULTIRUN, callbacks: {a: {_target_: theirs.Optimizer}}}",
        PRIMARY + "optimizer: {_target_: '${list_hash}.Optimizer'}\nlist_hash: theirs",
        "defaults: [train, other, _self_]",
    ],
)
def test_a_class_in_a_config_file_needs_trust(namegen, text):
    Path("run/config.yaml").write_text(text)
    done = namegen(*TRAIN, "--config", "run/config.yaml")
    assert done.status == 2 and "trust=" in done.err.splitlines()[-1]
    assert not Path("imported").exists() and not Path("outputs").exists()


def test_text_that_looks_like_a_class_stays_text(namegen):
    Path("run/config.yaml").write_text("optimizer: {x: '{_target_:theirs.Optimizer}'}")
    assert namegen(*TRAIN, "--config", "run/config.yaml").status == 2
    assert not Path("imported").exists()


def test_nor_can_a_file_trust_a_class_for_another_command(namegen):
    Path("run/config.yaml").write_text("trust: theirs.Optimizer")
    assert "trust=theirs.Optimizer" in namegen("sample", "--config", "run/config.yaml").err


def test_the_refusal_gives_a_command_that_works(namegen):
    Path("run/config.yaml").write_text("optimizer: {_target_: theirs.Optimizer}")
    command = namegen(*TRAIN, "--config", "run/config.yaml").err.splitlines()[-1]
    assert namegen(*shlex.split(command)[1:]).status == 0 and Path("imported").exists()


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("optimizer: {_target_: torch.optim.RMSprop}", ""),
        ("seed: 1", "+optimizer._target_=theirs.Optimizer"),
        ("optimizer: mine", "--config-dir conf"),
    ],
)
def test_torchs_classes_and_the_users_own_need_none(namegen, text, line):
    Path("conf/optimizer").mkdir(parents=True)
    Path("conf/optimizer/mine.yaml").write_text("_target_: theirs.Optimizer")
    Path("run/config.yaml").write_text(text)
    assert namegen(*TRAIN, "--config", "run/config.yaml", *line.split()).status == 0
