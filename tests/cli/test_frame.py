"""What all commands share. None of this needs an image."""

import json
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from st_cli.answers.envelope import Exit
from st_cli.line import catalog
from st_cli.line.common_options import CommonOptions
from st_cli.line.help import example_line
from st_cli.line.parsing import parse
from tests.cli.terminal import Terminal
from tests.support import REPOSITORY, Workspace, executable


@pytest.fixture
def terminal(tmp_path):
    with Workspace(tmp_path, "embedded") as workspace:
        yield Terminal(workspace)


@pytest.mark.parametrize("command", catalog.everything(), ids=lambda each: each.name)
def test_every_command_has_help_with_examples_that_parse(command, capsys):
    assert command.summary.endswith(".")
    with pytest.raises(Exit):
        parse([*command.name.split(), "--help"])
    assert f"stlive {command.name}" in capsys.readouterr().out.partition("Examples:")[2]
    for example in command.examples:
        words = shlex.split(example_line(example).partition("stlive ")[2].partition(" < ")[0])
        found, arguments = parse(CommonOptions(["text" if each == "-" else each for each in words]).words)
        assert arguments.keys() == {each.name for each in found.parameters()}


@pytest.mark.parametrize("source", ["-3+4", "-3 + hello", "-x abs", "--a b", "-3=4"])
def test_code_that_begins_like_an_option_is_code(source):
    assert parse(["eval", source, "--full"])[1]["source"] == source


@pytest.mark.parametrize("words", [["help", "eval"], ["eval", "-h"], ["-h", "eval"], ["eval", "3", "--help"]])
def test_every_way_to_ask_for_help(terminal, words):
    done = terminal.run(*words)
    assert (done.returncode, done.stdout.partition("\n")[0]) == (0, "Usage: stlive eval [OPTIONS] SOURCE")


@pytest.mark.skipif(shutil.which("bash") is None or sys.platform == "win32", reason="needs bash")
@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("stlive dr", "drift"),
        ("stlive debug re", "receiver resume restart return rerun"),
        ("stlive test run --a", "--affected --accept"),
        ("stlive --text eval --no-", "--no-session --no-sync"),
        ("stlive drift --keep i", "image"),
    ],
)
def test_bash_completes_commands_options_and_choices(terminal, line, expected):
    words = [executable("stlive"), *line.split()[1:]]
    script = f"""
        eval "$({shlex.quote(words[0])} completion bash)"
        COMP_WORDS=({shlex.join(words)}); COMP_CWORD={len(words) - 1}
        _stlive_completion {shlex.quote(words[0])}; echo "${{COMPREPLY[@]}}"
    """
    done = subprocess.run(["bash", "-c", script], cwd=terminal.root, capture_output=True, text=True)
    assert done.stdout.strip() == expected, done.stderr


def test_the_manual_names_every_command():
    reference = REPOSITORY / "docs/reference"
    manual = "".join((reference / each).read_text() for each in ("commands.md", "refactoring.md"))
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
        (["class", "create", "A", "--slots", "--package", "P"], "--slots needs a value"),
        (["method", "compile", "Cart>>total", "^ 0"], "does not name a class"),
        (["class", "create", "My Cart", "--package", "P"], "cannot name a class"),
        (["class", "create", "Cart", "--package", ""], "--package is empty"),
        (["class", "create", "A", "--slots", "a", "--slots", "b"], "--slots is given twice"),
        (["debug"], "takes one of: list, inspect"),
        (["eval"], "Missing argument 'SOURCE'. See `stlive eval --help`"),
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


def test_a_file_in_another_encoding_is_refused_with_the_place(terminal):
    (terminal.root / "latin.st").write_bytes("name\n\t^ 'é'".encode("latin-1"))
    error = terminal.error("method", "compile", "Cart", "--file", "latin.st", exit=2)
    assert "latin.st is not UTF-8 (line 2, column 5)" in error["message"]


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
    program = "import sys; from st_cli.call import run; run(['eval', '3 + 4']); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", program], cwd=terminal.root, capture_output=True, text=True)
    answer, modules = done.stdout.splitlines()
    assert json.loads(answer)["ok"]
    heavy = {
        "psutil",
        "filelock",
        "subprocess",
        "ssl",
        "mcp",
        "watchfiles",
        "st_source.syntax",
        "st_source.tonel",
        "st_dap",
    }
    # Only psutil can tell on Windows that the image's process is still there.
    assert heavy & set(modules.split()) == ({"psutil", "subprocess"} if sys.platform == "win32" else set())
