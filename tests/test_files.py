import os
from pathlib import Path

import pytest

from namegen import NamegenError, files


@pytest.mark.parametrize(("refusals", "content"), [(2, b"new"), (99, b"old")])
def test_replacing_a_file_that_is_held_open_is_retried_briefly(monkeypatch, refusals, content):
    path, replace, waits = Path("file"), os.replace, []

    def held(*paths):
        if len(waits) < refusals:
            raise PermissionError(13, "Access is denied")
        replace(*paths)

    path.write_bytes(b"old")
    monkeypatch.setattr(os, "replace", held)
    monkeypatch.setattr(files.time, "sleep", waits.append)
    try:
        files.atomic_write(path, b"new")
    except NamegenError as error:
        assert "Access is denied" in str(error)
    assert (path.read_bytes(), os.listdir()) == (content, ["file"])
    assert sum(waits) < 2


@pytest.mark.parametrize(
    ("program", "argument", "line"),
    [
        (r".venv\Scripts\namegen.exe", r"resume=outputs\a", None),
        ("namegen", r"resume=my runs\a", r'namegen "resume=my runs\a"'),
        ("namegen", "data.column=A,B", 'namegen "data.column=A,B"'),
        ("namegen", "resume=o'b & c\\", 'namegen "resume=o\'b & c\\\\"'),
        (r"C:\Program Files\namegen.exe", "a", r'C:\"Program Files"\namegen.exe a'),
        (r"my env\namegen.exe", "a", r'.\"my env"\namegen.exe a'),
    ],
)
def test_on_windows_commands_have_only_quotes_that_both_shells_know(
    monkeypatch, program, argument, line
):
    monkeypatch.setattr(files, "WINDOWS", True)
    monkeypatch.setattr(files.shutil, "which", lambda *_, **__: None)
    assert files.shell_command(program, argument) == (line or f"{program} {argument}")
