"""The path for learners: `scripts/book.py` and the lab."""

import json
from pathlib import Path

import matplotlib.pyplot as plt
import pytest
import torch

import namegen
from namegen.data.batches import Batches
from namegen.data.tree import PrefixTree
from namegen.data.vocabulary import Vocabulary
from namegen.model.decoder import Transformer

import book
from support import curve_of, made_up, write_list

LAB = Path(__file__).parents[2] / "docs" / "lab.ipynb"


def test_the_script_has_the_losses_of_fit_on_the_same_batches():
    names = book.read_names(write_list(Path("list.txt"), made_up(200)))
    trained = namegen.train("list.txt", "book", ["train.steps=8", "train.report_every=1"])

    alphabet, tree = book.alphabet_of(names), PrefixTree(names, Vocabulary("").extended(names))
    drawn = map(Batches(tree, 64, 0, seed=0).names, range(8))
    batches = [[names[i] for i in tree.order[some]] for some in drawn]
    torch.manual_seed(0)
    model = Transformer(64, len(alphabet), max(map(len, names)) + 2)
    expected = [point["loss"] for point in trained.metrics["train_loss"]]
    assert list(book.train(model, batches, alphabet)) == pytest.approx(expected, abs=1e-4)


def test_the_script_logs_its_loss_and_prints_names(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["book.py", "--steps", "3"])
    book.main()
    assert len(capsys.readouterr().out.splitlines()) == 20
    assert [step for step, _ in curve_of("outputs/book")] == [1, 2, 3]


def test_the_lab_runs_in_a_shortened_form(monkeypatch):
    monkeypatch.setattr(plt, "show", plt.close)
    cells, lab = json.loads(LAB.read_text("utf-8"))["cells"], {}
    code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    assert code.count("STEPS = 1000") == 1
    exec(code.replace("STEPS = 1000", "STEPS = 3"), lab)
    assert lab["bigram_loss"] == pytest.approx(2.45, abs=0.03)
    weights = lab["Head"](8).weights(torch.randn(1, 4, 8))[0]
    assert not weights.triu(1).any()
    assert lab["Head"](8, masked=False).weights(torch.randn(1, 4, 8))[0].triu(1).any()
