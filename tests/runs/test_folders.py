import errno
import fcntl
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from namegen.runs.best import RunLosses

from support import QUICK, TINY, events_of

BRIEF = ["train", "run_dir=run", "train.steps=2"]


def failing(number):
    def fail(*_, **__):
        raise OSError(number, os.strerror(number))

    return fail


@pytest.mark.parametrize(
    ("new", "kept", "replaces"),
    [
        (RunLosses(), None, True),
        (RunLosses(val_loss_all=2.0), RunLosses(), True),
        (RunLosses(), RunLosses(val_loss_all=2.0), False),
        (RunLosses(val_loss_all=2.0), RunLosses(val_loss_all=2.0), True),
        (RunLosses(val_loss_all=2.1), RunLosses(val_loss_all=2.0), False),
        (RunLosses(val_loss_all=1.9), RunLosses(val_loss_all=2.0, refit=True), False),
        (RunLosses(val_loss_all=1.9, refit=True), RunLosses(val_loss_all=2.0, refit=True), True),
        (RunLosses(val_loss_all=2.0, refit=True), RunLosses(val_loss_all=2.0, refit=True), False),
        (RunLosses(val_loss_all=2.0, refit=True), RunLosses(val_loss_all=2.0), True),
        (RunLosses(train_loss=2.1), RunLosses(train_loss=2.0), False),
    ],
)
def test_which_checkpoint_replaces_which(new, kept, replaces):
    assert new.replaces(kept) == replaces


def test_another_programs_best_is_no_run(namegen, trained):
    shutil.copytree(trained, "outputs/ours")
    Path("outputs/ours/origin.json").unlink()
    Path("outputs/detector").mkdir()
    for name in ("best.pt", "last.pt"):
        torch.save({"model": torch.ones(2)}, f"outputs/detector/{name}")
    outcome = namegen("sample", "num=1")
    assert (outcome.status, "newest run, outputs/ours" in outcome.err) == (0, True)
    assert "detector" not in namegen("runs").out


@pytest.mark.parametrize(
    ("number", "advice"),
    [(errno.EACCES, "permissions"), (errno.EROFS, "may write to"), (errno.ENOSPC, "free some")],
)
def test_the_advice_on_a_failed_write_fits_its_cause(namegen, monkeypatch, number, advice):
    monkeypatch.setattr(os, "fsync", failing(number))
    outcome = namegen(*BRIEF, *QUICK)
    assert (outcome.status, advice in outcome.err) == (2, True)
    assert ("free some space" in outcome.err) == (number == errno.ENOSPC)


@pytest.mark.filterwarnings("ignore:flock not supported")
def test_a_file_system_without_locks_can_be_trained_on(namegen, monkeypatch):
    monkeypatch.setattr(fcntl, "flock", failing(errno.ENOSYS))
    assert namegen(*BRIEF, *QUICK).status == 0
    assert "finished" in namegen("runs", "path=run").out


def test_a_notebooks_backend_and_the_users_matplotlibrc_cost_no_picture(names_file):
    Path("matplotlibrc").write_text("text.usetex: True\ntext.latex.preamble: \\broken\n")
    notebook = os.environ | {"MPLBACKEND": "module://matplotlib_inline.backend_inline"}
    command = [sys.executable, "-m", "namegen", *BRIEF, *TINY, f"data.path={names_file}"]
    done = subprocess.run(command, env=notebook, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "positions/similarity" in events_of("run").Tags()["images"]


def test_a_picture_that_fails_costs_only_itself(namegen, monkeypatch):
    monkeypatch.setattr("namegen.model.pictures.images", lambda *_: 1 / 0)
    outcome = namegen(*BRIEF, *TINY)
    assert (outcome.status, outcome.err.count("gets no pictures")) == (0, 1)
