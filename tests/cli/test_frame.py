"""What all commands share. None of this needs an image."""

import json
import re
import shlex
import subprocess
import sys

import pytest

from st_cli import catalog
from st_cli.arguments import CommandLine
from st_cli.help import example_line, help_for
from tests.cli.terminal import Terminal
from tests.support import REPOSITORY, Workspace, executable


@pytest.fixture
def terminal(tmp_path):
    with Workspace(tmp_path, "embedded") as workspace:
        yield Terminal(workspace)


@pytest.mark.parametrize("command", catalog.everything(), ids=lambda each: each.name)
def test_every_command_has_help_with_examples_that_parse(command):
    assert command.summary.endswith(".")
    assert f"stlive {command.name}" in help_for(command.name.split(), command).partition("examples:")[2]
    for example in command.examples:
        words = shlex.split(example_line(example).partition("stlive ")[2].partition(" < ")[0])
        line = CommandLine(["text" if each == "-" else each for each in words])
        line.arguments_for(line.command())


def test_the_manual_names_every_command():
    manual = (REPOSITORY / "docs/commands.md").read_text()
    missing = [each.name for each in catalog.everything() if not re.search(rf"`{each.name}[ `]", manual)]
    assert missing == []


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (["evl"], "Did you mean `eval`?"),
        (["restart"], "Did you mean `debug restart` or `image restart`?"),
        (["find", "clas", "Cart"], "Did you mean `find class`?"),
        (["--txt", "status"], "Did you mean `--text`?"),
        (["save", "--all", "--dryrun"], "There is no option --dryrun. Did you mean `--dry-run`?"),
        (["eval", "--json", "3"], "There is no option --json. See"),
        (["eval", "3", "+", "4"], "Put the text in quotes"),
        (["eval", "-3+4"], "Put `--` in front of it"),
        (["method", "compile", "Cart>>total", "^ 0"], "does not name a class"),
        (["class", "create", "My Cart", "--package", "P"], "cannot name a class"),
        (["class", "create", "Cart", "--package", ""], "--package is empty"),
        (["class", "create", "A", "--slots", "a", "--slots", "b"], "--slots is given twice"),
        (["debug"], "takes one of: list, inspect"),
        (["eval"], "required: SOURCE. See `stlive eval --help`"),
        (["obj", "items", "obj-1", "--limit", "-3"], "not a whole number"),
        (["method", "show", "Cart"], "Write 'Cart>>total'"),
        (["status", "--instance"], "--instance needs a value"),
        (["status", "--instance", "../up"], "cannot name an instance"),
        (["dap", "threads", "{oops"], "not a JSON object"),
    ],
)
def test_a_usage_error_says_what_to_do_and_starts_nothing(terminal, words, advice):
    assert advice in terminal.error(*words, exit=2)["message"]
    assert list(terminal.workspace.project.state.iterdir()) == []


@pytest.mark.parametrize("words", [["status"], ["debug", "list"], ["obj", "show", "obj-1-1"]])
def test_looking_does_not_start_an_image(terminal, words):
    assert "stlive start" in terminal.error(*words, exit=3)["message"]


@pytest.mark.skipif(sys.platform == "win32", reason="a working folder cannot be removed there")
def test_a_working_folder_that_is_gone_is_named(terminal, monkeypatch):
    (terminal.root / "gone").mkdir()
    monkeypatch.chdir(terminal.root / "gone")
    (terminal.root / "gone").rmdir()
    terminal.root = None
    assert "working folder has been removed" in terminal.error("eval", "3")["message"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("line", "code", "said"),
    [
        ("stop >&-", 0, ""),
        ("stop 2>&-", 0, ""),
        ("debug eval last - <&-", 3, ""),
        ("stop >/dev/full", 1, "stlive: the answer cannot be written: No space left on device.\n"),
    ],
)
def test_a_closed_or_full_stream_is_no_crash(terminal, line, code, said):
    command = f"{shlex.quote(executable('stlive'))} {line}"
    done = subprocess.run(command, shell=True, cwd=terminal.root, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (code, said)


def test_help_and_the_forms_of_an_answer(terminal):
    assert "rerun" in terminal.run("--help").stdout
    assert terminal.run("stop").stdout == '{"ok":true,"result":{"stopped":false,"snapshot_written":false}}\n'
    assert terminal.run("--pretty", "stop").stdout.startswith('{\n  "ok": true,')
    failed = terminal.run("ping", "--text")
    assert (failed.stdout, failed.stderr[:26]) == ("", "error: No image is running")


def test_the_log_has_one_line_for_each_call_and_no_whole_code(terminal):
    log = terminal.root / "calls.jsonl"
    terminal.run("debug", "eval", "dbg-1-1", "-", "--log", log, "--tag", "one", stdin="1 +\n" * 99 + "secret")
    terminal.run("stop", env={"STLIVE_LOG": str(log), "STLIVE_TAG": "two"})
    first, second = map(json.loads, log.read_text().splitlines())
    assert (first["command"], first["tag"], first["exit"], first["error"]) == (
        "debug eval",
        "one",
        3,
        "unreachable",
    )
    assert (len(first["summary"]), first["summary"][:15]) == (60, "dbg-1-1 1 + 1 +")
    assert (second["command"], second["tag"], second["ok"]) == ("stop", "two", True)
    assert "secret" not in log.read_text()
    assert "cannot be written" in terminal.run("stop", "--log", terminal.root / "no/such").stderr


def test_an_evaluation_in_a_running_image_imports_nothing_heavy(terminal):
    terminal.workspace.copy_example()
    terminal.result("start")
    program = "import sys; from st_cli.main import run; run(['eval', '3 + 4']); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", program], cwd=terminal.root, capture_output=True, text=True)
    answer, modules = done.stdout.splitlines()
    assert json.loads(answer)["ok"]
    heavy = {"psutil", "filelock", "subprocess", "mcp", "watchfiles", "st_source", "st_dap"}
    assert heavy & set(modules.split()) == set()
