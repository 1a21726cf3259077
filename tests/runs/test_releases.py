"""What users stored opens whole. Each folder of fixtures was written by the release it names."""

import json
import shutil
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from namegen import NameGenerator
from namegen.web.app import create_app

from support import made_up, write_list

FIXTURES = Path(__file__).parents[1] / "fixtures"
RUNS = [(release, run) for release in (1, 2, 3, 4) for run in ("adamw", "muon")] + [(4, "rmsprop")]


def unpack(release):
    shutil.copytree(FIXTURES / f"release_{release}", ".", dirs_exist_ok=True)
    return json.loads(Path("recorded.json").read_text())


def assert_scores(path, expected):
    scores = NameGenerator.load(path).score(expected)
    assert scores == pytest.approx(list(expected.values()), abs=1e-3)


@pytest.mark.parametrize(("release", "run"), RUNS)
def test_a_run_keeps_its_scores_and_resumes_as_its_own_release_did(namegen, release, run):
    recorded = unpack(release)[run]
    assert_scores(f"outputs/{run}", recorded["scores"])
    NameGenerator.load(f"outputs/{run}").save("again.pt")
    assert_scores("again.pt", recorded["scores"])
    assert namegen("train", f"resume=outputs/{run}", "train.steps=10").status == 0
    assert_scores(f"outputs/{run}/last.pt", recorded["scores_at_step_10"])


@pytest.mark.parametrize("release", [1, 2, 3, 4])
def test_a_run_is_listed_sampled_and_repeated(namegen, release):
    recorded = unpack(release)
    listed = [json.loads(line) for line in namegen("runs", "format=json").lines]
    assert {Path(run["run"]).name for run in listed} == recorded.keys()
    assert all(run["state"] == "finished" and run["val_loss"] for run in listed)
    assert len(namegen("sample", "checkpoint=outputs/muon", "category=a", "num=3").lines) == 3
    write_list(Path("list.txt"), made_up(40))
    again = "--config", "outputs/adamw/config.yaml", "data.path=list.txt", "train.pictures=false"
    assert namegen("train", *again, "run_dir=again").status == 0
    assert "name: adamw" in Path("again/config.yaml").read_text()


@pytest.mark.parametrize(
    ("release", "keys"),
    [(3, "style=style.yaml"), (4, "style=style.yaml"), (4, "style=world.yaml part=river")],
)
def test_style_files_and_worlds_give_names(namegen, release, keys):
    unpack(release)
    assert len(namegen("sample", *keys.split(), "num=5").lines) == 5


@pytest.mark.parametrize("release", [2, 3, 4])
def test_the_page_has_its_favourites_and_lists(release):
    unpack(release)
    with TestClient(create_app(), base_url="http://localhost") as client:
        assert client.get("/api/favourites").json()["favourites"] == ["Þórdís", "Kargrim"]
        lists = [(one["title"], one["names"]) for one in client.get("/api/lists").json()["lists"]]
    assert lists == ([("Hill folk", ["Ysmeri", "Olvenna", "Tessaly"])] if release > 2 else [])
