"""The .vsix in real VS Code. Screenshots, of failures too, are left in .editors/screenshots."""

import contextlib
import os
import re
import sys

import pytest
from playwright.sync_api import expect

from tests.conftest import HAS_PHARO
from tests.editors import vscode
from tests.editors.support import add_kinds_of_test, stlive

BROKEN = "prices do: [ :each | sum := sum + (self priceOf: each) ]."
MENDED = BROKEN.replace("priceOf:", "netPriceOf:")
BROKEN_LINE = 58


@pytest.fixture
def open_window(windows, shop, tmp_path, request):
    def open_window(**options):
        window = stack.enter_context(windows(shop, tmp_path, **options))
        stack.callback(window.screenshot, f"end-{request.node.name}")
        return window

    with contextlib.ExitStack() as stack:
        yield open_window


def mend(shop):
    cart = shop.root / "src/Demo/Cart.class.st"
    cart.write_text(cart.read_text().replace(BROKEN, MENDED))


def test_from_a_breakpoint_to_a_green_test(open_window, shop):
    window = open_window()
    expect(window.status).to_contain_text("image off")

    window.open("CartTest.class.st")
    window.go_to(57, 25)
    expect(window.editor.get_by_text("Run test", exact=True).last).to_be_visible()
    window.command("Go to Definition")
    expect(window.tab).to_have_text("Cart.class.st")
    window.expect_cursor(BROKEN_LINE - 4)
    assert not os.path.exists(shop.instance.port_path), "reading code must start no image"

    window.command("View: Close Other Editors in Group")
    window.go_to(BROKEN_LINE - 1)
    window.keys.press("F9")
    expect(window.editor.locator(".codicon-debug-breakpoint")).to_be_visible()
    window.keys.press("F5")
    expect(window.input).to_have_value("Cart new total")
    window.answer("Debug a Smalltalk expression", "Cart new add: 10; add: 32; total")
    expect(window.row("Call Stack", "Cart>>#total")).to_contain_text(f"{BROKEN_LINE - 1}:")
    expect(window.row("Variables", "sum")).to_contain_text("nil")

    window.toolbar.get_by_role("button", name="Continue").click()
    expect(window.editor.locator(".exception-widget")).to_contain_text("Did you mean #netPriceOf:")
    expect(window.row("Variables", "each")).to_contain_text("10")
    expect(window.toolbar.get_by_role("button", name="Create the Missing Method")).to_be_visible()
    window.expand("Variables", "Receiver")
    expect(window.row("Variables", "prices")).to_contain_text("(10 32)")
    window.screenshot("crash")

    window.command("Remove All Breakpoints")
    window.command("Smalltalk: Rerun with a Record")
    expect(window.console).to_contain_text("Rerun, from the start")
    expect(window.editor.locator(".exception-widget")).to_contain_text("priceOf:")
    for _ in range(3):  # To the start of the failed statement, of the loop, and of the statement before.
        shown = window.page.locator('[id="status.editor.selection"]').inner_text()
        window.toolbar.get_by_role("button", name="Step Back").click()
        expect(window.page.locator('[id="status.editor.selection"]')).not_to_have_text(shown)
    window.expect_cursor(BROKEN_LINE - 1)
    expect(window.pane("Call Stack")).to_contain_text("Paused in the past")
    expect(window.row("Variables", "sum")).to_contain_text("nil")
    window.command("Smalltalk: Go to the Present")
    expect(window.editor.locator(".exception-widget")).to_contain_text("priceOf:")

    window.replace_line(BROKEN_LINE, MENDED)
    window.save()
    expect(window.console).to_contain_text("Compiled Cart>>#total")
    window.toolbar.get_by_role("button", name="Rerun from the Start").click()
    expect(window.console.get_by_text("42", exact=True)).to_be_visible()
    expect(window.toolbar).to_be_hidden()
    expect(window.tab).to_have_text("Cart.class.st")

    window.command("Testing: Focus on Test Explorer View")
    expect(window.page.locator(".test-explorer").get_by_text("Demo-Tests")).to_be_visible()
    window.command("Test: Run All Tests")
    total = stlive(shop, "test", "list")["result"]["total"]
    expect(window.page.locator(".result-summary")).to_contain_text(f"{total}/{total}")
    window.screenshot("green")

    window.command("Test: Clear All Results")
    window.open("CartTest.class.st")
    window.go_to(57)
    window.command("Test: Debug Test at Cursor")
    expect(window.page.locator(".result-summary")).to_contain_text("1/1")


def test_repairs_in_the_debugger_and_failing_tests(open_window, shop):
    window = open_window()
    window.open("CartTest.class.st")
    window.go_to(57)
    expect(window.editor.locator(".codicon-testing-run-icon").first).to_be_visible()
    window.command("Test: Run Test at Cursor")
    expect(window.editor.locator(".test-error-content-widget")).to_contain_text("priceOf:")
    expect(window.editor.locator(".codicon-testing-error-icon").first).to_be_visible()
    window.screenshot("red")

    window.go_to(57)
    window.keys.press("F5")
    expect(window.editor.locator(".exception-widget")).to_contain_text("priceOf:")
    expect(window.row("Variables", "each")).to_contain_text("10")
    window.toolbar.get_by_role("button", name="Create the Missing Method").click()
    expect(window.line("Cart >> priceOf: anInteger [")).to_be_visible()
    expect(window.page.locator('[id="status.editor.selection"]')).to_contain_text("selected")
    window.insert("^ anInteger + 1")
    window.save()
    expect(window.line("^ anInteger + 1")).to_be_visible()
    assert "shouldBeImplemented" not in (shop.root / "src/Demo/Cart.class.st").read_text()

    window.toolbar.get_by_role("button", name="Rerun from the Start").click()
    expect(window.editor.locator(".exception-widget")).to_contain_text("Got 44 instead of 42")
    window.toolbar.get_by_role("button", name="Stop").click()
    expect(window.toolbar).to_be_hidden()

    window.command("Smalltalk: Open Playground")
    expect(window.tab).to_contain_text("Untitled")
    window.insert("(Cart new add: -1) + '${file}' size")
    window.keys.press("Control+Alt+Shift+d")
    expect(window.row("Call Stack", "DoIt")).to_be_visible()
    window.toolbar.get_by_role("button", name="Continue").click()
    expect(window.editor.locator(".exception-widget")).to_contain_text("cannot be negative")
    window.toolbar.get_by_role("button", name="Return a Value").click()
    window.answer("Return from Cart>>#add:", "5 * 7")
    expect(window.pane("Call Stack")).not_to_contain_text("Cart>>#add:")
    expect(window.row("Call Stack", "DoIt")).to_be_visible()
    window.toolbar.get_by_role("button", name="Continue").click()
    expect(window.console.get_by_text("42", exact=True)).to_be_visible()


def test_image_changes_are_not_written_under_an_unsaved_buffer(open_window, shop):
    assert stlive(shop, "eval", "Coupon compile: 'extra ^ 3' classified: 'accessing'")["ok"]
    window = open_window()
    window.open("Coupon.class.st")
    expect(window.status).to_contain_text("1 drifted")
    window.keys.press("Control+End")
    window.keys.press("Enter")
    window.command("Smalltalk: Write Image Changes to Files")
    window.notification("unsaved edits of Demo/Coupon.class.st")
    window.open("Coupon.class.st")
    window.save()
    window.command("Smalltalk: Write Image Changes to Files")
    window.notification("Wrote 1 file.")
    expect(window.status).to_contain_text("in step")
    assert "Coupon >> extra [" in (shop.root / "src/Demo/Coupon.class.st").read_text()


def test_playground_views_and_changes_from_elsewhere(open_window, shop):
    mend(shop)
    shop.write("try.st", "cart := Cart new add: 10; add: 32; yourself.\ncart total\ncart\n")
    window = open_window()
    window.open("try.st")
    window.keys.press("Control+Alt+d")
    expect(window.status).to_contain_text("Embedded runtime" if shop.runtime == "embedded" else "Pharo 1")
    expect(window.editor.locator("[class*=TextEditorDecorationType]").first).to_be_attached()
    window.go_to(2)
    window.keys.press("Control+Alt+p")
    expect(window.line('cart total "42"')).to_be_visible()
    window.go_to(3)
    window.keys.press("Control+Alt+i")
    window.expand("Inspector", "prices")
    expect(window.pane("Inspector").get_by_text("= 32", exact=True)).to_be_visible()

    window.expand("Image", "Demo")
    window.expand("Image", "Coupon")
    window.row("Image", "applyTo:").click()
    expect(window.tab).to_contain_text("Coupon.class.st")

    assert stlive(shop, "eval", "Coupon compile: 'percent ^ percent ifNil: [ 0 ]' classified: 'accessing'")[
        "ok"
    ]
    expect(window.status).to_contain_text("1 drifted")
    expect(window.editor.locator(".squiggly-warning").first).to_be_visible()
    window.row("Drift", "Coupon>>#percent").click()
    expect(window.editor.locator(".editor.modified")).to_contain_text(vscode.spaced("percent ifNil: [ 0 ]"))
    window.screenshot("drift")
    window.page.locator(".editor-actions").get_by_role("button", name="Keep the Image's Version").click()
    expect(window.status).to_contain_text("in step")
    assert "percent ifNil: [ 0 ]" in (shop.root / "src/Demo/Coupon.class.st").read_text()

    assert stlive(shop, "eval", "Cart compile: 'size ^ -1' classified: 'accessing'")["ok"]
    window.row_action("Drift", "Cart>>#size", "Keep the File's Version")
    expect(window.pane("Drift")).to_contain_text("in step")
    assert stlive(shop, "eval", "Cart new size")["result"]["value"]["print"] == "0"

    assert not stlive(shop, "eval", "Error signal: '[Click](command:stlive.stop) $(bug)'")["ok"]
    assert window.notification("[Click]").locator(".notification-list-item-message a").count() == 0
    window.row_action("Suspended Runs", "[Click]", "End")
    expect(window.pane("Suspended Runs")).not_to_contain_text("[Click]")

    assert not stlive(shop, "eval", "Cart new add: -5")["ok"]
    window.notification("A price cannot be negative, in Cart>>#add:")
    window.screenshot("elsewhere")
    window.press("A price cannot be negative", "Debug")
    expect(window.row("Variables", "aPrice")).to_contain_text("-5")

    window.status.click()
    window.page.locator(".quick-input-list").get_by_text("Save and Stop Image").click()
    question = window.page.get_by_role("dialog").filter(has_text="would end 1 suspended run")
    question.get_by_role("button", name="Stop", exact=True).click()
    expect(window.status).to_contain_text("image off")


def test_the_testing_view_shows_the_servers_verdicts(open_window, shop):
    mend(shop)
    add_kinds_of_test(shop)
    window = open_window()
    window.open("PlainTest.class.st")
    window.command("Testing: Focus on Test Explorer View")
    expect(window.test("Kinds")).to_be_visible()

    window.go_to(8)
    window.command("Test: Debug Test at Cursor")
    expect(window.console).to_contain_text("0 ran, 0 passed, 1 skipped")
    expect(window.toolbar).to_be_hidden()
    window.command("Testing: Focus on Test Explorer View")
    window.unfold_test("Kinds")
    window.unfold_test("PlainTest")
    window.expect_test("testSkips", "skipped")
    window.go_to(4)
    window.keys.press("F5")
    expect(window.console).to_contain_text("1 ran, 1 passed")
    expect(window.toolbar).to_be_hidden()
    window.command("Testing: Focus on Test Explorer View")
    window.expect_test("testSize", "passed")

    window.run_test("Kinds")
    shell = stlive(shop, "test", "run", "Kinds", "--details", "--no-session")["result"]
    window.expect_test_output("5 ran, 3 passed, 2 failed, 1 skipped")
    window.unfold_test("OddTest")
    window.unfold_test("testOdd")
    cases = {each["case"]: each["outcome"] for each in shell["tests"] if each["class"] == "OddTest"}
    assert sorted(cases.values()) == ["failed", "failed", "passed", "passed"]
    for case, outcome in cases.items():
        window.expect_test(case, outcome)
    expect(window.test_count).to_contain_text("3/5")
    window.screenshot("cases")
    window.run_test(next(case for case, outcome in cases.items() if outcome == "passed"))
    window.expect_test_output("1 ran, 1 passed")

    cart = shop.root / "src/Demo/Cart.class.st"
    cart.write_text(cart.read_text().replace("^ prices size", "^ (prices size"))
    window.run_test("testSize")
    window.expect_test("testSize", "error")
    window.expect_test_output("but not on the files' code")
    window.press("The image does not hold the files' code: Cart>>#size", "Go to Problem")
    expect(window.tab).to_contain_text("Cart.class.st")
    expect(window.editor.locator(".test-error-content-widget")).to_contain_text("load_failed")
    window.screenshot("unreliable")


def test_a_test_run_accepts_problems_and_can_be_cancelled(open_window, shop):
    mend(shop)
    definition = "Class { #name : 'WaitTest', #superclass : 'TestCase', #package : 'Demo-Tests' }"
    methods = [
        "WaitTest >> testFirst [ self assert: true ]",
        "WaitTest >> testForever [ self timeLimit: 10 minutes. Semaphore new wait ]",
        "WaitTest >> broken [ ^ (1 ]",
    ]
    shop.write("src/Demo-Tests/WaitTest.class.st", "\n".join([definition, *methods]))
    window = open_window(accept=["WaitTest>>broken"])
    window.command("Testing: Focus on Test Explorer View")
    window.unfold_test("Demo-Tests")
    window.unfold_test("WaitTest")
    window.run_test("WaitTest")
    window.expect_test("testFirst", "passed")
    window.command("Test: Cancel Test Run")
    window.expect_test_output("(interrupted)")
    window.expect_test_output("WaitTest>>#broken (load_failed)")


def test_an_evaluation_shows_its_faults_and_live_data_goes_only_after_a_yes(open_window, shop):
    shop.write("try.st", "Warning signal: 'Mind the gap'. 7\n\"\n3 + nobody\n\"\n")
    window = open_window()
    window.open("try.st")
    window.keys.press("Control+Alt+d")
    window.notification("Mind the gap")
    window.go_to(3)
    window.keys.press("Control+Alt+d")
    expect(window.page.locator('[id="status.editor.selection"]')).to_contain_text("Ln 3, Col 5")
    expect(window.editor.locator(".squiggly-error")).to_be_visible()
    window.notification("Unknown variable nobody")
    window.screenshot("compile-error")

    assert stlive(shop, "eval", "kept := Coupon new")["ok"]
    (shop.root / "src/Demo/Coupon.class.st").unlink()
    window.command("Smalltalk: Focus on Drift View")
    dialog = window.page.get_by_role("dialog").filter(has_text="This drops live data")
    for answer, is_there in (("Cancel", "true"), ("Drop the Data", "false")):
        window.row_action("Drift", "Coupon", "Keep the File's Version")
        expect(dialog).to_contain_text("Coupon has")
        window.screenshot("confirm")
        dialog.get_by_role("button", name=answer).click()
        expect(dialog).to_be_hidden()
        expect(window.row("Drift", "Coupon")).to_have_count(int(is_there == "true"))
        assert (
            stlive(shop, "eval", "Smalltalk hasClassNamed: #Coupon")["result"]["value"]["print"] == is_there
        )


@pytest.mark.parametrize("runtime", ["embedded"])
def test_a_first_run_installs_the_servers_and_offers_pharo(open_window, mirror, monkeypatch):
    monkeypatch.delenv("STLIVE_VM", raising=False)
    monkeypatch.delenv("STLIVE_IMAGE", raising=False)
    window = open_window(has_stlive=False, runtime="auto", python=os.path.realpath(sys.executable))
    expect(window.status).to_contain_text("no server")
    window.screenshot("first-run")
    window.press("needs the stlive servers", "Install")
    expect(window.status).to_contain_text("image off")
    window.command("Smalltalk: Start Image")
    expect(window.status).to_contain_text("Embedded runtime: in step")
    mirror.asked.clear()
    window.press("not on Pharo", "Download Pharo")
    expect(window.notification("127.0.0.1")).to_contain_text("404")
    assert mirror.asked


@pytest.mark.skipif(not HAS_PHARO, reason="STLIVE_VM and STLIVE_IMAGE name no Pharo")
@pytest.mark.parametrize("runtime", ["embedded"])
def test_a_project_moves_to_a_local_pharo(open_window, monkeypatch, tmp_path):
    vm, image = os.environ["STLIVE_VM"], os.environ["STLIVE_IMAGE"]
    monkeypatch.delenv("STLIVE_VM")
    monkeypatch.delenv("STLIVE_IMAGE")
    monkeypatch.setenv("STLIVE_HOME", str(tmp_path / "stlive"))
    window = open_window(runtime="auto", autoStart=True)
    window.press("not on Pharo", "Use a Local Pharo")
    window.choose_file("Choose the Pharo VM", vm)
    window.choose_file("Choose the Pharo image", image)
    window.press("Pharo is set up", "Restart Image")
    expect(window.status).to_contain_text(re.compile(r"Pharo \d+: in step"))


@pytest.mark.parametrize("runtime", ["embedded"])
def test_a_wrong_path_gets_the_remedy(open_window, tmp_path):
    window = open_window(path=str(tmp_path / "nowhere"))
    expect(window.notification("which does not exist")).to_contain_text("Correct it, or clear it")
    expect(window.status).to_contain_text("no server")


@pytest.mark.parametrize("runtime", ["embedded"])
def test_a_project_runs_nothing_and_names_no_program(open_window, shop):
    ran = shop.root / "ran"
    for name in ("stlive", "st-lsp", "st-dap"):
        shop.write(f"bin/{name}", f"#!/bin/sh\ntouch '{ran}'\n").chmod(0o755)
    theirs = {"stlive.path": str(shop.root / "bin"), "stlive.autoStart": True}
    vscode.write_settings(shop.root / ".vscode/settings.json", theirs)
    window = open_window(asks_for_trust=True)
    window.open("Cart.class.st")
    expect(window.status).to_contain_text("restricted")
    window.command("Smalltalk: Start Image")
    window.press("until you trust this folder", "Manage Trust")
    window.page.get_by_role("button", name=re.compile("^Trust$")).click()
    expect(window.status).to_contain_text("image off")
    window.open("Cart.class.st")
    expect(window.editor.get_by_text(re.compile(r"\d+ senders?")).first).to_be_attached()
    assert not ran.exists()
    assert not os.path.exists(shop.instance.port_path)
