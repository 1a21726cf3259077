import os
import threading

import pytest
import torch

from namegen import Cancelled, NamegenError
from namegen.model import decoder
from namegen.model.interface import Prefixes
from namegen.training.processes import WORK_PER_THREAD, threads_for
from namegen.training.start import settings_of

from support import QUICK, fit, made_up, started


def prepared(*overrides):
    return started(*QUICK, "train.steps=20", *overrides, names=made_up(100))


def test_an_accelerator_never_takes_the_sparse_kernel(monkeypatch):
    model, calls = fit(*prepared("train.steps=1")).build_model(torch.device("meta")), []
    monkeypatch.setattr(decoder, "attention", lambda q, *_: calls.append(q) or q)
    with torch.inference_mode():
        model.step(Prefixes.root(), model.new_cache(1, 3))
    assert [q.device.type for q in calls] == ["meta", "meta"]


def test_fit_reports_both_stages_and_writes_nothing():
    reports = []
    best = fit(*prepared("experiment=fast", "init_from=none"), on_progress=reports.append)
    training = [report.step for report in reports if report.stage == "training"]
    assert (training[0], training[-1], training) == (0, 20, sorted(training))
    assert (reports[-1].stage, reports[-1].step) == ("retraining on all names", best.step)
    assert best.metrics["refit"]
    assert not os.listdir()


def test_fit_is_cancelled_from_another_thread_and_goes_on_from_its_last_report():
    dataset, config, start = prepared("model=gpt", "optimizer=adamw")
    cancel, reports = threading.Event(), []

    def follow(report):
        reports.append(report)
        if report.step == 5:
            other = threading.Thread(target=cancel.set)
            other.start()
            other.join()

    with pytest.raises(Cancelled, match="at step 6"):
        fit(dataset, config, start, on_progress=follow, cancel=cancel)
    last, best = reports[-1].last, reports[-1].best
    resumed = fit(dataset, settings_of(last), start=last, best=best)
    torch.testing.assert_close(resumed.weights, fit(dataset, config, start).weights, atol=0, rtol=0)


@pytest.mark.parametrize(
    "huge", ["model.pair_slots=10000000000", "model.n_embd=8192 model.num_blocks=200"]
)
def test_a_model_that_cannot_fit_is_refused_by_its_key(huge):
    with pytest.raises(NamegenError, match=f"over a billion parameters; lower {huge[:12]}"):
        fit(*prepared(*huge.split()))


def test_running_out_of_memory_gets_a_message(monkeypatch):
    monkeypatch.setattr(decoder, "attention", lambda *_: torch.empty(2**60, dtype=torch.uint8))
    with pytest.raises(NamegenError, match="out of memory; use a smaller model"):
        fit(*prepared())


def test_threads_follow_the_work_unless_the_user_has_chosen(monkeypatch):
    used = []
    fit(
        *prepared("threads=2", "train.steps=1"),
        on_progress=lambda _: used.append(torch.get_num_threads()),
    )
    assert (set(used), torch.get_num_threads()) == ({2}, 1)

    monkeypatch.setattr(torch, "get_num_threads", lambda: 8)
    assert threads_for(1) == 8  # The tests run with OMP_NUM_THREADS set.
    monkeypatch.delenv("OMP_NUM_THREADS")
    monkeypatch.delenv("MKL_NUM_THREADS", raising=False)
    assert [threads_for(n * WORK_PER_THREAD) for n in (0, 3, 99)] == [1, 3, 8]
