"""`output=` destroys nothing."""

import os
import shutil
import stat
import threading
from pathlib import Path

import pytest

from namegen.bundled import US_NAMES

NAMES = "Ysmeri\nOlvenna\nTessaly\n"
PACK = "export styles=fantasy/dwarf num=2 format=csv"


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("export examples=mine.txt format=csv output=mine.txt", "as examples"),
        ("export examples=mine.txt output=link.txt", "as examples"),
        ("export examples=link.txt output=hard.txt", "as examples"),
        ("export examples=lists output=lists/a.txt", "as examples"),
        (f"{PACK} avoid=mine.txt output=./mine.txt", "as avoid"),
        (f"{PACK} blocklist=mine.txt output=mine.txt", "as blocklist"),
        ("export --config settings.txt output=settings.txt", "as --config"),
        ("inspect data.path=mine.txt names=true output=mine.txt", "as data.path"),
        ("inspect data.path=mine.txt output=outputs/favourites.txt", "saved on the page"),
        (f"{PACK} output=run/last.pt", "a run"),
        (f"{PACK} output=run/samples.txt", "a run"),
        (f"{PACK} output=run/config.yaml", "a run"),
        ("export checkpoint=run format=onnx output=copy.bin", "checkpoint"),
        (f"{PACK} output=style.yaml", "exists already"),
        ("inspect examples=mine.txt format=yaml output=style.yaml", "exists already"),
        ("world examples=mine.txt output=style.yaml", "exists already"),
        (f"{PACK} output=.", "is a folder"),
        (f"{PACK} output=new/", "is a folder"),
        (f"{PACK} output=nowhere/a.csv", "no folder"),
    ],
)
def test_a_file_that_matters_is_refused_before_any_work(namegen, trained, line, cause):
    shutil.copytree(trained, "run")
    shutil.copy("run/best.pt", "copy.bin")
    for file in ("mine.txt", "lists/a.txt", "outputs/favourites.txt"):
        Path(file).parent.mkdir(exist_ok=True)
        Path(file).write_text(NAMES)
    Path("link.txt").symlink_to("mine.txt")
    os.link("mine.txt", "hard.txt")
    Path("style.yaml").write_text("examples: [Ann, Bo, Cy]  # Edited.\n")
    Path("settings.txt").write_text("styles: fantasy/dwarf\n")
    before = contents()
    done = namegen(*line.split())
    assert (done.status, done.out, contents()) == (2, "", before)
    assert cause in done.err and len(done.err.splitlines()) == 1


def test_bundled_data_is_refused(namegen, monkeypatch):
    monkeypatch.setattr("namegen.cli.output_file.atomic_write", None)
    assert "part of namegen" in namegen("inspect", f"output={US_NAMES}").err


def test_a_pack_is_made_again_through_a_link_and_keeps_its_mode(namegen):
    Path("real.csv").write_text("old")
    Path("real.csv").chmod(0o600)
    Path("link.csv").symlink_to("real.csv")
    assert namegen(*PACK.split(), "output=link.csv").status == 0
    assert Path("link.csv").is_symlink() and "dwarf" in Path("real.csv").read_text()
    assert stat.S_IMODE(Path("real.csv").stat().st_mode) == 0o600


def test_a_picture_is_made_again_inside_its_run(namegen, trained):
    shutil.copytree(trained, "run")
    Path("run/a.svg").write_text("old")
    assert namegen("inspect", "checkpoint=run", "name=ba", "output=run/a.svg").status == 0
    assert "<svg" in Path("run/a.svg").read_text()


def test_a_pipe_is_written_to_and_not_replaced(namegen):
    os.mkfifo("pipe")
    received = []
    reader = threading.Thread(target=lambda: received.append(Path("pipe").read_text()), daemon=True)
    reader.start()
    assert namegen(*PACK.split(), "output=pipe").status == 0
    reader.join(10)
    assert Path("pipe").is_fifo() and "dwarf" in received[0]
