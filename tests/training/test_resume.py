import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
import torch
from support import (
    QUICK,
    curve_of,
    made_up,
    metrics_of,
    run_training,
    same_weights,
    weights_of,
    write_list,
)

from namegen import NameGenerator, NamegenError
from namegen.checkpoint import Checkpoint
from namegen.training.observer import Observer


class Stopper(Observer):
    """Calls `stop` at a step of the first loop, or of the retraining."""

    def __init__(self, step, stop, label="training"):
        self.step, self.stop, self.label, self.now = step, stop, label, None

    def begin(self, label, step, steps):
        self.now = label

    def advance(self, step, loss, held_out_loss):
        if step == self.step and self.now.startswith(self.label):
            self.stop()


def press_ctrl_c():
    signal.raise_signal(signal.SIGINT)


def crash():
    raise SystemExit


@pytest.mark.parametrize(
    "stopper",
    [Stopper(10, press_ctrl_c), Stopper(45, crash), Stopper(10, press_ctrl_c, "retraining")],
    ids=["ctrl-c", "crash", "ctrl-c while retraining"],
)
def test_resume_matches_an_unbroken_run(names_file, stopper):
    common = ["experiment=best", *QUICK, f"data.path={names_file}", "train.steps=60"]
    common += ["train.eval_every=25", "train.report_every=15"]
    run_training(*common, "run_dir=whole")
    with pytest.raises((KeyboardInterrupt, SystemExit)):
        run_training(*common, "run_dir=broken", observer=stopper)
    assert Path("broken/best.pt").exists()
    time.sleep(1)  # Event files are read in the order of their names, which hold the second.
    run_training("resume=broken")

    assert same_weights("whole/last.pt", "broken/last.pt")
    assert same_weights("whole/best.pt", "broken/best.pt")
    for tag in ("loss/train", "loss/val"):
        assert curve_of("broken", tag) == curve_of("whole", tag)
    whole, broken = (metrics_of(Path(run)) | {"train_seconds": 0} for run in ("whole", "broken"))
    assert whole == broken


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
    assert NameGenerator.load("run").score(["ba"])[0] < 0
    steps = Checkpoint.load("run/last.pt").step + 2
    assert run_training("resume=run", f"train.steps={steps}").metrics["steps"] == steps


def test_two_processes_match_one_on_the_same_global_batch(names_file):
    common = [*QUICK, f"data.path={names_file}", "train.steps=20", "train.batch_size=15"]
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2"]
    torchrun += ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    done = subprocess.run(
        [*torchrun, "-m", "namegen", "train", *common], capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0, done.stderr
    (shared,) = Path("outputs").iterdir()
    assert len(list(shared.glob("events.*"))) == 1
    assert done.stdout == (shared / "samples.txt").read_text()
    alone = run_training(*common, "run_dir=alone")
    torch.testing.assert_close(weights_of(shared / "last.pt"), weights_of("alone/last.pt"))
    expected = alone.metrics["train_loss"][0]["loss"]
    assert metrics_of(shared)["train_loss"][0]["loss"] == pytest.approx(expected)
