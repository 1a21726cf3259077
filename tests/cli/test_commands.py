import errno
import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from namegen import NameGenerator
from namegen.cli import train as train_command
from namegen.runs.origin import Origin

from support import QUICK, config_of, curve_of, made_up, metrics_of, same_weights, write_list


def test_train_prints_names_then_sample_finds_the_run(namegen, names_file):
    status, out, err = namegen("train", *QUICK, f"data.path={names_file}", "train.steps=200")
    (folder,) = Path("outputs").iterdir()
    assert (status, out) == (0, (folder / "samples.txt").read_text())
    assert len(out.splitlines()) == 20
    for hint in (f"sample checkpoint={folder}", f"train resume={folder}", f"--logdir {folder}"):
        assert hint in err
    assert err.count("training:") <= 3
    assert f"held out {curve_of(folder, 'loss/val')[-1][1]:.3f}]" in err

    files = set(Path().rglob("*"))
    sampled = namegen("sample", "num=7")
    assert (len(sampled.lines), sampled.err) == (7, f"using the newest run, {folder}\n")
    assert set(Path().rglob("*")) == files


@pytest.mark.parametrize("recipe", ["position=rope", "experiment=fast"])
def test_a_runs_config_file_repeats_the_run(namegen, names_file, recipe):
    namegen("train", recipe, *QUICK, f"data.path={names_file}", "train.steps=5", "run_dir=first")
    assert namegen("train", "--config", "first/config.yaml", "run_dir=again").status == 0
    assert same_weights("first", "again")


def test_a_checkpoint_alone_gives_what_the_python_api_does(namegen, trained):
    shutil.copy(trained / "best.pt", "alone.pt")
    lines = namegen("sample", "checkpoint=alone.pt", "seed=3", "prefix=Ka").lines
    assert lines == NameGenerator.load(trained).sample(seed=3, prefix="ka")


def test_json_from_sample_agrees_with_score(namegen, trained):
    common = [f"checkpoint={trained}", "format=json"]
    (drawn,) = map(json.loads, namegen("sample", *common, "num=1").lines)
    scored = json.loads(namegen("score", *common, f"name={drawn['name']}").out)
    assert drawn == scored
    assert (list(drawn), drawn["novel"]) == (["name", "logprob", "novel", "percentile"], True)


def test_too_few_names_are_printed_with_status_3(namegen, trained):
    outcome = namegen("sample", f"checkpoint={trained}", "regex=z[zv]")
    assert (outcome.status, sorted(outcome.lines)) == (3, ["Zv", "Zz"])
    assert "found 2 of 20" in outcome.err


def test_score_ranks_candidates_from_standard_input(namegen, trained, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("Zoë\nzzz\n\nKalyn\n".encode())))
    outcome = namegen("score", f"checkpoint={trained}", "input=-")
    assert [line.split("\t")[0] for line in outcome.lines] == ["Kalyn", "zzz"]
    assert (outcome.status, outcome.err.startswith("Zoë: no score")) == (0, True)


def test_scoring_nothing_it_can_spell_is_an_error(namegen, trained):
    outcome = namegen("score", f"checkpoint={trained}", "name=Zoë", "format=json")
    assert outcome.status == 2
    assert json.loads(outcome.out)["logprob"] is None
    assert '"ë" is not a character' in json.loads(outcome.out)["reason"]


def test_a_closed_pipe_ends_quietly(trained):
    command = [sys.executable, "-m", "namegen", "sample", f"checkpoint={trained}", "num=50000"]
    command += ["curate=false", "unique=false", "novel=false", "seed=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize(("path", "status"), [(None, 0), ("a?b.txt", 2)])
def test_on_windows_a_closed_pipe_is_an_invalid_argument(namegen, monkeypatch, path, status):
    def fail(_):
        raise OSError(errno.EINVAL, "Invalid argument", path)

    monkeypatch.setattr("namegen.cli.main.WINDOWS", True)
    monkeypatch.setattr("namegen.cli.main._dispatch", fail)
    monkeypatch.setattr("sys.stdout.fileno", lambda: os.open(os.devnull, os.O_WRONLY))
    assert namegen("styles").status == status


def test_null_in_a_config_files_list_is_a_name(namegen):
    Path("my.yaml").write_text("examples: [Null, No, null, Ysmeri]\ncategory: null\n")
    lines = namegen("inspect", "--config", "my.yaml", "names=true").lines
    assert lines == ["Null", "No", "null", "Ysmeri"]


def test_inspect_shows_what_was_understood(namegen):
    write_list(Path("t.csv"), ["sex;name", "F;Zoë", "M;Bo", "M;bo"])
    out = namegen("inspect", "data.path=t.csv", "data.category_column=sex").out
    for fact in ("semicolon", "utf-8", "3 rows read, 1 merged", "2 to 3", '"ë"', "F (1), M (1)"):
        assert fact in out
    assert namegen("inspect", "data.path=t.csv", "names=true").lines == ["zoë", "bo"]


def test_help_and_inspect_need_no_torch_and_the_api_no_hydra(trained):
    def run(code):
        return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout

    out = run(
        "import sys; sys.modules['torch'] = None; from namegen.cli.main import main\n"
        "lines = '-h', 'train --help', 'train --cfg job', 'inspect', 'runs'\n"
        "print([main(line.split()) for line in lines])"
    )
    assert "optimizer.lr=0.1" in out
    assert out.endswith("[0, 0, 0, 0, 0]\n")
    code = "import sys; sys.modules['hydra'] = sys.modules['omegaconf'] = None; import namegen\n"
    assert (
        run(code + f"print(len(namegen.NameGenerator.load({str(trained)!r}).sample(3)))") == "3\n"
    )


def test_train_returns_its_held_out_loss_for_sweepers(names_file):
    config = config_of("train", *QUICK, f"data.path={names_file}", "train.steps=2", "run_dir=run")
    assert train_command.run(config, (), Origin(), {}) == metrics_of(Path("run"))["val_loss"]


@pytest.mark.parametrize("launcher", ["basic", "joblib", "submitit_local"])
def test_multirun_gives_each_job_its_own_folder(namegen, launcher):
    write_list(Path("Prénoms (1).txt"), made_up(20))
    write_list(Path("o'b.txt"), made_up(30))
    outcome = namegen(
        *("train", *QUICK, "train.steps=2", "-m", "data.path=Prénoms (1).txt,o'b.txt"),
        f"hydra/launcher={launcher}",
    )
    assert outcome.status == 0, outcome.err
    (sweep,) = Path("outputs").iterdir()
    assert "Prénoms (1).txt" in (sweep / "0" / "config.yaml").read_text("utf-8")
    assert metrics_of(sweep / "0")["val_loss"] != metrics_of(sweep / "1")["val_loss"]
    assert "HYDRA" not in outcome.out
    assert outcome.err.partition("best first")[2].count("finished") == 2
    assert (sweep / "1" / "list=o-b").is_dir()


def test_a_sweep_can_name_its_folders(namegen, names_file):
    common = ["train", "-m", *QUICK, f"data.path={names_file}", "train.steps=1"]
    assert namegen(*common, "run_dir=a,b").status == namegen(*common, "run_dir=c").status == 0
    assert sorted(str(file.parent) for file in Path().rglob("best.pt")) == ["a", "b", "c/0"]


@pytest.mark.parametrize(
    ("content", "overrides"),
    [
        ("Kalyn\nBo\n", []),
        ("name,count\nKalyn,3\nBo,2\n", []),
        ("Name\n- Kalyn\n- Bo\n", []),
        ('{"mine": ["Kalyn", "Bo"]}', []),
        ("a;b\nKalyn;Ann\nBo;Cy\n", ["data.column=a"]),
    ],
)
def test_score_takes_any_file_that_train_reads(namegen, trained, content, overrides):
    Path("mine").write_text(content)
    outcome = namegen("score", f"checkpoint={trained}", "input=mine", "sort=none", *overrides)
    assert [line.split("\t")[0] for line in outcome.lines] == ["Kalyn", "Bo"]


def test_score_keeps_a_plain_files_repeats_and_adds_a_column_only_if_asked(namegen, trained):
    write_list(Path("mine"), ["Zv", "Bekorilyn", "Zv"])
    common = ["score", f"checkpoint={trained}", "input=mine"]
    plain, ranked = (
        [line.split("\t") for line in namegen(*common, *sort).lines]
        for sort in ([], ["sort=percentile"])
    )
    assert [(row[0], len(row)) for row in plain] == [("Zv", 2), ("Zv", 2), ("Bekorilyn", 2)]
    assert [(row[0], len(row)) for row in ranked] == [("Bekorilyn", 3), ("Zv", 3), ("Zv", 3)]


@pytest.mark.parametrize("command", [["sample", "blocklist=old"], ["score", "input=old"]])
def test_a_guessed_encoding_is_announced_for_other_files_too(namegen, trained, command):
    Path("old").write_bytes("João\nInês\nConceição\nBo\n".encode("cp1252"))
    assert (
        "cp1252 (it gives João, Inês, Conceição)" in namegen(*command, f"checkpoint={trained}").err
    )


def test_the_books_recipe_on_a_short_list_suggests_best(namegen, names_file):
    outcome = namegen(
        "train", "experiment=book", *QUICK, f"data.path={names_file}", "train.steps=1"
    )
    assert "experiment=best" in outcome.err.splitlines()[-1]
