import os
import stat

import pytest
from support import run

from doublets import InputError
from doublets.files import replacing, write_file


@pytest.fixture
def path(tmp_path):
    (tmp_path / "kept.csv").write_text("old")
    return tmp_path / "kept.csv"


def test_a_failed_write_leaves_the_old_file(path):
    with pytest.raises(InputError, match="No space"), replacing(path) as file:
        file.write(b"new")
        raise OSError(28, "No space left on device")
    assert [(each, each.read_text()) for each in path.parent.iterdir()] == [(path, "old")]


def test_a_read_only_file_is_not_replaced(path):
    path.chmod(0o444)
    done = run("export", "--length", 2, "-o", path)
    assert (done.exit_code, path.read_text()) == (2, "old") and "read-only" in done.stderr


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid(), reason="only root gives files away")
def test_a_rewrite_keeps_the_owner_group_and_mode(path):
    os.chown(path, 1234, 5678)
    path.chmod(0o640)
    write_file(path, "new")
    about = path.stat()
    assert (about.st_uid, about.st_gid, stat.S_IMODE(about.st_mode)) == (1234, 5678, 0o640)
    assert path.read_text() == "new"


@pytest.mark.parametrize("option", ["--words", "--endpoints", "--accept", "--add", "--sensitive"])
def test_no_input_is_written_over_by_any_name(tmp_path, listed, option):
    _, words = listed("snow slow slot", "week.pdf")
    (link := tmp_path / "link.pdf").symlink_to(words)
    for output in (words, link):
        done = run("worksheet", "-o", output, option, words)
        assert done.exit_code == 2 and "would be lost" in done.stderr
    assert words.read_text() == "snow\nslow\nslot\n"
