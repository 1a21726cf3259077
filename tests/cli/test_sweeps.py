"""A sweep hides nothing: not a failure, not a finished job, and not a loss that cannot compare."""

import json
from pathlib import Path

import pytest

from namegen.runs.best import checkpoint_file
from namegen.training import run

from support import made_up, metrics_of, write_list

SWEEP = ["train", "-m", "model=rnn", "data.path=list.txt", "train.steps=6", "train.pictures=false"]
SWEEP += ["run_dir=sweep"]


@pytest.fixture(autouse=True)
def a_list(in_empty_folder):
    write_list(Path("list.txt"), made_up(60))


def rows_of(outcome):
    return outcome.err.rpartition("best first:\n")[2].partition("\n\n")[0].splitlines()[1:]


def test_each_failure_is_told_when_it_happens_and_is_in_the_table(namegen):
    outcome = namegen(*SWEEP, "data.path=none.txt,list.txt,gone.txt,lost.txt")
    told = ["none.txt: no", "held-out loss", "gone.txt: no", "lost.txt: no", "best first"]
    places = [outcome.err.index(text) for text in told]
    assert (outcome.status, places) == (2, sorted(places))
    assert ["failed" in row for row in rows_of(outcome)[:4]] == [False, True, True, True]
    assert "3 of 4 jobs failed" in outcome.err


def test_a_stopped_sweep_keeps_what_is_finished_resumes_the_rest_and_ranks_all(
    namegen, monkeypatch
):
    line, record = (
        [*SWEEP, "optimizer.lr=0.01,0.001,0.002", "train.eval_every=3"],
        run.RunFolder.record,
    )

    def stop_in_the_second_job(folder, report):
        record(folder, report)
        if folder.path.name == "1" and report.step == 3:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(run.RunFolder, "record", stop_in_the_second_job)
        assert namegen(*line).status == 130
    first = Path("sweep/0/best.pt").read_bytes()
    outcome = namegen(*line)
    assert (outcome.status, "resuming at step 3 of 6" in outcome.err) == (0, True)
    assert Path("sweep/0/best.pt").read_bytes() == first
    assert ["finished" in row for row in rows_of(outcome)] == [True] * 3
    assert checkpoint_file("sweep") == Path("sweep/0/best.pt")


def test_a_job_that_diverged_is_never_the_best(namegen):
    outcome = namegen(*SWEEP, "optimizer.lr=1e30,0.001")
    assert (outcome.status, "not finite" in outcome.err) == (2, True)
    assert "diverged" in rows_of(outcome)[1]
    Path("sweep/0/metrics.json").write_text(
        json.dumps(metrics_of(Path("sweep/0")) | {"val_loss": 0.1})
    )
    assert checkpoint_file("sweep") == Path("sweep/1/best.pt")


def test_jobs_on_different_lists_are_not_ranked_against_each_other(namegen):
    write_list(Path("other.txt"), made_up(60, onsets="gk"))
    outcome = namegen(*SWEEP, "data.path=list.txt,other.txt", "optimizer.lr=0.1,0.001")
    assert outcome.err.count("the best:") == 2
    refused = namegen("sample", "checkpoint=sweep")
    assert (refused.status, "cannot be compared" in refused.err) == (2, True)


def test_a_jobs_folder_may_be_nested(namegen):
    outcome = namegen(*SWEEP, "optimizer.lr=0.001,0.01", "hydra.sweep.subdir=lr/${optimizer.lr}")
    assert (outcome.status, len(rows_of(outcome))) == (0, 2)
    assert checkpoint_file("sweep") == Path("sweep/lr/0.01/best.pt")
