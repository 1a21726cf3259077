"""A run's names are its model's, and its loss is of names that it never saw."""

import json
import sys
from pathlib import Path

import pytest
import torch

import namegen as api
from namegen import NameGenerator
from namegen.bundled import DATA_DIR
from namegen.data.split import held_out_names
from namegen.runs.checkpoint import Checkpoint
from namegen.training.samples import new_names

from support import (
    QUICK,
    curve_of,
    loss_on,
    made_up,
    metrics_of,
    random_checkpoint,
    run_training,
    write_list,
)

TAVERNS = [
    f"The {adjective} {noun}"
    for adjective in ("Red", "Golden", "Drunken", "Sleeping", "Black", "Merry")
    for noun in ("Lion", "Dragon", "Goose", "Anchor", "Stag")
]
ELVES = DATA_DIR / "invented" / "elf-female.txt"
OWN = """
from torch import nn

class Tied(nn.Module):
    def __init__(self, vocab_size):
        super().__init__()
        self.embedding, self.fixed = nn.Embedding(vocab_size, 4), nn.Linear(4, 4)
        self.output = nn.Linear(4, vocab_size, bias=False)
        self.output.weight = self.embedding.weight
        self.fixed.requires_grad_(False)

    def forward(self, tokens):
        return self.output(self.fixed(self.embedding(tokens)))
"""


@pytest.mark.parametrize("recipe", ["seed=0", "experiment=book", "model=bigram"])
def test_after_one_step_on_taverns_a_plain_recipe_gives_no_real_words(namegen, recipe):
    write_list(Path("list.txt"), TAVERNS)
    line = [recipe, "data.path=list.txt", "data.max_length=30", "train.steps=1", "run_dir=run"]
    trained = namegen("train", *line, "train.pictures=false")
    sampled = namegen("sample", "checkpoint=run", "seed=0")
    assert trained.out == Path("run/samples.txt").read_text()
    assert len(trained.lines) == len(sampled.lines) == 20
    assert not any(name.startswith("The ") for name in trained.lines + sampled.lines)
    assert "curated" not in trained.err + sampled.err


def test_a_plain_run_is_curated_only_if_asked(names_file):
    run = run_training("model=bigram", f"data.path={names_file}", "train.steps=100", QUICK[-1])
    generator = NameGenerator.load(run.folder)
    plain = generator.sample(seed=1, curate=False, temperature=1)
    assert generator.sample(seed=1) == plain != generator.sample(seed=1, curate=True)


def test_fast_uses_real_words_for_phrases_and_says_so_in_a_line(namegen):
    write_list(Path("list.txt"), TAVERNS)
    line = ["experiment=fast", "data.path=list.txt", "train.steps=1", "train.pictures=false"]
    assert "new names, curated" in namegen("train", *line, "run_dir=run").err
    sampled = namegen("sample", "checkpoint=run", "seed=0")
    assert all(name.startswith("The ") for name in sampled.lines)
    (said,) = sampled.err.splitlines()
    assert "not the model's" in said
    assert b"templates" not in Path("run/best.pt").read_bytes()


def test_a_curated_run_says_so_unless_the_user_has_chosen(namegen, trained):
    assert "curated" in namegen("sample", f"checkpoint={trained}", "num=1").err
    assert namegen("sample", f"checkpoint={trained}", "num=1", "curate=false").err == ""


def test_closing_names_are_never_known_repeated_or_rude(monkeypatch):
    draws = ["anna", "shit", "bo", "nobna", "bo"]
    monkeypatch.setattr("namegen.training.samples.plain_draws", lambda *_: draws)
    assert new_names(random_checkpoint(["anna", "bob"]), 5, 0) == ["Bo", "Nobna"]


def test_running_out_of_time_is_not_blamed_on_the_list(namegen, names_file, monkeypatch):
    monkeypatch.setattr("namegen.training.samples.plain_draws", lambda *_: [])
    monkeypatch.setattr("namegen.training.samples.SECONDS", -1)
    said = namegen("train", *QUICK, f"data.path={names_file}", "train.steps=1").err
    assert "ran out of time" in said and "longer list" not in said


def test_a_list_that_the_base_has_learned_has_no_held_out_loss(namegen):
    line = ["experiment=fast", f"data.path={ELVES}", "train.steps=2", "train.pictures=false"]
    said, metrics = namegen("train", *line, "run_dir=run").err, metrics_of(Path("run"))
    assert metrics["val_loss"] is metrics["val_loss_ngram"] is None
    assert metrics["val_seen"] > 15 and metrics["val_loss_all"] > 0
    assert (
        f"no held-out loss, as the model that it started from had learned {metrics['val_seen']}"
        in said
    )


def test_an_old_loss_that_counts_learned_names_is_not_said_to_leave_them_out(namegen):
    line = ["experiment=fast", f"data.path={ELVES}", "train.steps=2", "train.pictures=false"]
    namegen("train", *line, "run_dir=run")
    last = Checkpoint.load("run/last.pt")
    best = last.training.progress["best"]
    best["unseen"] = best["all"]  # As the migration leaves it.
    last.save(Path("run/last.pt"))
    said = namegen("train", "resume=run").err
    assert metrics_of(Path("run"))["val_seen"] is None and "leave them out" not in said


def test_the_loss_leaves_out_the_names_that_an_earlier_run_learned():
    first, held_out = made_up(400)[:200], made_up(400)[170:230]
    write_list(Path("val.txt"), held_out)
    api.train(first, None, [*QUICK, "train.steps=5", "data.val_fraction=0"], "first")
    keys = ["init_from=first", "data.val_path=val.txt", "train.steps=2", "train.pictures=false"]
    generator = api.train(made_up(400)[230:], None, keys, "second")
    metrics = generator.metrics
    assert metrics["val_seen"] == 30
    assert metrics["val_loss"] == pytest.approx(loss_on(generator, held_out[30:]))
    assert metrics["val_loss_ngram"] == pytest.approx(
        loss_on(generator, held_out[30:], ngram_weight=1)
    )
    assert metrics["val_loss_all"] == pytest.approx(loss_on(generator, held_out))


def test_names_that_an_earlier_run_only_held_out_still_count(names_file):
    common = [*QUICK[2:], f"data.path={names_file}", "train.steps=1"]
    run_training(*QUICK, *common, "run_dir=first")
    metrics = run_training(*common, "init_from=first").metrics
    assert held_out_names(made_up(300), 0.1) and metrics["val_seen"] == 0


def test_an_earlier_runs_names_are_known_and_kept_only_as_hashes():
    private = [a + b for a in "bdk" for b in ("a", "e", "i", "o", "an", "en")] + ["bakedinoke"]
    api.train(private, None, ["model=bigram", "train.steps=60", "train.pictures=false"], "first")
    keys = ["init_from=first", "train.steps=1", "train.pictures=false"]
    api.train([f"{name}{name}" for name in private], None, keys, "second")
    api.train(
        [f"{name}{name}n" for name in private], None, ["init_from=second", *keys[1:]], "third"
    )
    generator = NameGenerator.load("third")
    drawn = generator.sample(200, seed=0, capitalize=False, novel=False, unique=False)
    new = generator.sample(40, seed=0, capitalize=False)
    assert set(private) & set(drawn) and not set(private) & set(new)
    assert "bakedinoke" not in Checkpoint.load("third").names


def test_a_frozen_weight_stays_and_a_tied_one_is_counted_once(monkeypatch, names_file, namegen):
    Path("own.py").write_text(OWN)
    monkeypatch.delitem(sys.modules, "own", raising=False)
    line = ["model._target_=own.Tied", f"data.path={names_file}", "train.pictures=false"]
    namegen("train", *line, "train.steps=2", "train.keep_every=1", "optimizer=adamw", "run_dir=run")
    before, after = (torch.load(f"run/step_{step}.pt")["weights"] for step in (1, 2))
    assert before["fixed.weight"].equal(after["fixed.weight"])
    assert not before["output.weight"].equal(after["output.weight"])
    assert metrics_of(Path("run"))["parameters"] == after["output.weight"].numel() + 4 * 4 + 4


def test_a_bfloat16_run_logs_its_loss_unrounded(names_file):
    run_training(
        *QUICK, f"data.path={names_file}", "train.steps=3", "train.precision=16", "run_dir=run"
    )
    losses = torch.tensor([loss for _, loss in curve_of("run")])
    assert not losses.bfloat16().float().equal(losses)


def test_real_names_of_a_category_are_all_of_them(namegen):
    names = made_up(450)
    write_list(
        Path("list.csv"), [f"{name},{'a' if i < 400 else 'b'}" for i, name in enumerate(names)]
    )
    line = ["model=bigram", "data.path=list.csv", "data.category_column=2", "data.header=false"]
    namegen("train", *line, "train.steps=1", "train.pictures=false", "run_dir=run")
    keys = ["real=true", "category=a", "num=380", "capitalize=false", "format=json"]
    found = {json.loads(row)["name"] for row in namegen("sample", "checkpoint=run", *keys).lines}
    assert len(found) == 380 and found < set(names[:400])


def test_a_saved_copy_of_the_base_has_its_reader(base):
    base.save("copy.pt")
    copy, keys = Checkpoint.load("copy.pt"), {"examples": "Ysmeri,Olvenna,Tessaly", "seed": 0}
    assert copy.reader
    assert NameGenerator.load("copy.pt").sample(5, **keys) == base.sample(5, **keys)
