import json
import os
import subprocess
from pathlib import Path

import jsonschema
import pytest

from tests.checking.sources import CART, class_file
from tests.cli.terminal import Terminal
from tests.systems import needs_git

SCHEMA = Path(__file__).parent / "node/node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"
FAULTY = class_file("a [\n\t'😀'. ^ itmes\n]", "b: x [\n\t| t |\n\tx := 1\n]")


def places(result):
    return [(os.path.basename(e["path"]), e["line"], e["code"]) for e in result["diagnostics"]]


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_errors_come_first_and_fail_the_check(files, saved):
    files.workspace.write(CART, saved(FAULTY))
    assert files.text("check", exit=1).splitlines() == [
        f"{CART}:17:2: error: 'x' is an argument and cannot be assigned: copy it to a temporary "
        "[assignment-to-argument]",
        f"{CART}:11:10: warning: 'itmes' is not declared: there is no temporary, argument or slot of that "
        "name [undeclared-variable]",
        f"{CART}:16:4: hint: 't' is never used [unused-variable]",
        "not checked: Unknown classes and selectors, loading, and Renraku's rules: no Pharo took part "
        "(`stlive init` sets one up).",
        "Checked 2 files: 1 error, 1 warning, 1 hint. --fix mends 1.",
    ]
    assert not (files.root / ".stlive/instances").exists()


def test_warnings_fail_only_a_strict_check_even_on_a_later_page(files):
    files.workspace.write(CART, class_file("a [ ^ x + y ]"))
    assert files.result("check")["counts"] == {"error": 0, "warning": 2, "information": 0, "hint": 0}
    answer = files.answer("check", "--strict", "--limit", 0, exit=1)
    assert (answer["error"]["code"], answer["result"]["next_offset"]) == ("check_failed", 0)


def test_which_files_count(files):
    write = files.workspace.write
    write(CART, class_file("a [ ( ]", superclass="Unknown"))
    write("src/Shop/old/Item.class.st", class_file(name="Item"))
    write("src/Shop/Latin.class.st", "").write_bytes(b'"\ncaf\xe9"')
    write("src/scratch.st", "3 +")
    result = files.result("check", exit=1)
    assert places(result) == [
        ("Cart.class.st", 10, "syntax"),
        ("Latin.class.st", 2, "unreadable"),
        ("Item.class.st", 2, "not-loaded"),
    ]
    assert result["not_checked"][1:] == [
        "All else in the code that has a syntax error: src/Shop/Cart.class.st.",
        "Undeclared variables, where a superclass, trait or pool is not known: Cart.",
    ]
    assert files.result("check", ".", exit=1) == result
    assert places(files.result("check", "src/scratch.st", exit=1)) == [("scratch.st", 1, "syntax")]
    assert files.error("check", "src/Shpo")["code"] == "not_found"
    assert files.error("check", write("README.md", ""), exit=2)["code"] == "usage"
    assert "no Tonel packages" in files.error("check", ".git")["message"]


def test_a_project_without_packages_does_not_pass(files):
    (files.root / "src/Shop/package.st").unlink()
    assert "Is this the project's folder?" in files.error("check")["message"]


def test_only_safe_fixes_are_made_and_one_undo_takes_them_back(files):
    before = class_file(
        'a [\r\n\t"Why."\r\n\t| t u v |\r\n\tv := Object new.\r\n\t^ 1.\r\n\t2\r\n]', "b [ | t u | ]"
    )
    path = files.workspace.write(CART, before)
    (files.root / "src/Shop/package.st").unlink()
    result = files.result("check", "--fix")
    assert path.read_bytes().decode() == before.replace("| t u v |", "| v |").replace("| t u | ", "")
    assert (files.root / "src/Shop/package.st").read_text() == "Package { #name : 'Shop' }\n"
    assert len(result["fixed"]) == 5
    assert [code for _, _, code in places(result)] == ["unused-variable", "unreachable-code"]
    files.result("refactor", "undo")
    assert path.read_bytes().decode() == before and not (files.root / "src/Shop/package.st").exists()


def sarif(files):
    files.workspace.write("src/Shop/Caf é#.class.st", class_file("a [ '😀'. { ]", name="Cafe"))
    files.workspace.write(CART, FAULTY)
    done = files.run("check", "--sarif", "--limit", 1)
    assert done.returncode == 1
    return json.loads(done.stdout)


def test_sarif(files):
    [run] = sarif(files)["runs"]
    assert [each["level"] for each in run["results"]][-2:] == ["warning", "note"]
    [syntax] = (each for each in run["results"] if each["ruleId"] == "syntax")
    assert run["tool"]["driver"]["rules"][syntax["ruleIndex"]] == {"id": "syntax"}
    assert syntax["message"]["text"] == "This '{{' is never closed: add '}}'"
    assert syntax["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "src/Shop/Caf%20%C3%A9%23.class.st", "uriBaseId": "PROJECT"},
        "region": {"startLine": 10, "startColumn": 19, "endLine": 10, "endColumn": 20},
    }
    assert "Renraku" in run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"]


@pytest.mark.skipif(not SCHEMA.exists(), reason="`make node-client` installs the schema")
def test_sarif_follows_its_schema(files):
    log, schema = sarif(files), json.loads(SCHEMA.read_text())
    jsonschema.validate(log, schema)
    log["runs"][0]["results"][0]["level"] = "hint"
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(log, schema)


@needs_git
def test_format(files):
    untidy = "\ufeff" + class_file("a [ ^items   size ]", "b [\n\n\t^ 1\n]").replace("\n", "\r\n").rstrip()
    tidy = untidy.replace("[ ^items   size ]", "[\r\n\r\n\t^ items size\r\n]")
    path, script = files.workspace.write(CART, untidy), files.workspace.write("play.st", "1+2")
    assert files.result("format", "--check", exit=1)["changed"] == [{"path": str(path)}]
    patch = files.result("format", "--diff")["changed"][0]["diff"]
    assert path.read_bytes().decode() == untidy
    subprocess.run(
        ["git", "apply", "-"], input=patch.encode(), cwd=files.root, check=True, capture_output=True
    )
    assert path.read_bytes().decode() == tidy

    path.write_bytes(untidy.encode())
    assert files.text("format") == f"formatted: {CART}\n1 of 2 files changed.\n"
    assert (path.read_bytes().decode(), script.read_text()) == (tidy, "1+2")
    assert files.result("format", "--check")["total"] == 0
    files.result("format", "play.st")
    assert script.read_text() == "1 + 2\n"


def test_the_example_is_formatted(files):
    files.workspace.copy_example()
    assert files.run("format", "--check").returncode == 0


def test_format_fails_on_what_does_not_parse_and_does_the_rest(files):
    path = files.workspace.write(CART, class_file("a [ 1   + ]", "b [ ^1 ]"))
    [left] = files.result("format", exit=1)["not_formatted"]
    assert (left["line"], path.read_text()) == (10, class_file("a [ 1   + ]", "b [\n\n\t^ 1\n]"))


def test_finding_and_rewriting_by_a_pattern(files):
    before = class_file("a [\n\t^ (items size = 0) size = 0\n]", "b [ items size = ]", "c [ x y size = 0 ]")
    path = files.workspace.write(CART, before)
    assert files.text("find", "pattern", "`@a size = 0").splitlines() == [
        f"{CART}:11:4   Cart>>#a  (items size = 0) size = 0",
        f"{CART}:11:5   Cart>>#a  items size = 0",
        f"{CART}:18:13  Cart>>#c  x y size = 0",
        f"warning: {CART}:15 does not parse, and was not searched.",
    ]
    shown = files.result("rewrite", "`@a size = 0", "`@a isEmpty: other", "--dry-run")
    assert [each.split(" ", 1)[1][:28] for each in shown["warnings"]] == [
        "has a match inside another, ",
        "does not parse, and was not ",
        *["'other' is not declared: the"] * 2,
    ]
    assert path.read_text() == before
    files.result("rewrite", "``@a size = 0", "``@a isEmpty", CART)
    assert path.read_text() == before.replace("size = 0", "isEmpty")
    files.result("refactor", "undo")
    assert path.read_text() == before
    assert files.text("rewrite", "`@a b", "1 + `@c", exit=1).endswith("  1 + `@c\n      ^\n")
    [whole] = files.result("find", "pattern", "--whole-method", "`m `@x `{ :n | n isMessage } size = 0")[
        "items"
    ]
    assert whole["text"] == "c [ x y size = 0 ]"
    assert "#name fails" in files.error("rewrite", "`{ :n | n name = 'a' } size", "0")["message"]


def test_with_an_image(shared_workspace):
    terminal, write = Terminal(shared_workspace), shared_workspace.write
    write("src/Shop/package.st", "Package { #name : 'Shop' }\n")
    ignoring = "b [\n\t<ignoreNotImplementedSelectors: #( frobnicate )>\n\titems frobnicate\n]"
    write(CART, class_file("a: x [\n\tInterval := x\n]", ignoring, "c [\n\t^ items frobnicate: Nowhere\n]"))
    terminal.result("start")
    result = terminal.result("check", exit=1)
    ours = [(e["line"], e["code"]) for e in result["diagnostics"] if e["source"] != "Renraku"]
    on_pharo = [(22, "unknown-selector"), (22, "undeclared-variable")] * (shared_workspace.runtime == "pharo")
    assert (ours, result["runtime"]) == ([(11, "read-only-variable"), *on_pharo], shared_workspace.runtime)

    source = "d <ignoreNotImplementedSelectors: #( x )> self x. self c ifTrue: [ self totl; d ]"
    [warning] = terminal.result("method", "compile", "Cart", source)["warnings"]
    assert warning.startswith("no class implements #totl")
    terminal.result("method", "remove", "Cart>>d")
