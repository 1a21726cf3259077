"""Optimizers, schedulers and models that are named by `_target_`, and who may import them."""

import shlex
import sys
from pathlib import Path

import pytest
import torch
import yaml

from namegen import NameGenerator, NamegenError
from namegen.model.predict import batch_loss
from namegen.runs.checkpoint import Checkpoint
from namegen.training.recipe import Recipe, list_batches

from support import QUICK, curve_of, fit, made_up, same_weights, started, write_list

LSTM = """
from torch import nn

class MyLSTM(nn.Module):
    def __init__(self, vocab_size, hidden=8, dropout=0.25, last=None):
        super().__init__()
        self.embedding = nn.Embedding(vocab_size, 4)
        self.lstm = nn.LSTM(4, hidden, batch_first=True)
        self.dropout, self.last = nn.Dropout(dropout), last or nn.Identity()
        self.output = nn.Linear(hidden, vocab_size)

    def forward(self, tokens):
        return self.output(self.last(self.dropout(self.lstm(self.embedding(tokens))[0])))
"""
COMMON = ["train", "data.path=list.txt", "train.pictures=false", "train.sample_every=1000"]
COMMON += ["train.steps=6", "train.report_every=1", "train.batch_size=8"]
MINE, TRUST = "model._target_=mymodel.MyLSTM", "trust=mymodel.MyLSTM"
RMSPROP = "+optimizer._target_=torch.optim.RMSprop"
SCHEDULER = "+scheduler._target_=torch.optim.lr_scheduler."


@pytest.fixture(autouse=True)
def own_files(in_empty_folder):
    write_list(Path("list.txt"), made_up(40))
    Path("mymodel.py").write_text(LSTM)
    yield
    sys.modules.pop("mymodel", None)


@pytest.mark.parametrize(
    ("overrides", "optimizer", "scheduler", "clip"),
    [
        (f"{RMSPROP} +optimizer.alpha=0.9", ("RMSprop", {"alpha": 0.9}), None, None),
        (
            "optimizer._target_=torch.optim.AdamW optimizer.lr=0.02 +optimizer.betas=[0.5,0.8] "
            f"+optimizer.eps=1e-4 {SCHEDULER}ExponentialLR +scheduler.gamma=0.5",
            ("AdamW", {"lr": 0.02, "betas": (0.5, 0.8), "eps": 1e-4}),
            ("ExponentialLR", {"gamma": 0.5}),
            None,
        ),
        (
            f"{SCHEDULER}OneCycleLR +scheduler.max_lr=0.5 +scheduler.total_steps=9",
            ("SGD", {}),
            ("OneCycleLR", {"max_lr": 0.5, "total_steps": 9}),
            None,
        ),
        (
            "optimizer.momentum=0.9 optimizer.nesterov=true train.grad_clip=0.1 "
            "scheduler=step scheduler.step_size=2",
            ("SGD", {"lr": 0.1, "momentum": 0.9, "nesterov": True}),
            ("StepLR", {"step_size": 2, "gamma": 0.5}),
            0.1,
        ),
    ],
)
def test_steps_match_a_plain_loop_with_torchs_classes(overrides, optimizer, scheduler, clip):
    dataset, config, start = started(
        *QUICK, "data.path=list.txt", "train.steps=5", *overrides.split()
    )
    reports = []
    fit(dataset, config, start, on_progress=reports.append)

    batches = list_batches(Recipe().evaluator(dataset, config, start).train, config)
    plain = start.build_model(for_training=True)
    weights = list(plain.network.parameters())
    optimizer = getattr(torch.optim, optimizer[0])(weights, **optimizer[1])
    if scheduler:
        scheduler = getattr(torch.optim.lr_scheduler, scheduler[0])(optimizer, **scheduler[1])
    for step in range(5):
        optimizer.zero_grad()
        batch_loss(plain, batches.pieces(step)[0]).backward()
        if clip:
            torch.nn.utils.clip_grad_norm_(weights, clip)
        optimizer.step()
        if scheduler:
            scheduler.step()
    torch.testing.assert_close(reports[-1].last.weights, dict(plain.network.state_dict()))


@pytest.mark.parametrize(
    "overrides",
    [
        f"{MINE} {RMSPROP} {SCHEDULER}StepLR +scheduler.step_size=2",
        f"model=bow optimizer=adam {SCHEDULER}CosineAnnealingLR +scheduler.T_max=6",
        f"model=bow optimizer=muon {SCHEDULER}ReduceLROnPlateau +scheduler.patience=0 "
        "+scheduler.threshold=0.9 train.eval_every=1",
    ],
)
def test_resuming_is_exact(namegen, overrides):
    assert namegen(*COMMON, *overrides.split(), "run_dir=whole").status == 0
    assert namegen(*COMMON, *overrides.split(), "run_dir=parts", "train.steps=3").status == 0
    assert namegen("train", "resume=parts", "train.steps=6", TRUST).status == 0
    assert same_weights("whole/last.pt", "parts/last.pt")
    rates = [rate for _, rate in curve_of("parts", "optimizer/learning_rate")]
    assert rates[-1] < rates[0] / 2


def test_a_rate_given_on_resuming_reaches_the_class(namegen):
    namegen(*COMMON, "model=bigram", RMSPROP, "run_dir=run", "train.steps=2")
    namegen("train", "resume=run", "train.steps=3", "optimizer.lr=0.5")
    (group,) = Checkpoint.load("run/last.pt").training.optimizer
    assert group["settings"]["lr"] == 0.5


def test_files_under_a_config_dir_and_the_runs_own_config_give_the_same_run(namegen):
    files = {
        "optimizer": {"_target_": "torch.optim.Adam", "_partial_": True, "betas": [0.5, 0.8]},
        "model": {
            "_target_": "mymodel.MyLSTM",
            "dropout": 0.0,
            "last": {"_target_": "torch.nn.Tanh"},
        },
    }
    for group, content in files.items():
        Path("conf", group).mkdir(parents=True)
        Path("conf", group, "mine.yaml").write_text(yaml.safe_dump(content))
    line = ["--config-dir", "conf", "optimizer=mine", "model=mine", "model.hidden=5"]
    assert namegen(*COMMON, *line, "run_dir=first").status == 0
    network = NameGenerator.load("first", trust=["mymodel.MyLSTM", "torch.nn.Tanh"]).network
    assert (network.dropout.p, network.lstm.hidden_size, type(network.last)) == (
        0,
        5,
        torch.nn.Tanh,
    )
    again = "--config", "first/config.yaml", "trust=mymodel.MyLSTM,torch.nn.Tanh"
    assert namegen("train", *again, "run_dir=again").status == 0
    assert same_weights("first", "again")


def test_a_setting_that_is_not_given_takes_the_classs_default(namegen):
    namegen(*COMMON, "experiment=fast", MINE, RMSPROP, "run_dir=run")
    settings = yaml.safe_load(Path("run/config.yaml").read_text())
    assert settings["model"] == {"_target_": "mymodel.MyLSTM", "dropout": 0.25}
    assert (settings["optimizer"]["lr"], settings["optimizer"]["momentum"]) == (0.01, 0)


def test_a_class_is_imported_only_with_trust_and_the_refusal_gives_the_command(namegen):
    assert TRUST in namegen(*COMMON, MINE, "run_dir=outputs/run").err
    for line in (
        "sample num=2",
        "score name=kalyn",
        "eval data.path=list.txt",
        "inspect name=kalyn",
        "export styles=outputs/run num=2",
        "train resume=outputs/run",
        "train init_from=outputs/run data.path=list.txt train.steps=1 run_dir=tuned",
    ):
        del sys.modules["mymodel"]
        refused = namegen(*line.split())
        assert (refused.status, "mymodel" in sys.modules) == (2, False)
        _, *offered = shlex.split(refused.err.splitlines()[-1])
        assert offered == [*line.split(), TRUST]
        assert namegen(*offered).status == 0
    with pytest.raises(NamegenError, match=r"trust=mymodel.Other,mymodel.MyLSTM"):
        NameGenerator.load("outputs/run", trust="mymodel.Other")


@pytest.mark.parametrize(
    "planted",
    [
        {"style": "torch.optim.optimizer.torch.nn.Identity"},
        {"style": "namegen.files.os.mkdir", "arguments": {"path": "ran"}},
        {"arguments": {"n_embd._target_": "os.mkdir", "n_embd.path": "ran"}},
        {"arguments": {"n_embd[_target_]": "os.mkdir", "n_embd[path]": "ran"}},
        {"arguments": {"_args_": [{"_target_": "os.mkdir", "path": "ran"}]}},
        {"arguments": {"n_embd": "${oc.create:{_target_:os.mkdir,path:ran}}"}},
    ],
)
def test_a_checkpoint_cannot_reach_other_code_through_a_class_of_ours(namegen, planted):
    namegen(*COMMON, "model._target_=namegen.model.ladder.GRU", "run_dir=run", "train.steps=1")
    assert NameGenerator.load("run").score(["ka"])
    checkpoint = Checkpoint.load("run")
    checkpoint.architecture.update(planted)
    checkpoint.save(Path("model.pt"))
    refused = "trust=|is not a torch|plain value|unexpected keyword|not in the Hydra execution"
    with pytest.raises(NamegenError, match=refused):
        NameGenerator.load("model.pt")
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ("model._target_=nowhere.Net", "model._target_=nowhere.Net cannot be imported (ModuleNot"),
        ("+optimizer._target_=torch.nn.Linear", "is not a torch Optimizer"),
        (f"{RMSPROP} +optimizer.beta=1", "unexpected keyword argument 'beta'"),
        ("+optimizer._target_=torch.optim.LBFGS", "optimizer._target_=torch.optim.LBFGS failed"),
        (f"{SCHEDULER}StepLR", "step_size"),
        ("+scheduler.step_size=3", "scheduler.step_size needs a scheduler"),
        ("+optimizer.alpha=0.9", "alpha"),
        ("model.n_embed=8 --cfg job", "did you mean model.n_embd?"),
        (f"{MINE} model.n_embd=8", "model.n_embd does not apply to model=mymodel.MyLSTM"),
        ("optimizer.nesterov=true", "optimizer.momentum=0.9"),
        ("--config-dir conf experiment=slip", '"train.stepz"; did you mean train.steps?'),
        ("--config-dir conf experiment=wrong", "train.hold cannot be read"),
    ],
)
def test_a_mistake_is_named(namegen, overrides, message):
    Path("conf/experiment").mkdir(parents=True)
    Path("conf/experiment/slip.yaml").write_text("# @package _global_\ntrain: {stepz: 1}")
    Path("conf/experiment/wrong.yaml").write_text("# @package _global_\ntrain: {hold: long}")
    outcome = namegen(*COMMON, *overrides.split())
    assert (outcome.status, message in outcome.err) == (2, True), outcome.err
