"""Each action that a message, a lens or a menu names exists."""

import ast
import json
import re
import shlex

import pytest

from pharo_server.errors import StliveError
from st_cli.answers.envelope import Exit
from st_cli.line import catalog
from st_cli.line.common_options import CommonOptions
from st_cli.line.parsing import find_command, parse
from st_dap.dispatcher import ROUTES
from st_lsp.assembly import make_server
from st_lsp.registry import COMMANDS
from tests.support import REPOSITORY

make_server("0")  # It imports the features, which register their commands.
MANIFEST = json.loads((REPOSITORY / "vscode-extension/package.json").read_text())["contributes"]


def sources(*patterns):
    return "\n".join(path.read_text() for each in patterns for path in sorted(REPOSITORY.glob(each)))


TYPESCRIPT, LUA = sources("vscode-extension/src/*.ts"), sources("nvim/**/*.lua")


def python_strings(path):
    """With `X` for what is filled in. Docstrings are left out: they speak of commands, and advise none."""
    tree = ast.parse(path.read_text())
    skipped = {each.value for each in ast.walk(tree) if isinstance(each, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):
            skipped.update(node.values)
            parts = (each for each in node.values if not ast.unparse(each).endswith("option}"))
            yield "".join(each.value if isinstance(each, ast.Constant) else "X" for each in parts)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in skipped:
            yield node.value


def advised_shell_commands():
    paths = [*REPOSITORY.glob("st_*/**/*.py"), *REPOSITORY.glob("pharo_server/**/*.py")]
    smalltalk = re.sub(r'(?m)^\t?"[^"]*"', "", sources("pharo_server/src/*/*.st"))
    texts = [text for path in paths for text in python_strings(path)]
    texts += [re.sub(r"' , [^'\n]+ , '", "X", smalltalk), LUA, TYPESCRIPT]
    found = {each for text in texts for each in re.findall(r"`stlive ([a-z][^`\n$]*)`", text)}
    return sorted(each for each in found if "X" not in each.split()[:1])


class Reached(Exception):
    pass


class Untouched:
    """A shell that ends the command once that has accepted its arguments, and wants the project."""

    def __getattr__(self, name):
        raise Reached


def fault_of(line):
    """A command that is named without its arguments is fine if its usage line says that it takes some."""
    words = CommonOptions(shlex.split(line)).words
    command = find_command(words)
    if command is None:
        return None if len(words) == 1 and catalog.area(words[0]) else "no such command"
    is_bare = words == command.name.split()
    if is_bare and any(each.default is catalog.REQUIRED for each in command.parameters()):
        return None
    try:
        arguments = parse(words)[1]
        if words[0] not in ("init", "mcp", "completion"):  # These do their work without a project.
            command.function(Untouched(), **arguments)
    except (Reached, Exit):
        pass
    except StliveError as error:
        return error.message
    return None


def test_each_shell_command_in_a_message_is_accepted():
    lines = advised_shell_commands()
    assert {"drift X --keep file", "test list", "start"} <= set(lines)
    assert {each: fault for each in lines if (fault := fault_of(each))} == {}


@pytest.mark.parametrize("line", ["save", "drift --keep file", "stop --hard", "image revive", "synk"])
def test_a_command_that_would_be_refused_is_noticed(line):
    assert fault_of(line)


def test_the_language_server_names_only_its_own_commands_and_those_that_both_editors_have():
    named = set(re.findall(r'"(stlive\.\w+)"', sources("st_lsp/**/*.py"))) - COMMANDS.keys()
    assert named == {"stlive.showSenders", "stlive.debugTest", "stlive.startRename"}
    for name in named:
        assert f'command("{name.removeprefix("stlive.")}"' in TYPESCRIPT
        assert f'["{name}"] = function' in LUA


def test_the_editors_ask_only_for_what_the_servers_have():
    asked = re.findall(r'(?:ask|ask_to_run|wait_for|evaluate)\(\s*"(\w+)"', TYPESCRIPT + LUA)
    assert len(asked) > 20
    assert {f"stlive.{each}" for each in asked} <= COMMANDS.keys()
    requests = re.findall(r'customRequest\(\s*"([\w/]+)"', TYPESCRIPT)
    requests += [f"pharo/{each}" for each in re.findall(r' request\("(\w+)"', LUA)]
    assert "pharo/rerun" in requests
    assert set(requests) <= ROUTES.keys()


def test_vs_code_has_each_command_and_setting_that_it_names():
    registered = {f"stlive.{each}" for each in re.findall(r'\bcommand\(\s*"([\w.]+)"', TYPESCRIPT)}
    in_manifest = set(re.findall(r'(?:"command": "|command:)(stlive\.[\w.]+)', json.dumps(MANIFEST)))
    assert "stlive.doIt" in in_manifest
    assert in_manifest <= registered
    ids = [each["id"] for container in MANIFEST["views"].values() for each in container]
    views = {each + ending for each in ids for ending in ("", ".focus")}
    known = registered | views | COMMANDS.keys() | MANIFEST["configuration"]["properties"].keys()
    assert set(re.findall(r"\bstlive\.[a-z][\w.]*\w", TYPESCRIPT)) <= known


def test_neovim_has_each_word_that_it_names():
    table = sources("nvim/lua/stlive/commands.lua").partition("local actions = {")[2].partition("\n}")[0]
    words = set(re.findall(r'(?m)^  (?:\[")?(\w+)', table))
    named = set(re.findall(r":Stlive ([a-z]+)", LUA + sources("docs/**/*.md")))
    assert "attach" in named
    assert named <= words
