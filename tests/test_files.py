import os
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import run

from doublets import InputError
from doublets.files import read_file, replacing, write_file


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


def test_a_write_clears_what_a_killed_write_left(path):
    killed = (
        "import os, sys; from doublets.files import read_file, replacing\n"
        "with replacing(sys.argv[1]) as file: file.write(b'half'); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", killed, path], check=False).returncode == 9
    assert path.read_text() == "old" and list(path.parent.glob(".doublets-*.tmp"))
    write_file(path, "new")
    assert [(each, each.read_text()) for each in path.parent.iterdir()] == [(path, "new")]


def test_writers_at_once_each_leave_a_whole_file(path):
    def write(letter):
        with replacing(path) as file:
            for _ in range(50):
                file.write(letter.encode())
                file.flush()
        return path.read_text()

    with ThreadPoolExecutor(4) as pool:
        seen = set(pool.map(write, "abcdefgh"))
    assert seen <= {letter * 50 for letter in "abcdefgh"}
    assert list(path.parent.iterdir()) == [path]


def test_a_write_makes_no_folder(tmp_path):
    with pytest.raises(InputError, match="No such file"):
        write_file(tmp_path / "absent" / "new.csv", "new")
    assert not list(tmp_path.iterdir())


def test_a_file_is_read_up_to_its_limit(path):
    assert read_file(path, 3) == b"old"
    with pytest.raises(InputError, match=r"kept\.csv: it is too large"):
        read_file(path, 2)
