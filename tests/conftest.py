import gc
import inspect
import os
import random
from typing import NamedTuple

import pytest
import torch
from hypothesis import HealthCheck, settings
from tensorboard.summary.writer import event_file_writer

from namegen import NameGenerator
from namegen.cli.main import main

from support import QUICK, made_up, run_training, write_list

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")
torch.set_num_threads(1)
os.environ["OMP_NUM_THREADS"] = "1"
# Event files of one second are read in the order of a count in their names, as text, so "100" comes
# before "99". Only tests resume a run within the second that it began.
event_file_writer._global_uid = event_file_writer.AtomicCounter(100_000)


def pytest_collection_finish():
    """Spare the garbage collector from scanning torch's objects again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def same_luck_each_time(monkeypatch):
    """Calls without a seed still differ from each other, but not from one run to the next."""
    monkeypatch.setattr("numpy.random.bit_generator.randbits", random.Random(0).getrandbits)
    monkeypatch.setattr("secrets.randbelow", random.Random(0).randrange)


@pytest.fixture(autouse=True)
def early_samples(request, monkeypatch):
    """They, and TensorBoard's many draws, would be most of the time of a run of a few steps. So a
    test must ask for them."""
    if "early_samples" not in inspect.signature(request.function).parameters:
        monkeypatch.setattr("namegen.training.sizing.SAMPLES", 0)
        monkeypatch.setattr("namegen.training.tensorboard_log.DRAWS", 20)


@pytest.fixture(scope="session")
def names_file(tmp_path_factory):
    return write_list(tmp_path_factory.mktemp("lists") / "names.txt", made_up(300))


@pytest.fixture(scope="session")
def trained(tmp_path_factory, names_file):
    """The folder of a short blended run."""
    folder = tmp_path_factory.mktemp("runs") / "run"
    run_training("experiment=fast", *QUICK, f"data.path={names_file}", f"run_dir={folder}")
    return folder


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return self.out.splitlines()


@pytest.fixture
def namegen(capsys):
    """Runs a command line in this process."""

    def run(*argv):
        capsys.readouterr()
        return Outcome(main([str(word) for word in argv]), *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def base():
    return NameGenerator.load("base")
