"""Telling runs apart: their folders, TensorBoard, `runs`, `eval` and `inspect`."""

import csv
import json
import math
import re
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tensorboard.backend.event_processing import data_provider, plugin_event_multiplexer
from tensorboard.context import RequestContext
from tensorboard.plugins.base_plugin import TBContext
from tensorboard.plugins.hparams import backend_context

import namegen as api
from namegen import NameGenerator
from namegen.runs.lock import locked
from namegen.runs.origin import LABEL_BYTES, ORIGIN, label_of

from support import QUICK, loss_on, made_up, metrics_of, write_list

SMALL = ["model=bigram", "data.path=list.txt", "train.steps=4", "train.pictures=false"]
FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture(autouse=True)
def a_list(in_empty_folder):
    write_list(Path("list.txt"), made_up(60))


def listed(namegen, *overrides):
    return list(map(json.loads, namegen("runs", "format=json", *overrides).lines))


def tensorboard():
    """What TensorBoard finds under outputs/."""
    found = plugin_event_multiplexer.EventMultiplexer().AddRunsFromDirectory("outputs")
    return found.Reload()


@given(st.lists(st.text(st.characters(exclude_categories=()), max_size=90), max_size=5))
def test_a_label_suits_any_file_system(values):
    for key in ("data.path", "data.column"):
        label = label_of(f"{key}={value}" for value in values)
        assert len(label.encode()) <= LABEL_BYTES
        assert not re.search(r"""[<>:"/\\|?*\0-\x20,'$&;()]|^[.-]|\.$""", label)
        assert "=" in label or not values  # So it is none of CON, NUL and the like.


def test_a_label_shows_what_was_set():
    typed = [r"data.path=C:\my lists\Prénoms.csv", "device=cpu", "optimizer.lr=0.01234567891"]
    assert label_of(typed) == "list=Prénoms_lr=0.01235"
    long = label_of(["model=gru", *(f"train.key{i}=1000" for i in range(20)), "seed=2"])
    assert long.startswith("model=gru_") and long.endswith("_seed=2")


def test_a_runs_folder_is_named_for_its_overrides(namegen):
    namegen("train", *SMALL[:3])
    (folder,) = Path("outputs").iterdir()
    assert re.fullmatch(r"[\d_-]{20}model=bigram_list=list_steps=4", folder.name)


def test_a_sweep_keeps_its_numbers_names_its_curves_and_ends_with_the_best(namegen):
    outcome = namegen("train", "-m", *SMALL, "optimizer.lr=0.001,0.2,0.01")
    (sweep,) = Path("outputs").iterdir()
    assert sorted(path.name for path in sweep.iterdir()) == ["0", "1", "2", "multirun.yaml"]
    legend = ["0/lr=0.001", "1/lr=0.2", "2/lr=0.01"]
    assert sorted(tensorboard().Runs()) == [str(Path(sweep.name, name)) for name in legend]

    rows = outcome.err.partition("best first:\n")[2].splitlines()[1:4]
    assert [row.split()[5] for row in rows] == ["1", "2", "0"]
    assert rows[0].startswith(f"{metrics_of(sweep / '1')['val_loss']:.3f}")
    assert (outcome.out, outcome.err.count("held-out loss at step")) == ("", 3)
    assert "more names" not in outcome.err

    bare = namegen("sample", "seed=0")
    assert bare.err.startswith(f"using the best of the newest sweep's 3 jobs, {sweep / '1'}")
    assert bare.out == namegen("sample", "seed=0", f"checkpoint={sweep}").out
    assert bare.lines == NameGenerator.load(sweep / "1").sample(seed=0)

    namegen("train", f"resume={sweep / '0'}", "train.steps=6")
    assert len(tensorboard().Runs()) == 3
    assert namegen("sample").err.startswith(f"using the newest run, {sweep / '0'}")
    assert {"optimizer.lr=0.001", "train.steps=6"} < set(listed(namegen)[0]["overrides"])


def test_a_sweep_in_a_folder_of_ones_own_has_its_events_in_the_numbered_folders(namegen):
    namegen("train", "-m", *SMALL, "seed=5,6", "run_dir=outputs/b", "train.name_curves=true")
    namegen("train", "-m", *SMALL, "seed=5,6", "run_dir=outputs/c")
    legend = sorted(Path(run).as_posix() for run in tensorboard().Runs())
    assert legend == ["b/0/seed=5", "b/1/seed=6", "c/0", "c/1"]


def test_hparams_has_a_column_for_every_setting_of_any_run(namegen):
    common = [*QUICK, "data.path=list.txt", "train.steps=1"]
    namegen("train", "-m", "position=learned,rope,sinusoidal", *common)
    namegen("train", *common, "data.val_fraction=0.2")
    provider = data_provider.MultiplexerDataProvider(tensorboard(), "outputs")
    tab, request = backend_context.Context(TBContext(data_provider=provider)), RequestContext()
    table = tab.experiment_from_metadata(request, "", True, tab.hparams_metadata(request, ""), [])
    differing = {column.name for column in table.hparam_infos if column.differs}
    assert differing == {"command", "position.name", "position.base", "data.val_fraction"}
    assert "loss/val" in {metric.name.tag for metric in table.metric_infos}


def test_runs_lists_every_kind_of_run(namegen):
    assert (namegen("runs").status, namegen("runs", "format=json").out) == (0, "")
    namegen("train", *SMALL, "run_dir=outputs/a")
    namegen("train", *SMALL, "data.val_fraction=0", "run_dir=outputs/new\nline")
    api.train(made_up(20), None, ["model=bigram", "train.steps=1"], "outputs/python")
    for name in ("killed", "busy", "damaged"):
        shutil.copytree("outputs/a", f"outputs/{name}")
        Path(f"outputs/{name}/metrics.json").write_text('{"state": "running", "val_loss": NaN}')
    for file in ("metrics.json", "config.yaml", ORIGIN):
        Path("outputs/damaged", file).write_text("[{")

    with locked(Path("outputs/busy")):
        runs = {Path(run["run"]).name: run for run in listed(namegen)}
    assert runs["a"]["overrides"] == SMALL
    assert runs["a"]["val_loss"] == metrics_of(Path("outputs/a"))["val_loss"]
    assert (Path(runs["a"]["data"]).name, runs["python"]["data"]) == ("list.txt", None)
    states = [runs[name]["state"] for name in ("a", "killed", "busy")]
    assert states == ["finished", "stopped", "running"]
    assert runs["damaged"]["val_loss"] is runs["killed"]["val_loss"] is None

    header, *rows, footnote = namegen("runs", "sort=loss").lines
    assert header.split() == ["loss", "time", "state", "list", "run", "overrides"]
    assert (len(rows), "*" in rows[2], r"new\nline" in rows[2]) == (6, True, True)
    assert "training loss" in footnote


def test_a_sweep_that_recorded_no_command_line_is_still_one_sweep(namegen):
    namegen("train", "-m", *SMALL, "optimizer.lr=0.2,0.001", "run_dir=outputs/s")
    for file in Path().rglob(ORIGIN):
        file.unlink()
    assert "2 jobs, outputs/s/0" in namegen("sample").err.replace("\\", "/")


def test_runs_can_be_tagged_and_listed_by_tag(namegen):
    namegen("train", *SMALL, "tags=[paper,v2]", "run_dir=outputs/a")
    namegen("train", *SMALL, "tags=v2", "run_dir=outputs/b")
    assert [Path(run["run"]).name for run in listed(namegen, "tag=paper")] == ["a"]
    assert len(listed(namegen, "tag=v2")) == 2


def test_a_csv_of_runs_has_a_column_for_each_key_that_differs(namegen):
    namegen("train", "-m", *SMALL, "optimizer.lr=0.1,0.2")
    rows = list(csv.DictReader(namegen("runs", "format=csv").lines))
    assert {row["optimizer.lr"] for row in rows} == {"0.1", "0.2"}
    assert "train.steps" not in rows[0]


def test_eval_alone_repeats_the_runs_held_out_loss(namegen):
    namegen("train", *SMALL, "run_dir=run")
    Path("list.txt").unlink()
    result = json.loads(namegen("eval", "checkpoint=run", "format=json").out)
    assert (result["loss"], result["names"]) == (
        pytest.approx(metrics_of(Path("run"))["val_loss"]),
        6,
    )


def test_eval_gives_the_loss_that_training_reported(namegen):
    kinds = {"Elf": made_up(30, 0, "lmn", ["el"]), "Orc": made_up(30, 0, "gkz", ["uk"])}
    rows = [f"{name.title()},{kind}" for kind in kinds for name in kinds[kind]]
    write_list(Path("train.csv"), rows[::2])
    write_list(Path("val.csv"), [*rows[1::2], rows[1].upper()])
    data = ["data.category_column=2", "data.header=false"]
    namegen("train", *SMALL, *data, "data.path=train.csv", "data.val_path=val.csv", "run_dir=run")
    common = ["eval", "checkpoint=run", "data.path=val.csv", *data]
    result, loss = json.loads(namegen(*common, "format=json").out), metrics_of(Path("run"))
    assert result == {
        "loss": pytest.approx(loss["val_loss"]),
        "names": 30,
        "skipped": 0,
        "known": 30,
    }
    assert namegen(*common).out == f"loss {result['loss']:.4f} on 30 names; 0 skipped\n"
    assert float(namegen(*common, "category=Orc").out.split()[1]) > result["loss"]


def test_eval_counts_what_it_cannot_spell(namegen, trained):
    Path("mine.json").write_text('["Zaro", "zaro", "Zoë", "Ba"]', "utf-8")
    common = ["eval", f"checkpoint={trained}", "data.path=mine.json", "format=json"]
    generator, outcome = NameGenerator.load(trained), namegen(*common)
    result = json.loads(outcome.out)
    assert (result["names"], result["skipped"], "Zoë: skipped" in outcome.err) == (2, 1, True)
    assert result["loss"] == pytest.approx(loss_on(generator, ["zaro", "ba"]))
    repeated = json.loads(namegen(*common, "data.merge_repeats=false").out)["loss"]
    assert repeated == pytest.approx(loss_on(generator, ["zaro", "zaro", "ba"]))

    write_list(Path("mine.json"), ['{"a": ["Zaro", "Ba"], "b": ["Zaro"]}'])
    assert json.loads(namegen(*common, "data.column=a,b").out) == result | {"skipped": 0}

    write_list(Path("mine.json"), ['["Zoë"]'])
    assert namegen(*common)[:2] == (2, "")


def test_eval_takes_a_style(namegen):
    write_list(Path("dwarves"), ["Thorgrim", "Durnir", "Balrik"])
    dwarf, finn = (
        json.loads(namegen("eval", "data.path=dwarves", f"style={style}", "format=json").out)[
            "loss"
        ]
        for style in ("fantasy/dwarf", "place/finland")
    )
    assert dwarf < finn < math.inf


def test_inspect_describes_a_checkpoint(namegen, trained):
    lines, metrics = namegen("inspect", f"checkpoint={trained}").lines, metrics_of(trained)
    facts = {label: text.strip() for label, _, text in (line.partition(":") for line in lines)}
    assert (facts["model"], facts["parameters"]) == ("gpt", f"{metrics['parameters']:,}")
    assert facts["held-out loss"].startswith(f"{metrics['val_loss']:.3f}")
    assert "n_embd=16" in facts["settings"]
    assert namegen("inspect", f"checkpoint={trained}", "names=true").lines == sorted(made_up(300))
    assert re.search("format: +1\n", namegen("inspect", f"checkpoint={FIXTURES}/format_1").out)
    assert "styles:" in namegen("inspect", "checkpoint=base").out
