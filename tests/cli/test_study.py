"""Runs that are averaged over a key."""

import csv
import json
import statistics
from pathlib import Path

import pytest

from namegen.runs.best import checkpoint_file

from support import made_up, metrics_of, write_list

SWEEP = ["train", "-m", "model=bigram", "data.path=list.txt", "train.pictures=false"]
SWEEP += ["train.steps=1", "train.batch_size=4", "run_dir=outputs/sweep"]


@pytest.fixture
def swept(namegen):
    write_list(Path("list.txt"), made_up(40))
    return namegen(*SWEEP, "optimizer.lr=0.1,0.5", "seed=0,1")


def losses_of(*jobs):
    return [metrics_of(Path(f"outputs/sweep/{job}"))["val_loss"] for job in jobs]


def rewrite(job, **changes):
    file = Path(f"outputs/sweep/{job}/metrics.json")
    metrics = json.loads(file.read_text()) | changes
    file.write_text(json.dumps({key: value for key, value in metrics.items() if value is not None}))


def test_a_sweep_and_runs_give_each_settings_mean_and_spread(namegen, swept):
    def rows(over):
        return list(
            csv.DictReader(namegen("runs", f"over={over}", "sort=loss", "format=csv").lines)
        )

    losses = min(losses_of(0, 1), losses_of(2, 3), key=statistics.mean)
    best, _ = rows("seed")
    expected = [statistics.mean(losses), statistics.stdev(losses)]
    assert [float(best["val_loss"]), float(best["val_loss_std"])] == pytest.approx(expected)
    assert "seed" not in best["overrides"]
    table = namegen("runs", "over=seed", "sort=loss").out
    assert "{:.3f} ± {:.3f}".format(*expected) in table.splitlines()[1]
    assert table in swept.err

    assert [row["count"] for row in rows("optimizer.lr")] == ["2", "2"]
    assert [row["count"] for row in rows("model")] == ["1"] * 4
    assert "did you mean seed?" in namegen("runs", "over=sed").err
    rewrite(0, state="interrupted")
    assert sorted(row["count"] for row in rows("seed")) == ["1", "2"]
    assert len(list(csv.DictReader(namegen("runs", "format=csv").lines))) == 4


def test_the_best_setting_wins_over_the_best_seed(namegen, swept):
    for job, loss in enumerate([1.0, 3.0, 1.6, 1.5]):
        rewrite(job, val_loss=loss)
    assert checkpoint_file("outputs/sweep").parent.name == "3"
    assert "outputs/sweep/3" in namegen("sample", "num=1", "curate=false").err
