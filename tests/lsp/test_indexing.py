"""A project large enough for workers and for a stored index."""

import os
import subprocess

import psutil
import pytest
from filelock import FileLock

from tests.lsp.client import Client, ResponseError, folder_of
from tests.lsp.editor import Editor
from tests.pharo.support import eventually

FILES = 700

# Python runs this at every start. It keeps the workers from their work for as long as the test has the lock.
GATE = """
import sys
if "st_analysis.index.worker" in sys.orig_argv:
    import filelock
    with filelock.FileLock({lock!r}):
        pass
"""


@pytest.fixture
def root(tmp_path):
    root = tmp_path / "project"
    (root / ".git").mkdir(parents=True)
    (root / "src" / "Big").mkdir(parents=True)
    for number in range(FILES):
        write_class(root, number, "self ping")
    return root


@pytest.fixture
def gate(tmp_path):
    """Closed, with the environment in which a server's workers heed it."""
    (tmp_path / "sitecustomize.py").write_text(GATE.format(lock=str(tmp_path / "gate")))
    with FileLock(tmp_path / "gate") as lock:
        yield lock, os.environ | {"PYTHONPATH": str(tmp_path)}


def path_of(root, number):
    return root / "src" / "Big" / f"C{number}.class.st"


def write_class(root, number, body):
    text = f"Class {{ #name: #C{number}, #superclass: #Object }}\nC{number} >> m{number} [ {body} ]\n"
    path_of(root, number).write_text(text)


def ask_for_senders(client, root):
    return client.begin(
        "textDocument/references",
        textDocument={"uri": path_of(root, 0).as_uri()},
        position={"line": 1, "character": 17},
        context={"includeDeclaration": False},
    )


def senders(client, root):
    return sorted(each["uri"] for each in client.response(ask_for_senders(client, root)))


def uris(root, numbers):
    return sorted(path_of(root, number).as_uri() for number in numbers)


def workers_of(client):
    """On Windows the server is a grandchild of its launcher."""

    def found():
        below = psutil.Process(client.process.pid).children(recursive=True)
        # Windows does not give the command line of a process that is just starting.
        return [e for e in below if "st_analysis.index.worker" in (e.as_dict(["cmdline"])["cmdline"] or [])]

    return eventually(found)


def test_the_open_file_answers_while_senders_wait(root, gate):
    lock, env = gate
    with Client([root], env=env) as client:
        cancelled, wanted = ask_for_senders(client, root), ask_for_senders(client, root)
        client.notify("$/cancelRequest", id=cancelled)
        first = {"uri": path_of(root, 0).as_uri()}
        Editor(client, root).open(first["uri"])
        assert client.request(
            "textDocument/definition", textDocument=first, position={"line": 1, "character": 0}
        )
        with pytest.raises(ResponseError, match="cancel"):
            client.response(cancelled)
        assert not client.has_response(wanted)
        lock.release()
        assert len(client.response(wanted)) == FILES
        client.wait_until(lambda: any(each["value"]["kind"] == "end" for each in client.sent("$/progress")))


def test_files_that_change_while_the_index_builds_are_read_again(root, gate):
    lock, env = gate
    with Client([root], env=env) as client:
        workers_of(client)
        path_of(root, 1).unlink()
        write_class(root, 2, "self pong")
        write_class(root, FILES, "self ping")
        lock.release()
        eventually(lambda: senders(client, root) == uris(root, [0, *range(3, FILES + 1)]))


def test_workers_run_nothing_from_the_project(root):
    (root / "msgspec.py").write_text("open('ran', 'w')")
    with Client([root], cwd=root) as client:
        assert senders(client, root) == uris(root, range(FILES))
    assert not (root / "ran").exists()


def test_the_share_of_a_killed_worker_is_not_lost(root, gate):
    lock, env = gate
    with Client([root], env=env) as client:
        workers_of(client)[0].kill()
        lock.release()
        assert senders(client, root) == uris(root, range(FILES))


def test_workers_end_quietly_with_a_server_that_is_killed(root, gate):
    lock, env = gate
    client = Client([root], env=env, stderr=subprocess.PIPE)
    workers_of(client)
    # The server answers once it has started them all. On Windows a process begins suspended, and one whose
    # parent is killed before resuming it stays so for ever.
    client.request("textDocument/documentSymbol", textDocument={"uri": path_of(root, 0).as_uri()})
    with client.process as server:
        server.kill()
        server.wait()
        lock.release()
        assert server.stderr.read() == b""  # they share this pipe, so it ends when they have


def test_a_folder_that_is_added_later_is_indexed_whole(root):
    with Client() as client:
        event = {"added": [folder_of(root)], "removed": []}
        client.notify("workspace/didChangeWorkspaceFolders", event=event)
        assert senders(client, root) == uris(root, range(FILES))


def test_the_index_is_stored_and_mended(root):
    store = root / ".stlive" / "index.cache"
    with Client([root]) as client:
        client.wait_until(lambda: any(each["indexed"] for each in client.sent("stlive/status")))
    stored = store.read_bytes()

    path_of(root, 1).unlink()
    write_class(root, 2, "")
    expected = uris(root, [0, *range(3, FILES)])
    with Client([root]) as client:
        assert senders(client, root) == expected
    assert store.read_bytes() == stored, "a few changes are not worth writing it again"

    for damaged in (stored.replace(b" ping ", b" pong "), stored.replace(b"cache 2", b"cache 1")):
        store.write_bytes(damaged)
        with Client([root]) as client:
            client.wait_until(lambda: any(each["indexed"] for each in client.sent("stlive/status")))
            assert senders(client, root) == expected
            assert client.sent("window/showMessage") == []
        assert store.read_bytes() != damaged
