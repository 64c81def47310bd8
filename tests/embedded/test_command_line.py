"""The runtime as a process: starting, staying alive, failing and ending."""

import socket
import subprocess

import pytest

from tests.embedded.running import COMMAND, ENVIRONMENT, attempt, run, write_package


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--image"], 2, "usage:"),
        (["--load", "Missing", "eval", "1"], 1, "Missing is not a folder"),
        (["--load", ".", "eval", "1"], 1, "holds no Tonel package"),
        (["st", "missing.st"], 1, "missing.st"),
        (["eval", "3 +"], 1, "CodeError"),
        (["eval", "[ 1 / 0 ] fork. Semaphore new wait"], 1, "ZeroDivide"),
        (["eval", "Semaphore new wait"], 1, "no process is left"),
        (["eval", "Metacello new"], 1, "stlive init"),
        (["eval", "Smalltalk exit: 7"], 7, ""),
    ],
)
def test_says_why_it_fails(tmp_path, arguments, status, message):
    done = attempt(tmp_path, *arguments)
    assert (done.returncode, done.stdout) == (status, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("loaded", [".", "Sample"])
@pytest.mark.parametrize("inner", ["Model", "a/b/c"])
def test_a_nested_file_is_named_and_not_loaded(tmp_path, loaded, inner):
    write_package(tmp_path / "Sample", Sample="Class { #name : 'Sample', #superclass : 'Object' }")
    (tmp_path / "Sample" / inner).mkdir(parents=True)
    (tmp_path / "Sample" / inner / "Nested.class.st").write_text("Class { #name : 'Nested' }")
    done = attempt(tmp_path, "--load", loaded, "eval", "1")
    assert (done.returncode, "Nested.class.st does not lie directly in" in done.stderr) == (1, True)


def test_a_script_may_have_a_bom_and_crlf_but_no_other_encoding(tmp_path):
    text = "\r\nTranscript show: 'é\r\n' size printString"
    (tmp_path / "play.st").write_bytes(text.encode("utf-8-sig"))
    assert run(tmp_path, "st", "play.st") == "2"
    (tmp_path / "play.st").write_bytes(text.encode("latin-1"))
    assert (
        "play.st: The file is not UTF-8 text: line 2, column 19" in attempt(tmp_path, "st", "play.st").stderr
    )


def test_a_script_lasts_until_its_processes_have_ended(tmp_path):
    (tmp_path / "late.st").write_text("[ (Delay forMilliseconds: 20) wait. Transcript show: 'late' ] fork")
    assert run(tmp_path, "st", "late.st") == "late"


def test_a_broken_method_fails_only_when_it_is_sent(tmp_path):
    write_package(
        tmp_path / "Sample",
        Sample="""Class { #name : 'Sample', #superclass : 'Object' }
Sample >> sound [ ^ 1 ]
Sample >> broken: a with: b [ a := b ]""",
    )
    expression = "{ Sample new sound. [ Sample new broken: 1 with: 2 ] on: Error do: [ :e | e messageText ] }"
    assert run(tmp_path, "--load", "Sample", "eval", expression) == (
        "#(1 'Sample>>#broken:with: does not compile: Assignment to read-only variable a')"
    )


def test_old_code_that_needs_a_removed_slot_signals_an_ordinary_error(tmp_path):
    expression = """
        | class |
        class := (Object << #Shrinking slots: { #a. #b }; package: 'Sample') install.
        class compile: 'shrink self class removeInstVarNamed: #a; removeInstVarNamed: #b. ^ b'.
        [ class new shrink ] on: Error do: [ :e | e messageText ]"""
    assert "Shrinking no longer has the slot b, which old code of Shrinking>>#shrink reads" in run(
        tmp_path, "eval", expression
    )


ECHO = """
| listener client line |
listener := LoopbackSocket listenOn: 0.
[ [ ] repeat ] forkAt: 20.
Transcript print: listener port; cr; flush.
client := listener accept.
[ (line := client nextLine) isNil ] whileFalse: [ client nextPutAll: line reversed , String lf ].
Smalltalk exitSuccess
"""


def test_a_socket_is_served_beside_an_endless_loop(tmp_path):
    (tmp_path / "echo.st").write_text(ECHO)
    long_line = "größe" * 1_000_000
    with subprocess.Popen(
        [*COMMAND, "st", "echo.st"], cwd=tmp_path, env=ENVIRONMENT, stdout=subprocess.PIPE
    ) as server:
        try:
            with (
                socket.create_connection(("127.0.0.1", int(server.stdout.readline()))) as client,
                client.makefile(encoding="utf-8") as answers,
            ):
                client.sendall(f"ab\n{long_line}\n".encode())
                assert answers.readline() == "ba\n"
                assert answers.readline() == long_line[::-1] + "\n"
            assert server.wait() == 0
        finally:
            server.kill()
