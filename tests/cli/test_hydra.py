"""Hydra's conventions, as its users write them."""

import json
import os
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pytest
import yaml

from namegen.cli.completion import suggestions

from support import made_up, metrics_of, write_list

SMALL = ["model=bigram", "data.path=list.txt", "train.pictures=false"]
HEADS = pytest.mark.parametrize("head", ["", "defaults: [train, _self_]\n"], ids=["plain", "hydra"])


@pytest.fixture(autouse=True)
def a_list(in_empty_folder):
    write_list(Path("list.txt"), made_up(140))  # Two batches an epoch.


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def run_folders():
    return sorted(file.parent.as_posix() for file in Path().rglob("best.pt"))


def settings_of(folder):
    return yaml.safe_load(Path(folder, "config.yaml").read_text("utf-8"))


@HEADS
def test_a_config_file_can_make_a_sweep_over_epochs_and_place_it(namegen, head):
    hydra = {"mode": "MULTIRUN", "sweep": {"dir": "y${now:%Y}"}}
    hydra["sweeper"] = {"params": {"train.epochs": "1,3"}}
    write("mine.yaml", head + yaml.safe_dump({"hydra": hydra, "train": {"steps": 9}}))
    assert namegen("train", "--config", "mine.yaml", *SMALL).status == 0
    assert run_folders() == [f"y{datetime.now().year}/{job}" for job in "01"]
    assert [metrics_of(Path(job))["steps"] for job in run_folders()] == [2, 6]


@HEADS
def test_the_sweeper_wins_over_the_file_and_the_line_over_both(namegen, head):
    write("mine.yaml", head + "seed: 7\nhydra: {sweeper: {params: {seed: '1,2'}}}")
    common = ["train", "--config", "mine.yaml", *SMALL, "train.steps=1"]
    namegen(*common, "-m", "run_dir=a")
    namegen(*common, "-m", "run_dir=b", "seed=3")
    assert "only with --multirun" in namegen(*common, "run_dir=c").err
    seeds = {folder: settings_of(folder)["seed"] for folder in run_folders()}
    assert seeds == {"a/0": 1, "a/1": 2, "b/0": 3, "c": 7}


def test_a_mistyped_key_among_the_sweepers_is_caught(namegen):
    write("mine.yaml", "hydra: {sweeper: {params: {lr: '1,2'}}}")
    assert "did you mean optimizer.lr?" in namegen("train", "-m", "--config", "mine.yaml").err


@pytest.mark.parametrize(
    "content",
    [
        "hydra: {sweeper: {params: {model.n_embd: '16'}}}",
        "defaults: [train, {override model: book}, _self_]",
    ],
)
def test_an_architecture_set_through_hydra_is_not_replaced_by_the_bases(namegen, content):
    write("mine.yaml", content)
    argv = ["experiment=fast", "data.path=list.txt", "train.steps=1", "train.pictures=false"]
    assert namegen("train", "-m", "--config", "mine.yaml", *argv, "run_dir=a").status == 0
    assert settings_of("a/0")["init_from"] is None


def test_a_recipe_can_set_the_mode_and_the_epochs(namegen):
    recipe = "# @package _global_\nhydra: {mode: MULTIRUN}\ntrain: {epochs: 2}"
    write("conf/experiment/many.yaml", recipe)
    namegen("train", "-cd", "conf", "experiment=many", *SMALL, "model=bigram,bow", "run_dir=a")
    assert [metrics_of(Path(job))["steps"] for job in run_folders()] == [4, 4]


@HEADS
def test_a_config_file_can_place_a_run_and_refer_to_hydras_values(namegen, head):
    write(
        "mine.yaml",
        head + "hydra: {run: {dir: 'by/${model.name}'}}\n"
        "data: {path: '${hydra:runtime.cwd}/list.txt'}",
    )
    common = ["train", "--config", "mine.yaml", "model=bigram", "train.pictures=false"]
    assert namegen(*common, "train.steps=1").status == 0
    assert namegen(*common, "train.steps=1", "run_dir=own").status == 0
    assert namegen(*common, "train.steps=2", "resume=own").status == 0
    assert run_folders() == ["by/bigram", "own"]
    assert settings_of("own")["data"]["path"] == os.path.abspath("list.txt")


@pytest.mark.parametrize(
    ("override", "folder"),
    [
        ("hydra.run.dir=Prénoms (1)", "Prénoms (1)"),
        ("hydra.run.dir=a/${seed}", "a/0"),
        ("run_dir=${hydra:runtime.cwd}/${hydra:job.name}", "namegen"),
        ("run_dir=${not a key}", "${not a key}"),
    ],
)
def test_the_line_can_place_a_run(namegen, override, folder):
    assert namegen("train", *SMALL, "train.steps=1", override).status == 0
    assert run_folders() == [folder]
    assert not Path("outputs").exists()


def test_a_file_whose_name_looks_like_an_interpolation_is_still_read(namegen):
    write_list(Path("${names}"), ["Ann"])
    assert namegen("inspect", "data.path=${names}", "names=true").lines == ["ann"]


def test_run_dir_can_be_hydras_output_dir(namegen):
    write("mine.yaml", "defaults: [train, _self_]\nrun_dir: ${hydra:runtime.output_dir}")
    common = ["train", "--config", "mine.yaml", *SMALL, "train.steps=1"]
    namegen(*common, "hydra.run.dir=one")
    namegen(*common, "-m", "seed=1,2", "hydra.sweep.dir=two")
    assert run_folders() == ["one", "two/0", "two/1"]


def test_hydra_can_name_a_sweeps_jobs(namegen):
    write("mine.yaml", "defaults: [train, _self_]\ndata: {path: list.txt}\ntrain: {steps: 1}")
    subdir = "hydra.sweep.subdir=${hydra.job.override_dirname}"
    namegen("train", "--config", "mine.yaml", "-m", "model=bigram,bow", "hydra.sweep.dir=a", subdir)
    assert run_folders() == ["a/model=bigram", "a/model=bow"]
    assert list(Path("a/model=bow").glob("events.*"))


def test_hydra_does_its_own_work_around_a_single_run(namegen, monkeypatch):
    write(
        "watch.py",
        "import os, pathlib\nfrom hydra.experimental.callback import Callback\n"
        "class Watch(Callback):\n"
        "    def on_job_end(self, config, job_return, **_):\n"
        "        pathlib.Path('loss').write_text(str(job_return.return_value))",
    )
    monkeypatch.syspath_prepend(Path.cwd())
    hydra = {"callbacks": {"watch": {"_target_": "watch.Watch"}}, "output_subdir": ".hydra"}
    write("mine.yaml", yaml.safe_dump({"hydra": hydra | {"job": {"chdir": True}}}))
    start = Path.cwd()
    outcome = namegen(
        "train",
        "--config",
        "mine.yaml",
        *SMALL,
        "train.steps=1",
        "run_dir=run",
        "trust=watch.Watch",
    )
    assert (outcome.status, Path.cwd()) == (0, start)
    assert float(Path("run/loss").read_text()) == metrics_of(Path("run"))["val_loss"]
    assert "model=bigram" in Path("run/.hydra/overrides.yaml").read_text()


@pytest.mark.parametrize("content", ["base: 3", ""])
@pytest.mark.parametrize("flags", [[], ["-m"]])
def test_a_position_file_without_a_name_is_refused(namegen, content, flags):
    write("conf/position/mine.yaml", content)
    outcome = namegen("train", "-cd", "conf", "position=mine", *flags)
    assert (outcome.status, "position/mine.yaml has no `name`" in outcome.err) == (2, True)


@pytest.mark.parametrize("model", ["book", "gru"])
def test_what_cfg_job_prints_works_as_a_config_file(namegen, model):
    argv = ["train", *SMALL, f"model={model}", "train.steps=1"]
    write("saved.yaml", namegen(*argv, "--cfg", "job").out)
    assert namegen("train", "--config", "saved.yaml").status == 0
    write("wrong.yaml", "model: {name: gru, num_heads: 2}")
    assert "num_heads does not apply" in namegen("train", "--config", "wrong.yaml").err


def test_a_sweep_that_is_refused_its_folder_ranks_nothing(namegen):
    argv = ["train", "-m", *SMALL, "train.steps=1", "run_dir=a"]
    first, again = namegen(*argv), namegen(*argv, "optimizer.lr=0.2")
    assert ("the best:" in first.err, "the best:" in again.err, again.status) == (True, False, 2)


def test_another_recipe_over_a_runs_config_gets_a_notice(namegen):
    write("config.yaml", "experiment: best\ntrain: {steps: 3}")
    common = ["train", "--config", "config.yaml", "--cfg", "job"]
    assert "keys that it sets still win" in namegen(*common, "experiment=fast").err
    assert namegen(*common, "experiment=best").err == ""


def test_optuna_searches_and_its_best_is_the_tables_best(namegen):
    space = {"optimizer.lr": "tag(log, interval(0.001, 0.3))", "train.epochs": "choice(1, 2)"}
    sweeper = {"n_trials": 4, "sampler": {"seed": 0}, "params": space, "storage": "sqlite:///s.db"}
    write(
        "search.yaml",
        "defaults: [train, {override hydra/sweeper: optuna}, _self_]\n"
        + yaml.safe_dump({"hydra": {"mode": "MULTIRUN", "sweeper": sweeper}}),
    )
    outcome = namegen("train", "--config", "search.yaml", *SMALL)
    assert outcome.status == 0, outcome.err
    found = yaml.safe_load(next(Path().rglob("optimization_results.yaml")).read_text())
    jobs = list(map(json.loads, namegen("runs", "sort=loss", "format=json").lines))
    assert len({job["val_loss"] for job in jobs}) == 4
    assert {job["steps"] for job in jobs} == {2, 4}
    assert jobs[0]["val_loss"] == found["best_value"]
    assert f"optimizer.lr={found['best_params']['optimizer.lr']}" in jobs[0]["overrides"]
    assert outcome.err.endswith(f"checkpoint={jobs[0]['run']}\n")


def test_a_plugins_refusal_is_a_message_but_a_bug_in_a_job_is_not_hidden(namegen, monkeypatch):
    outcome = namegen("train", "-m", "hydra/sweeper=optuna", "optimizer.lr=interval(0.5,0.1)")
    assert (outcome.status, "from hydra/sweeper=optuna" in outcome.err) == (2, True)
    monkeypatch.setattr("namegen.model.ladder.Bigram.forward", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        namegen("train", "-m", *SMALL)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("namegen s", ["sample", "score", "serve", "styles"]),
        ("namegen train model=b", ["model=bigram", "model=book", "model=bow"]),
        ("namegen train -m seed=1,2 optimizer.l", ["optimizer.lr="]),
        ("namegen train posi", ["position="]),
        ("namegen train -cd conf position=m", ["position=mine"]),
        ("namegen train data.path=", ["data.path=conf/", "data.path=list.txt"]),
        ("namegen train --config l", ["list.txt"]),
        ("namegen sample format=", ["format=json", "format=text"]),
        ("namegen sample style=fantasy/tie", ["style=fantasy/tiefling"]),
        ("namegen sample model", []),
    ],
)
def test_completion_offers_commands_keys_choices_and_files(line, words):
    write("conf/position/mine.yaml", "name: rope")
    write("$(touch ran)", "")
    assert suggestions(line) == words


@pytest.mark.skipif(os.name == "nt", reason="needs bash")
def test_completion_works_in_bash():
    script = """
        eval "$(namegen -sc install=bash)"
        COMP_LINE="namegen train model=g" COMP_CWORD=2
        hydra_bash_completion
        echo "${COMPREPLY[@]}"; complete -p namegen
    """
    path = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
    done = subprocess.run(
        ["bash", "-c", script], capture_output=True, text=True, env=os.environ | {"PATH": path}
    )
    assert done.stdout.startswith("model=gpt model=gru\ncomplete ")
