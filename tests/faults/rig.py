"""A project with one small class, driven through the `stlive` command and the image's own port."""

import contextlib
import json
import socket
import subprocess
import time

import psutil
import pytest

from pharo_server.errors import StliveError
from pharo_server.process import launcher
from pharo_server.wire.messages.sync import Read
from tests.support import Workspace, executable

NOTE = """Class {{
\t#name : 'Note',
\t#superclass : 'Object',
\t#instVars : [ 'text' ],
\t#category : 'Notes',
\t#package : 'Notes'
}}
"""
METHOD = "\n{{ #category : 'accessing' }}\nNote >> {} [\n\t^ {}\n]\n"


class Rig(Workspace):
    def __init__(self, root, runtime):
        super().__init__(root, runtime)
        self.settings = {"STLIVE_RECOVERY_SECONDS": "3600"}  # so that a test knows what a kill loses
        self.write("src/Notes/package.st", "Package { #name : 'Notes' }\n")
        self.write_note(one=1)

    @property
    def env(self):
        return super().env | self.settings

    @property
    def folder(self):
        return self.instance.folder / self.runtime

    @property
    def snapshot(self):
        return self.folder / ("Pharo.image" if self.runtime == "pharo" else "embedded.image")

    @property
    def recovery(self):
        return self.snapshot.with_suffix(".recovery")

    def write_note(self, **methods):
        text = NOTE.format() + "".join(METHOD.format(*each) for each in methods.items())
        self.write("src/Notes/Note.class.st", text)

    def spawn(self, *words):
        command = [executable("stlive"), *words]
        return subprocess.Popen(command, cwd=self.root, env=self.env, stdout=subprocess.PIPE)

    def stlive(self, *words):
        return answer_of(self.spawn(*words))

    def ok(self, *words):
        answer = self.stlive(*words)
        assert answer["ok"], answer
        return answer

    def error(self, *words):
        answer = self.stlive(*words)
        assert not answer["ok"], answer
        return answer["error"]

    def shows(self, source):
        """The value, and what was said about a restart."""
        answer = self.ok("eval", source)
        return answer["result"]["value"]["print"], "\n".join(answer.get("sync", {}).get("notes", []))

    def compile(self, source, behavior="Note"):
        quoted = source.replace("'", "''")
        self.value(f"{behavior} compile: '{quoted}' classified: 'accessing'")

    def drift(self):
        found = self.stlive("drift", "--all")["result"]["drift"]
        return {each["selector"] or each["class"]: each["state"] for each in found}

    def process(self):
        return launcher.process_of(self.instance)

    def kill(self):
        process = self.process()
        process.kill()
        until(lambda: is_gone(process) and not (self._client and self._client.is_open))

    def await_recovery(self):
        """Until a recovery snapshot holds all that has happened so far."""
        self.client.call(Read([]))  # It waits for one that is being written.
        before = self.recovery_stamp()
        self.value("nil")
        until(lambda: self.recovery_stamp() not in (None, before))

    def recovery_stamp(self):
        with contextlib.suppress(FileNotFoundError):
            return self.recovery.stat().st_mtime_ns

    def images(self):
        """Every process that runs an image of this project."""
        found = psutil.process_iter(["cmdline"])
        return [each for each in found if str(self.folder) in " ".join(each.info["cmdline"] or [])]


def answer_of(process):
    return json.loads(process.communicate()[0])


def connection_to(rig, *, greet=True):
    found = rig.instance.port_file()
    connection = socket.create_connection(("127.0.0.1", found.port))
    if greet:
        connection.sendall(json.dumps({"token": found.token}).encode() + b"\n")
    return connection


def request_line(number, source):
    request = {
        "op": "run",
        "wait": True,
        "print_limit": 50,
        "operation": {"kind": "evaluate", "source": source},
    }
    return json.dumps({"id": number, "request": request}).encode() + b"\n"


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def until(condition):
    """For what sends no event. The test's own timeout ends a wait in vain."""
    while not (found := condition()):
        time.sleep(0.01)
    return found


def refusal(action):
    with pytest.raises(StliveError) as caught:
        action()
    return caught.value
