"""Processes and streams as Windows has them. These tests run everywhere."""

import _thread
import json
import os
import select
import shutil
import socket
import subprocess
import sys
import threading

import psutil
import pytest

from pharo_server.errors import Unreachable
from pharo_server.process.instance import PortFile
from pharo_server.wire.messages.runs import Evaluation, Output, Run
from st_ops.image import wait_for
from tests.cli.terminal import Terminal
from tests.support import Workspace, executable
from tests.systems import INTERRUPTIBLE, press_ctrl_c


@pytest.fixture
def instance(tmp_path):
    return Workspace(tmp_path, "embedded").instance


def test_the_recorded_process_is_the_image_itself(shared_workspace):
    assert shared_workspace.value("3 + 4") == "7"
    entry = shared_workspace.instance.port_file()
    assert entry.port in [each.laddr.port for each in psutil.Process(entry.pid).net_connections()]


def test_a_ctrl_c_that_wakes_no_wait_still_suspends_the_code(shared_workspace):
    """`interrupt_main` only sets a flag, as Ctrl-C does on Windows."""
    with shared_workspace.client, shared_workspace.instance.connect() as client:
        client.listen(Output, lambda _: threading.Timer(0.1, _thread.interrupt_main).start())
        pending = client.send(Run(Evaluation("Transcript show: 'on'. Semaphore new wait")))
        assert wait_for(pending, pending.result).session.state == "suspended"


def test_ctrl_c_ends_an_adapter_that_serves_a_port():
    command = [executable("st-dap"), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **INTERRUPTIBLE) as adapter:
        port = json.loads(adapter.stdout.readline())["port"]
        with socket.create_connection(("127.0.0.1", port)) as connection:
            connection.shutdown(socket.SHUT_WR)
            connection.recv(1)  # It has begun to serve.
        press_ctrl_c(adapter)
    assert adapter.returncode == 0


def test_a_value_is_printed_in_utf8_whatever_the_code_page(workspace):
    done = Terminal(workspace).run("run", "--eval", "'é漢'", "--print", env={"PYTHONIOENCODING": "cp1252"})
    assert (done.returncode, done.stdout, done.stderr) == (0, "'é漢'\n", "")


@pytest.mark.parametrize(
    "words",
    [
        ["status"],
        ["run", "--eval", "[ [ Transcript cr ] repeat ] on: Error do: [ Smalltalk exit: 1 ]"],
    ],
    ids=["answer", "program"],
)
def test_a_reader_that_has_gone_is_not_complained_of(workspace, words):
    with Terminal(workspace).start(*words) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 1)


def test_whoever_has_the_port_of_a_dead_image_gets_no_token(instance):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as image:
        started = psutil.Process(image.pid).create_time()
        image.communicate(b"\n")
    with socket.create_server(("127.0.0.1", 0)) as other:
        instance.write_port_file(PortFile(other.getsockname()[1], image.pid, "secret", "embedded", started))
        with pytest.raises(Unreachable):
            instance.connect()
        assert select.select([other], [], [], 0)[0] == []


def attached(port, listener, token="secret"):
    return PortFile(port, 0, token, "pharo", 0, attached=True, listener=listener)


def test_an_attached_image_is_found_again_as_another_process(instance, shared_workspace):
    shared_workspace.value("1")
    image = shared_workspace.instance.port_file()
    instance.write_port_file(attached(image.port, os.getpid(), image.token))
    with instance.connect() as client:
        assert client.call(Run(Evaluation("3 + 4"))).session.value.print == "7"
    assert instance.port_file().listener == image.pid


OTHER_USER = """
import os, select, socket
os.setuid(65534)
server = socket.create_server(("127.0.0.1", 0))
print(server.getsockname()[1], flush=True)
input()
print(len(select.select([server], [], [], 0)[0]))
"""


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root can play another user")
def test_another_user_who_has_the_port_of_an_attached_image_gets_no_token(instance):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", OTHER_USER], **pipes) as other:
        instance.write_port_file(attached(int(other.stdout.readline()), other.pid))
        with pytest.raises(Unreachable, match="No image of yours"):
            instance.connect()
        assert other.communicate(b"\n")[0] == b"0\n"


def test_a_program_in_the_working_folder_does_not_stand_in_for_one_on_the_path(tmp_path):
    shutil.copy(sys.executable, tmp_path / "shadow.exe")
    script = "import pharo_server, subprocess; subprocess.run(['shadow', '-V'])"
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert "FileNotFoundError" in done.stderr
