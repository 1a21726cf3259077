import contextlib
import itertools
import math
import os
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
import torch

from namegen import Cancelled, NameGenerator, NamegenError
from namegen.data.split import held_out_names
from namegen.lists import loading
from namegen.runs.checkpoint import Checkpoint

from support import (
    QUICK,
    curve_of,
    loss_on,
    made_up,
    metrics_of,
    run_training,
    same_weights,
    weights_of,
    write_list,
)

BRIEF = ["train.steps=1", "train.pictures=false"]


def stopping(how, step, stage="training"):
    """Callbacks that cancel a run, or end it with no chance to save, at a step of a stage."""
    cancel = threading.Event()

    def follow(report):
        if report.step == step and report.stage.startswith(stage):
            if how == "crash":
                raise SystemExit
            cancel.set()

    return {"on_progress": follow, "cancel": cancel}


def stop_training(where, *overrides):
    with pytest.raises((Cancelled, SystemExit)):
        run_training(*overrides, **stopping(*where))


@pytest.mark.parametrize(
    "where", [("cancel", 10), ("crash", 45), ("cancel", 10, "retraining")], ids=str
)
def test_resume_matches_an_unbroken_run(names_file, where):
    common = ["experiment=best", *QUICK, f"data.path={names_file}", "train.steps=60"]
    common += ["train.eval_every=25", "train.report_every=15"]
    run_training(*common, "run_dir=whole")
    stop_training(where, *common, "run_dir=broken")
    assert_metrics_describe_best(Path("broken"), made_up(300))
    time.sleep(1)  # Event files are read in the order of their names, which hold the second.
    run_training("resume=broken")

    assert same_weights("whole/last.pt", "broken/last.pt")
    assert same_weights("whole/best.pt", "broken/best.pt")
    for tag in ("loss/train", "loss/val"):
        assert curve_of("broken", tag) == curve_of("whole", tag)
    whole, broken = (metrics_of(Path(run)) | {"train_seconds": 0} for run in ("whole", "broken"))
    assert whole == broken


def assert_metrics_describe_best(folder, names):
    metrics = metrics_of(folder)
    loss = loss_on(NameGenerator.load(folder), sorted(held_out_names(names, 0.1)))
    assert Checkpoint.load(folder).step == metrics["best_step"]
    if metrics["refit"]:  # It has learned those names since they were scored.
        assert loss < metrics["val_loss"] - 0.01
    elif metrics["val_loss"] is not None:
        assert loss == pytest.approx(metrics["val_loss"])


@pytest.fixture
def finished(trained):
    return Path(shutil.copytree(trained, "run"))


@pytest.mark.parametrize("change", ["optimizer.lr=1e-6", "train.batch_size=1", "train.warmup=1"])
def test_resuming_a_finished_run_with_other_settings_leaves_its_best(finished, change):
    before, metrics = (finished / "best.pt").read_bytes(), metrics_of(finished)
    run_training("resume=run", change)
    assert (finished / "best.pt").read_bytes() == before
    assert metrics_of(finished) | {"train_seconds": 0} == metrics | {"train_seconds": 0}


@pytest.mark.parametrize("rate", [1e-6, 1e-3, 5])
def test_extending_a_run_at_any_rate_leaves_no_worse_best(finished, rate):
    unseen = [name for name in made_up(600)[300:] if len(name) < 10]
    before = loss_on(NameGenerator.load(finished), unseen)
    steps = metrics_of(finished)["steps"] + 30
    run_training("resume=run", f"optimizer.lr={rate}", f"train.steps={steps}")
    assert loss_on(NameGenerator.load(finished), unseen) < before + 0.005
    assert metrics_of(finished)["refit"]
    assert_metrics_describe_best(finished, made_up(300))


def test_a_rate_changed_before_the_retraining_does_not_reach_back_into_it(names_file):
    common = ["experiment=fast", *QUICK, f"data.path={names_file}", "train.steps=40"]
    run_training(*common, "run_dir=whole")
    stop_training(("crash", 10, "retraining"), *common, "run_dir=broken")
    assert not metrics_of(Path("broken"))["refit"]
    run_training("resume=broken", "optimizer.lr=1e-6")
    assert same_weights("whole", "broken")


def test_a_retrained_best_stays_until_the_next_retraining_is_done(finished):
    before = (finished / "best.pt").read_bytes()
    stop_training(("crash", 10, "retraining"), "resume=run", "train.steps=300")
    assert (finished / "best.pt").read_bytes() == before
    assert_metrics_describe_best(finished, made_up(300))


def test_with_nothing_held_out_a_harmful_rate_leaves_the_best_too(names_file):
    run_training(
        "experiment=book", *QUICK, f"data.path={names_file}", "train.steps=60", "run_dir=run"
    )
    run_training("resume=run", "optimizer.lr=3", "train.steps=63")
    assert (Checkpoint.load("run").step, metrics_of(Path("run"))["best_step"]) == (60, 60)
    assert run_training("resume=run", "optimizer.lr=0.1", "train.steps=400").checkpoint.step == 400


def test_a_kill_between_any_two_writes_leaves_a_folder_that_is_true_and_usable(monkeypatch):
    write_list(Path("list.txt"), made_up(40))
    log = "namegen.training.tensorboard_log.TensorBoardLog"
    for slow in ("os.fsync", f"{log}.show", f"{log}.names"):
        monkeypatch.setattr(slow, lambda *_, **__: None)
    common = [
        "experiment=fast",
        *QUICK,
        "data.path=list.txt",
        "train.steps=6",
        "train.eval_every=3",
    ]
    run_training(*common, "run_dir=whole")
    for allowed in itertools.count():
        writes, folder = itertools.count(), Path(f"run{allowed}")

        def until_killed(*paths, writes=writes, allowed=allowed, replace=os.replace):
            if next(writes) >= allowed:
                raise SystemExit
            replace(*paths)

        with monkeypatch.context() as patch, contextlib.suppress(SystemExit):
            patch.setattr(os, "replace", until_killed)
            run_training(*common, f"run_dir={folder}")
            break
        if (folder / "best.pt").exists() and (folder / "metrics.json").exists():
            assert_metrics_describe_best(folder, made_up(40))
        again = (
            [f"resume={folder}"]
            if (folder / "last.pt").exists()
            else [*common, f"run_dir={folder}"]
        )
        run_training(*again)
        assert same_weights(folder, "whole")
    assert allowed > 10


def test_a_second_writer_is_refused(names_file):
    common, refusals = [*QUICK, f"data.path={names_file}", "train.steps=5", "run_dir=run"], []

    def intrude(report):
        for overrides in (["resume=run"], common):
            with pytest.raises(NamegenError, match="another process is training in it") as refusal:
                run_training(*overrides)
            refusals.append(refusal)

    run_training(*common, "train.curve_points=0", on_progress=intrude)
    assert len(refusals) == 2 * 6  # At each report.
    assert run_training("resume=run", "train.steps=6").metrics["steps"] == 6


@pytest.mark.parametrize("trouble", [KeyboardInterrupt, MemoryError])
def test_a_folder_whose_run_ended_during_set_up_can_be_used_again(names_file, monkeypatch, trouble):
    def fail(*_):
        raise trouble

    common = [*QUICK, f"data.path={names_file}", "train.steps=1", "run_dir=run"]
    with monkeypatch.context() as patch, pytest.raises(trouble):
        patch.setattr("namegen.training.recipe.Evaluator", fail)
        run_training(*common)
    Path("run/config.yaml").touch()  # As release 1 left it.
    assert run_training(*common).metrics["steps"] == 1


def test_a_config_file_of_the_users_own_is_not_overwritten(names_file):
    write_list(Path("config.yaml"), ["seed: 1"])
    with pytest.raises(NamegenError, match=r"already holds config.yaml"):
        run_training(*QUICK, f"data.path={names_file}", "run_dir=.")


def test_a_sweeps_job_that_is_started_again_resumes(namegen, names_file):
    common = [*QUICK, f"data.path={names_file}", "train.steps=30", "train.eval_every=10"]
    stop_training(("crash", 15), *common, "run_dir=sweep/0")
    assert namegen("train", "-m", *common, "run_dir=sweep", "optimizer.lr=0.2").status == 2
    outcome = namegen("train", "-m", *common, "run_dir=sweep")
    assert (outcome.status, "resuming at step 10 of 30" in outcome.err) == (0, True)


def test_bare_sample_prefers_a_finished_run_and_says_when_it_has_none(namegen, names_file, trained):
    common = [*QUICK, f"data.path={names_file}", "train.eval_every=10"]
    stop_training(("crash", 0), *common, "run_dir=outputs/untrained")
    assert "has not trained at all" in namegen("sample", "checkpoint=outputs/untrained").err
    shutil.copytree(trained, "finished")
    stop_training(("crash", 15), *common, "run_dir=outputs/running")
    assert "is not finished, and this is its model of step 10" in namegen("sample").err
    shutil.move("finished", "outputs")
    assert namegen("sample").err.startswith(f"using {Path('outputs/finished')}, as the newest run")


def test_a_reader_that_has_changed_does_not_orphan_a_run(short_run, monkeypatch):
    monkeypatch.setattr(loading, "read_names", lambda _: pytest.fail("it read the list again"))
    Path("list.txt").touch()
    assert run_training("resume=run", "train.steps=6").metrics["steps"] == 6


def test_resuming_from_the_best_checkpoint_is_refused_with_a_command_that_works(namegen, short_run):
    refused = namegen("train", "resume=run/best.pt", "train.steps=6")
    assert (refused.status, refused.err.split()[-1]) == (2, "init_from=run/best.pt")
    assert namegen("train", "init_from=run/best.pt", "data.path=list.txt", *BRIEF).status == 0


@pytest.fixture
def short_run():
    write_list(Path("list.txt"), made_up(30))
    run_training(*QUICK, "data.path=list.txt", "train.steps=4", "run_dir=run")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("model.n_embd=32", "model.n_embd=32 differs from the run's 16"),
        ("model=gpt", "model=gpt differs"),
        ("position=rope", "position=rope differs"),
        ("experiment=fast", "experiment=fast differs"),
        ("data.val_fraction=0.5", "data.val_fraction=0.5: the data differs"),
        ("train.steps=2", "already at step 4"),
    ],
)
def test_a_changed_run_is_refused_by_name(short_run, change, message):
    with pytest.raises(NamegenError, match=message):
        run_training("resume=run", change)


def test_an_edited_list_is_refused_and_a_missing_one_is_not_needed(short_run):
    write_list(Path("list.txt"), made_up(31))
    with pytest.raises(NamegenError, match=r"list.txt: the data differs"):
        run_training("resume=run")
    Path("list.txt").unlink()
    shutil.move("run", "moved")
    assert run_training("resume=moved", "train.steps=6").metrics["steps"] == 6


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize(("how", "status"), [("terminate", 130), ("kill", -9)])
def test_a_process_that_is_stopped_leaves_a_run_that_resumes(names_file, how, status):
    command = [sys.executable, "-m", "namegen", "train", *QUICK, f"data.path={names_file}"]
    command += ["run_dir=run", "train.steps=999999", "train.patience=0", "train.eval_every=1"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        while process.poll() is None and not Path("run/best.pt").exists():
            time.sleep(0.05)
        getattr(process, how)()
        errors = process.communicate(timeout=60)[1]
    assert process.returncode == status
    assert "Traceback" not in errors
    assert -math.inf < NameGenerator.load("run").score(["ba"])[0] < 0
    steps = Checkpoint.load("run/last.pt").step + 2
    assert run_training("resume=run", f"train.steps={steps}").metrics["steps"] == steps


def under_torchrun(*overrides):
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2"]
    torchrun += ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    command = [*torchrun, "-m", "namegen", "train", *overrides]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


SKIPPING = """
import atexit, os, torch
from torch import nn

class Net(nn.Module):
    def __init__(self, vocab_size):
        super().__init__()
        self.embedding, self.norm = nn.Embedding(vocab_size, 4), nn.BatchNorm1d(4)
        self.extra, self.output = nn.Linear(4, 4), nn.Linear(4, vocab_size)

    def forward(self, tokens):
        x = self.norm(self.embedding(tokens).transpose(1, 2)).transpose(1, 2)
        if self.training:
            global trained
            trained = self
        return self.output(x if self.training and torch.rand(()) < 0.5 else x + self.extra(x))

atexit.register(lambda: torch.save(trained.state_dict(), f"rank{os.environ['RANK']}.pt"))
"""


def test_processes_stay_alike_with_batch_norm_and_a_layer_that_is_skipped_at_random(names_file):
    Path("skipping.py").write_text(SKIPPING)
    done = under_torchrun(
        "model._target_=skipping.Net", f"data.path={names_file}", *BRIEF, "train.steps=12"
    )
    assert done.returncode == 0, done.stderr
    first, second = torch.load("rank0.pt"), torch.load("rank1.pt")
    assert first["norm.num_batches_tracked"] >= 12
    torch.testing.assert_close(first, second, atol=0, rtol=0)


def test_two_processes_match_one_on_the_same_global_batch(names_file):
    common = [*QUICK, f"data.path={names_file}", "train.steps=20", "train.batch_size=15"]
    done = under_torchrun(*common)
    assert done.returncode == 0, done.stderr
    (shared,) = Path("outputs").iterdir()
    assert len(list(shared.glob("events.*"))) == 1
    assert done.stdout == (shared / "samples.txt").read_text()
    alone = run_training(*common, "run_dir=alone")
    torch.testing.assert_close(weights_of(shared / "last.pt"), weights_of("alone/last.pt"))
    expected = alone.metrics["train_loss"][0]["loss"]
    assert metrics_of(shared)["train_loss"][0]["loss"] == pytest.approx(expected)
