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
