import errno
import os

import pytest

from game.files.writing import BackgroundWriter, write_safely


def disk_full(descriptor):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    write_safely(tmp_path / "a", b"old")
    monkeypatch.setattr(os, "fsync", disk_full)

    with pytest.raises(OSError, match="No space"):
        write_safely(tmp_path / "a", b"new")

    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("a", b"old")]


def test_a_full_disk_is_reported_once_and_writing_resumes(tmp_path, monkeypatch):
    writer, path = BackgroundWriter(), tmp_path / "a"
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", disk_full)
        writer.write(path, lambda: b"1")
        writer.write(path, lambda: b"2")
        writer.flush()

    assert writer.take_complaint() == f"Could not write {path}: no space left on device."
    assert writer.take_complaint() is None
    writer.write(path, lambda: b"3")
    writer.flush()
    assert (path.read_bytes(), writer.is_failing(path)) == (b"3", False)
