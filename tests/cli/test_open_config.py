"""`conf/` holds the real values, and the config takes Hydra's usual moves."""

import inspect
import math
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import namegen as api
from namegen import NameGenerator
from namegen.bundled import CONF_DIR, DATA_DIR
from namegen.model import decoder
from namegen.runs.checkpoint import Checkpoint

from support import QUICK, curve_of, made_up, metrics_of, write_list

TRAIN = ["train", "data.path=list.txt", "train.pictures=false", "train.steps=2"]
SMALL = [*TRAIN, "model=bigram", "run_dir=run"]
SCHEDULERS = "torch.optim.lr_scheduler"


@pytest.fixture(autouse=True)
def a_list(in_empty_folder):
    write_list(Path("list.txt"), made_up(60))


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def settings_of(folder="run"):
    return yaml.safe_load(Path(folder, "config.yaml").read_text("utf-8"))


def optimizer_of(folder="run"):
    return Checkpoint.load(f"{folder}/last.pt").training.optimizer[0]["settings"]


def rates_of(folder="run"):
    return [rate for _, rate in curve_of(folder, "optimizer/learning_rate")]


def test_editing_a_file_in_conf_changes_the_run():
    shutil.copytree(Path(api.__file__).parent, "namegen")
    shutil.copytree(CONF_DIR, "conf")
    Path("data").symlink_to(DATA_DIR)
    edits = {
        "model/book": ("n_embd: 64", "n_embd: 8"),
        "train": ("steps: 10000", "steps: 3"),
        "optimizer/sgd": ("lr: 0.1", "lr: 0.25"),
        "data/us_names": ("data/us_names_2022.csv", "list.txt"),
    }
    for name, (old, new) in edits.items():
        file = Path("conf", f"{name}.yaml")
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new))
    command = [sys.executable, "-m", "namegen", "train", "train.pictures=false", "run_dir=run"]
    subprocess.run(command, check=True, capture_output=True)
    last = Checkpoint.load("run/last.pt")
    assert (last.architecture["n_embd"], last.step, len(last.names)) == (8, 3, 60)
    assert optimizer_of()["lr"] == 0.25


def test_the_default_config_has_nothing_of_the_bases(namegen):
    shown = namegen("train", "--cfg", "job").out + "\n".join(namegen("train", "--help").lines[:40])
    assert not any(key in shown for key in ("base_below", "vector_steps", "row_length", "reader"))


def test_a_key_of_ones_own_can_place_the_run(namegen):
    assert namegen(*SMALL[:-1], "+study=a", "run_dir=outputs/${study}").status == 0
    assert "study: a" in Path("outputs/a/.hydra/config.yaml").read_text()


def test_a_key_can_be_deleted(namegen):
    namegen(*SMALL, "scheduler=step", "scheduler.step_size=1", "~scheduler.gamma")
    assert rates_of()[1] == pytest.approx(0.1 * rates_of()[0])  # torch's own gamma.


def test_a_section_can_be_set_at_once(namegen):
    namegen(*SMALL[:3], "model=bigram", "train={steps:3,batch_size:16}", "run_dir=run")
    assert (metrics_of(Path("run"))["steps"], settings_of()["train"]["batch_size"]) == (3, 16)


def test_a_data_file_of_ones_own_needs_only_a_path(namegen):
    write("conf/data/mine.yaml", "path: list.txt")
    namegen("train", *SMALL[2:], "--config-dir", "conf", "data=mine")
    assert settings_of()["data"]["path"] == os.path.abspath("list.txt")


def test_a_named_optimizer_takes_its_classs_other_arguments(namegen):
    namegen(*SMALL, "optimizer=adamw", "+optimizer.eps=1e-6")
    assert (optimizer_of()["eps"], list(optimizer_of()["betas"])) == (1e-6, [0.9, 0.99])


def test_an_argument_added_to_the_decoder_can_be_set_and_is_stored(namegen, monkeypatch):
    def with_gain(self, *, gain=1.0, **sizes):
        start(self, **sizes)
        self.gain = gain

    start = decoder.Transformer.__init__
    signature, gain = inspect.signature(start), inspect.signature(with_gain).parameters["gain"]
    with_gain.__signature__ = signature.replace(parameters=[*signature.parameters.values(), gain])
    assert "gain" in namegen(*TRAIN, *QUICK, "+model.gain=3").err.splitlines()[-1]
    monkeypatch.setattr(decoder.Transformer, "__init__", with_gain)
    assert namegen(*TRAIN, *QUICK, "+model.gain=3", "run_dir=run").status == 0
    assert NameGenerator.load("run").network.gain == 3


@pytest.mark.parametrize("kind", ["SGD", "Adam", "RMSprop"])
def test_cfg_job_shows_the_rate_that_will_be_used(namegen, kind):
    line = [*SMALL, f"+optimizer._target_=torch.optim.{kind}"]
    shown = yaml.safe_load(namegen(*line, "--cfg", "job").out)["optimizer"]["lr"]
    namegen(*line)
    assert rates_of()[0] == pytest.approx(shown)


def test_warm_up_then_cosine_is_a_few_lines_of_yaml(namegen):
    inner = [
        {"_target_": f"{SCHEDULERS}.LinearLR", "start_factor": 0.5, "total_iters": 2},
        {"_target_": f"{SCHEDULERS}.CosineAnnealingLR", "_args_": [4]},
    ]
    file = {"_target_": f"{SCHEDULERS}.SequentialLR", "milestones": [2], "schedulers": inner}
    write("conf/scheduler/mine.yaml", yaml.safe_dump(file))
    namegen(*SMALL, "-cd", "conf", "scheduler=mine", "train.steps=6", "optimizer.lr=1")
    falling = [(1 + math.cos(math.pi * step / 4)) / 2 for step in range(4)]
    assert rates_of() == pytest.approx([0.5, 0.75, *falling])


def test_schedulers_can_be_chained(namegen):
    inner = [{"_target_": f"{SCHEDULERS}.ExponentialLR", "gamma": gamma} for gamma in (0.5, 0.2)]
    file = {"_target_": f"{SCHEDULERS}.ChainedScheduler", "schedulers": inner}
    write("conf/scheduler/mine.yaml", yaml.safe_dump(file))
    namegen(*SMALL, "-cd", "conf", "scheduler=mine", "optimizer.lr=1")
    assert rates_of() == pytest.approx([1, 0.1])


def test_an_argument_that_is_a_dict_arrives_unchanged(namegen, monkeypatch):
    code = """
import torch
class Spy(torch.optim.SGD):
    def __init__(self, params, lr=0.1, options=None):
        super().__init__(params, lr)
        Spy.options = options
"""
    write("spy.py", code)
    monkeypatch.delitem(sys.modules, "spy", raising=False)
    options = {"a.b": 1, "inner": {"c": [1, 2]}, "empty": {}}
    write("conf/optimizer/mine.yaml", yaml.safe_dump({"_target_": "spy.Spy", "options": options}))
    assert namegen(*SMALL, "-cd", "conf", "optimizer=mine").status == 0
    assert sys.modules["spy"].Spy.options == options


@pytest.mark.parametrize(
    "keys",
    [
        "OneCycleLR +scheduler.max_lr=1 +scheduler.total_steps=2",
        "CosineAnnealingLR +scheduler.T_max=2",
    ],
)
def test_extending_a_run_past_its_schedule_is_refused_with_a_remedy_that_works(namegen, keys):
    namegen(*SMALL, *f"+scheduler._target_={SCHEDULERS}.{keys}".split())
    refused = namegen("train", "resume=run", "train.steps=8")
    remedy = next(word for word in refused.err.split() if word.startswith("scheduler."))
    assert refused.status == 2
    assert namegen("train", "resume=run", "train.steps=8", remedy.rstrip(",")).status == 0
    assert rates_of()[-1] < rates_of()[-2]


@pytest.mark.parametrize(
    ("typed", "meant"), [("lr=0.01", "optimizer.lr"), ("train.step=3", "train.steps")]
)
def test_a_mistyped_key_gets_the_nearest_real_one(namegen, typed, meant):
    assert f"did you mean {meant}?" in namegen("train", typed).err


def test_a_run_has_hydras_folder_and_a_log(namegen):
    namegen(*SMALL)
    assert "model=bigram" in Path("run/.hydra/overrides.yaml").read_text()
    assert {"config.yaml", "hydra.yaml"} < set(os.listdir("run/.hydra"))
    log = Path("run/train.log").read_text()
    assert "training on 54 names" in log and "held-out loss at step 2" in log
