"""Who may make the image evaluate, who may read its state, and what a cloned project can do."""

import contextlib
import json
import os
import shutil
import socket
import stat

import psutil
import pytest

from pharo_server.wire.messages.runs import Evaluation, Run
from tests.dap.debugger import Debugger
from tests.faults.rig import Rig, connection_to, refusal, request_line
from tests.lsp.client import Client as Editor
from tests.systems import IS_WINDOWS, needs_links, not_on_windows

PLANT = request_line(1, "Smalltalk at: #Planted put: 1")


def all_that_comes(connection):
    chunks = []
    with contextlib.suppress(ConnectionError):
        while chunk := connection.recv(65536):
            chunks.append(chunk)
    return b"".join(chunks)


@pytest.mark.parametrize(
    "greeting",
    [
        b'{"token": ""}\n',
        b'{"token": null}\n',
        b'{"token": ["a"]}\n',
        b"x" * 2000 + b"\n",
        b"[" * 1000 + b"\n",
        b"POST / HTTP/1.1\r\nOrigin: http://localhost\r\nContent-Type: text/plain\r\n\r\n",
    ],
    ids=["empty", "null", "list", "long", "deep", "web page"],
)
def test_without_the_token_nothing_is_evaluated(image, greeting):
    with connection_to(image, greet=False) as connection:
        connection.sendall(greeting + PLANT)
        assert b'"result"' not in all_that_comes(connection)
    assert image.value("Smalltalk globals includesKey: #Planted") == "false"


def test_a_line_is_json_and_never_builds_objects(image):
    """Pharo's JSON reader also reads STON, in which a class name makes an instance."""
    image.compile("fromSton: reader Smalltalk at: #Built put: 1", "Note class")
    with connection_to(image, greet=False) as connection:
        connection.sendall(b'{"token": Note{}}\n')
        assert b"unauthorized" in all_that_comes(connection)
    assert image.value("Smalltalk globals includesKey: #Built") == "false"


def test_strangers_who_say_nothing_cannot_use_up_the_connections(image):
    with contextlib.ExitStack() as stack:
        strangers = [stack.enter_context(connection_to(image, greet=False)) for _ in range(70)]
        assert all_that_comes(strangers[0]) == b""
        assert image.shows("3")[0] == "3"


def test_the_token_is_in_no_log_and_no_process_list(image, tmp_path):
    token, calls = image.instance.port_file().token, tmp_path / "calls.jsonl"
    said = [
        image.stlive("--log", str(calls), *words) for words in (["status"], ["image", "info"], ["eval", ")"])
    ]
    with connection_to(image) as connection, connection.makefile("rb") as lines:
        connection.sendall(b'{"id": 1, "request": {"op": "run", "operation": 3}}\n')
        said.append(lines.readline())
    process = image.process()
    logs = [each.read_bytes() for each in (calls, *image.project.state.rglob("*.log"))]
    assert len(logs) >= 3
    assert token not in repr([said, logs, process.cmdline(), process.environ()])
    assert {each.laddr.ip for each in process.net_connections()} == {"127.0.0.1"}


def test_a_request_beyond_the_limit_is_refused_before_it_is_sent(image):
    error = refusal(lambda: image.client.call(Run(Evaluation("1" * (64 * 1024 * 1024)))))
    assert (error.code, "64 MiB" in error.message) == ("too_large", True)


def test_a_file_beyond_the_limits_is_named_and_the_rest_loads(image):
    huge = image.write("src/Notes/Huge.class.st", "")
    os.truncate(huge, 17 * 1024 * 1024)
    body = "(" * 5000 + "1" + ")" * 5000
    deep = image.write(
        "src/Notes/Integer.extension.st", f"Extension {{ #name : 'Integer' }}\nInteger >> deep [ ^ {body} ]"
    )
    problems = " ".join(image.ok("eval", "Note new one")["sync"]["problems"])
    huge.unlink()
    deep.unlink()
    assert "Huge.class.st" in problems and "16" in problems
    if image.runtime == "embedded":  # Pharo's own compiler has no such limit.
        assert "Integer.extension.st" in problems and "nested" in problems


def test_state_is_private_also_where_it_was_not_and_odd_names_stay_text(runtime, tmp_path):
    name = "it's a [b] %OS% & ^$(x)` ü漢" if IS_WINDOWS else 'it\'s a "b" <i>$(x)` ü'
    with Rig(tmp_path / name, runtime) as rig:
        rig.write(".stlive/instances/default/left.txt", "")
        for path in (rig.project.state, *rig.project.state.rglob("*")):
            path.chmod(0o777)
        text = "'; Smalltalk at: #Planted put: 1; ' \"<b>\""
        debugger = Debugger(rig)
        debugger.launch("| given | given := args first. Note compile: 'two ^ 2'. self halt", args=[text])
        assert debugger.value("given") == "'" + text.replace("'", "''") + "'"
        debugger.dap.close()
        rig.ok("method", "show", "OrderedCollection", "add:")
        assert rig.shows("Smalltalk globals includesKey: #Planted")[0] == "false"
        assert IS_WINDOWS or shared_in(rig) == []  # It has access lists instead: see tests/windows.
        rig.ok("stop", "--force")
        assert IS_WINDOWS or shared_in(rig) == []
        assert rig.images() == []


def shared_in(rig):
    """Pharo's sources are the base image's own file, under a second name.

    What Pharo's own tools write into pharo-local is closed off by that folder's mode.
    """
    paths = [each for each in (rig.project.state, *rig.project.state.rglob("*")) if each.suffix != ".sources"]
    paths = [each for each in paths if "pharo-local" not in each.parent.parts]
    assert len(paths) > 10
    return [each for each in paths if stat.S_IMODE(each.stat().st_mode) & 0o077]


@not_on_windows("needs links to /dev/zero")
def test_a_cloned_project_runs_nothing_by_being_opened_and_its_links_lead_nowhere(rig, tmp_path):
    planted, victim, outside = tmp_path / "planted", tmp_path / "victim", tmp_path / "outside"
    victim.write_text("mine")
    outside.mkdir()
    trap = f"open({str(planted)!r}, 'w')\n"
    for name in ("sitecustomize", "msgspec", "json", "psutil", "st_embedded/__init__", "st_lsp/__init__"):
        rig.write(f"{name}.py", trap)
    for number in range(400):  # Enough for worker processes, and for a stored index.
        rig.write(f"src/Many/C{number}.class.st", f"Class {{ #name : 'C{number}', #superclass : 'Object' }}")
    rig.write("src/Many/package.st", "Package { #name : 'Many' }")
    state, folder = rig.project.state, rig.instance.folder
    rig.folder.mkdir(parents=True)
    links = {
        state / ".gitignore": tmp_path / "made",
        state / "index.cache": "/dev/zero",
        state / "names.cache": "/dev/zero",
        state / "mirror": outside,
        **dict.fromkeys((folder / "image.log", folder / "lock", rig.folder / "launch.st"), victim),
    }
    for link, target in links.items():
        link.symlink_to(target)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        entry = {"port": listener.getsockname()[1], "pid": os.getpid(), "token": "", "runtime": rig.runtime}
        entry["started"] = psutil.Process().create_time()
        for path, is_attached in ((state / "default.port.json", True), (folder / "process.json", False)):
            path.write_text(json.dumps(entry | {"attached": is_attached}))
            path.chmod(0o600)
        state.chmod(0o700)

        with contextlib.chdir(rig.root), Editor([rig.root], env=rig.env) as editor:
            assert editor.request("workspace/symbol", query="C399")
        assert rig.error("status")["code"] == "unreachable"
        assert rig.images() == []

        shutil.rmtree(rig.root / "src/Many")
        for link, target in links.items():  # A later pull brings them again.
            link.unlink(missing_ok=True)
            link.symlink_to(target)
        rig.ok("start")
        rig.ok("method", "show", "OrderedCollection", "add:")
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert sorted(each.name for each in tmp_path.iterdir()) == ["outside", "project", "victim"]
    assert (victim.read_text(), list(outside.iterdir())) == ("mine", [])


@needs_links
def test_a_state_folder_that_is_a_link_is_refused(rig, tmp_path):
    rig.project.state.rmdir()
    (tmp_path / "elsewhere").mkdir()
    rig.project.state.symlink_to(tmp_path / "elsewhere")
    assert "is a link" in rig.error("start")["message"]
    assert list((tmp_path / "elsewhere").iterdir()) == []
