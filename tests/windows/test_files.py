"""Files as Windows and macOS have them. These tests run everywhere, and bite under `make test-windows`."""

import contextlib
import os
import stat
import threading

import pytest

from pharo_server.process.instance import write_private
from st_analysis.index import summary
from st_source.files import in_use
from st_sync.saving import files
from tests.cli.terminal import Terminal
from tests.dap.debugger import Debugger
from tests.support import REPOSITORY, Workspace
from tests.systems import needs_links, windows_only


@contextlib.contextmanager
def read_for_a_moment(path):
    with path.open("rb") as file:
        reader = threading.Timer(0.3, file.close)
        reader.start()
        yield
        reader.join()


@pytest.mark.parametrize(
    ("change", "left"),
    [
        (lambda path: write_private(path, b"new"), [b"new"]),
        (lambda path: files.replace(str(path), b"old", b"new"), [b"new"]),
        (lambda path: files.replace(str(path), b"old", None), []),
        (in_use.remove, []),
        (lambda path: in_use.remove_tree(path.parent), []),
    ],
    ids=["state", "save", "removal by a save", "removal", "folder"],
)
def test_a_file_that_is_being_read_is_waited_for(tmp_path, change, left):
    path = tmp_path / "file"
    path.write_bytes(b"old")
    with read_for_a_moment(path):
        change(path)
    assert [each.read_bytes() for each in tmp_path.glob("*")] == left


@windows_only
def test_a_file_that_stays_open_is_refused_and_left_whole(tmp_path):
    path = tmp_path / "A.class.st"
    path.write_bytes(b"old")
    with path.open("rb"), pytest.raises(PermissionError):
        files.replace(str(path), b"old", b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


@needs_links
def test_removing_a_folder_follows_no_link(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "file").touch()
    (tmp_path / "link").symlink_to(tmp_path / "mine")
    with pytest.raises(OSError, match="symbolic link"):
        in_use.remove_tree(tmp_path / "link")
    assert (tmp_path / "mine" / "file").exists()


def test_reset_removes_the_read_only_files_of_a_clone(workspace):
    terminal = Terminal(workspace)
    terminal.result("start")
    clones = f".stlive/instances/default/{workspace.runtime}/pharo-local/iceberg"
    workspace.write(f"{clones}/Lib/.git/objects/ab/cdef", "").chmod(stat.S_IREAD)
    terminal.result("image", "reset")
    assert not (workspace.root / clones).exists()


@windows_only
def test_only_the_user_can_open_the_folder_with_the_token(tmp_path):
    import win32security as security

    def access_list():
        parts = security.DACL_SECURITY_INFORMATION
        found = security.GetFileSecurity(folder, parts)
        return security.ConvertSecurityDescriptorToStringSecurityDescriptor(found, 1, parts)

    project = Workspace(tmp_path, "embedded").project
    folder = str(project.ensure_state())
    everyone = security.ConvertStringSecurityDescriptorToSecurityDescriptor("D:(A;OICI;FA;;;WD)", 1)
    security.SetFileSecurity(folder, security.DACL_SECURITY_INFORMATION, everyone)
    assert ";WD)" in access_list()
    project.ensure_state()
    assert ";WD)" not in access_list()


def test_a_file_on_another_drive_is_checked_and_takes_a_breakpoint(workspace):
    """Under Wine, and on GitHub, the repository's drive is not that of the temporary folder."""
    path = REPOSITORY / "examples/shop/src/Demo/Cart.class.st"
    assert Terminal(workspace).result("check", path)["counts"]["error"] == 0
    debugger = Debugger(workspace).prepare("3 + 4")
    assert [each["verified"] for each in debugger.set(path, "self priceOf:")] == [False]
    debugger.dap.close()


def test_the_index_trusts_no_stamp_of_an_old_file_that_has_just_been_written(tmp_path, monkeypatch):
    """Windows has the time of creation where others have that of the last change."""
    created, written = 10**18, 2 * 10**18
    monkeypatch.setattr(summary.time, "time_ns", lambda: written)
    stamps = [(written, created, 0), (created, created, 0)]
    kept = [summary.summarize_file(str(tmp_path / "A.class.st"), each).stamp == each for each in stamps]
    assert kept == [False, True]


def sources(root):
    """By the names that the folders list."""
    paths = (os.path.join(folder, name) for folder, _, names in os.walk(root / "src") for name in names)
    return {os.path.relpath(each, root).replace(os.sep, "/"): (root / each).read_bytes() for each in paths}


@pytest.mark.parametrize(
    ("words", "old", "new", "where"),
    [
        (("rename", "Cart", "CART"), "/Cart.", "/CART.", "CART name"),
        (("rename-package", "Demo", "DEMO"), "/Demo/", "/DEMO/", "Cart package name"),
    ],
    ids=["class", "package"],
)
def test_a_rename_in_case_only_and_its_undoing(workspace, words, old, new, where):
    workspace.copy_example()
    terminal, before = Terminal(workspace), sources(workspace.root)
    terminal.value("cart := Cart new add: 5; yourself")
    terminal.result("refactor", *words)
    assert set(sources(workspace.root)) == {each.replace(old, new) for each in before}
    assert terminal.value(f"{{ {where}. cart size }}") == f"#(#{words[2]} 1)"
    assert terminal.result("drift")["drift"] == []
    terminal.result("refactor", "undo")
    assert sources(workspace.root) == before
    assert terminal.value("{ cart class name. cart class package name. cart size }") == "#(#Cart #Demo 1)"
