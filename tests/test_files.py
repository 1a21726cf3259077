import os
from pathlib import Path

import pytest

from namegen import NamegenError, files


@pytest.mark.parametrize("write", [files.atomic_write, files.write_new])
def test_a_write_that_is_cut_short_leaves_nothing(monkeypatch, write):
    def full(descriptor):
        assert not Path("file").exists()  # So being killed here would leave none either.
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(NamegenError, match="free some space"):
        write(Path("file"), b"new")
    assert os.listdir() == []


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
