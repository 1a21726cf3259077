import pytest
import torch

from namegen.model.device import choose_device


@pytest.mark.parametrize("driver_answers", [False, True])
def test_auto_passes_over_mps_and_a_card_that_does_not_work(monkeypatch, driver_answers):
    def no_kernel(*_, **__):
        raise RuntimeError("no kernel image is available for execution on the device")

    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: driver_answers)
    monkeypatch.setattr(torch, "ones", no_kernel)
    assert (choose_device("auto").type, choose_device("mps").type) == ("cpu", "mps")


def test_auto_takes_a_card_that_works(monkeypatch):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch, "ones", lambda size, device: torch.full((size,), 1.0))
    assert choose_device("auto") == torch.device("cuda:0")


def test_auto_passes_over_a_card_that_is_busy(monkeypatch):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 3)
    monkeypatch.setattr("namegen.model.device._works", lambda card: card != "cuda:0")
    assert choose_device("auto") == torch.device("cuda:1")
