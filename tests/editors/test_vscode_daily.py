"""Everyday work in one VS Code window, whose stlive is named by `stlive.path` and is not on PATH."""

import re

import pytest
from playwright.sync_api import expect

from tests.editors import vscode
from tests.editors.support import add_daily_work, add_kinds_of_test, add_namesakes, stlive
from tests.support import executable

SCALE = """Class { #name : 'Scale', #superclass : 'Object', #package : 'Daily' }
Scale >> tare [ ^ 1 ]
Scale >> sure [ ^ self tare ]
Scale >> keyIn: aTable [ ^ aTable at: #tare ]
Scale >> selector [ ^ #tare ]
"""


@pytest.fixture(scope="module")
def project(shared_workspace):
    shared_workspace.copy_example()
    add_kinds_of_test(shared_workspace)
    add_daily_work(shared_workspace)
    add_namesakes(shared_workspace)
    shared_workspace.write("src/Daily/Scale.class.st", SCALE)
    return shared_workspace


@pytest.fixture(scope="module")
def shared_window(windows, project, tmp_path_factory):
    folder = tmp_path_factory.mktemp("user")
    with windows(project, folder, has_stlive=False, path=executable("stlive"), notifyOnCrash=False) as window:
        window.command("Smalltalk: Start Image")
        expect(window.status).to_contain_text("in step")
        yield window


@pytest.fixture
def window(shared_window, request):
    shared_window.show_debug_view()
    yield shared_window
    shared_window.screenshot(f"end-{request.node.name}")
    shared_window.tidy_up()


def stop_in_sum(window):
    window.open("TillTest.class.st")
    window.go_to(4)
    window.keys.press("F5")
    expect(window.tab).to_contain_text("Till.class.st")
    expect(window.row("Variables", "sum")).to_contain_text("42")


def test_a_selection_is_evaluated_in_the_selected_frame(window, project):
    assert stlive(project, "eval", "sum := 999")["ok"]
    stop_in_sum(window)
    window.open("frame.st")
    window.go_to(1)
    window.keys.press("Control+Alt+d")
    window.expect_beside("42 (in the selected frame)")
    window.screenshot("do-it-in-frame")
    window.go_to(2)
    window.keys.press("Control+Alt+d")
    expect(window.row("Variables", "sum")).to_contain_text("43")

    window.row("Call Stack", "TillTest>>#testSum").click()
    expect(window.tab).to_contain_text("TillTest.class.st")
    window.open("frame.st")
    window.go_to(3)
    window.keys.press("Control+Alt+p")
    expect(window.line('self class "TillTest"')).to_be_visible()
    window.keys.press("Control+z")
    window.go_to(3)
    window.keys.press("Control+Alt+i")
    expect(window.row("Inspector", "self class")).to_contain_text("= TillTest")

    window.stop_debugging()
    window.open("frame.st")
    window.go_to(1)
    window.keys.press("Control+Alt+d")
    window.expect_beside("999")


def test_debug_it_has_the_self_of_do_it(window):
    window.open("Till.class.st")
    window.go_to(2)
    window.keys.press("Control+Alt+d")
    window.expect_beside("#Till")
    window.keys.press("Control+Alt+Shift+d")
    expect(window.row("Call Stack", "DoIt")).to_be_visible()
    window.expand("Variables", "Receiver")
    expect(window.row("Variables", "self")).to_contain_text("Till")
    window.screenshot("debug-it-self")
    window.toolbar.get_by_role("button", name="Continue").click()
    expect(window.console.get_by_text("#Till", exact=True)).to_be_visible()
    expect(window.toolbar).to_be_hidden()


def test_a_test_debugged_from_the_view_restarts_stops_and_is_cancelled(window, project):
    def debug(expected_runs):
        window.open("TillTest.class.st")
        window.go_to(4)
        window.command("Test: Debug Test at Cursor")
        expect(window.row("Variables", "runs")).to_contain_text(expected_runs)

    assert stlive(project, "eval", "Till forget")["ok"]
    debug("1")
    window.toolbar.get_by_role("button", name=re.compile(r"^Restart \(")).click()
    expect(window.row("Variables", "runs")).to_contain_text("2")
    window.screenshot("test-restarted")
    window.toolbar.get_by_role("button", name="Stop").click()
    expect(window.toolbar).to_be_hidden()

    debug("3")
    window.command("Test: Cancel Test Run")
    expect(window.toolbar).to_be_hidden()
    window.expect_test_output("(interrupted)")
    assert stlive(project, "debug", "list")["result"]["sessions"] == []


def test_a_failure_under_f5_marks_the_test_and_shows_a_diff(window):
    window.open("TillTest.class.st")
    window.go_to(8)
    window.keys.press("F5")
    expect(window.editor.locator(".exception-widget")).to_contain_text("at 2: expected 5, got 2")
    window.screenshot("assert-equals-stopped")
    window.stop_debugging()
    window.command("Testing: Focus on Test Explorer View")
    window.unfold_test("Daily-Tests")
    window.unfold_test("TillTest")
    window.expect_test("testUnequal", "failed")
    window.open("TillTest.class.st")
    window.go_to(8)
    window.command("Test: Peek Output")
    peek = window.editor.locator(".test-output-peek")
    expect(peek.locator(".editor.original .view-lines")).to_contain_text(vscode.spaced("5"))
    expect(peek.locator(".editor.modified .view-lines")).to_contain_text(vscode.spaced("2"))
    window.screenshot("f5-marks-test-with-diff")


def test_parameter_cases_are_listed_before_they_run(window):
    window.command("Testing: Focus on Test Explorer View")
    for label in ("Kinds", "OddTest", "testOdd"):
        window.unfold_test(label)
    for n in (1, 2, 3, 4):
        window.expect_test(f"n={n}", "unset")
    window.screenshot("cases-before-run")
    window.run_test("n=3")
    window.expect_test("n=3", "passed")


def test_a_save_makes_old_frames_stale_and_stays_in_the_file(window, project):
    stop_in_sum(window)
    window.replace_line(15, "^ sum + 0")
    window.save()
    expect(window.row("Call Stack", "Till>>#sum")).to_contain_text("(stale)")
    expect(window.row("Call Stack", "TillTest>>#testSum")).not_to_contain_text("(stale)")
    window.screenshot("stale-frames")
    expect(window.tab).to_have_text("Till.class.st")
    window.row_action("Call Stack", "Till>>#sum", "Restart Frame")
    expect(window.row("Variables", "sum")).to_contain_text("nil")
    expect(window.pane("Call Stack")).not_to_contain_text("(stale)")


def test_a_saved_script_is_stale_too(window):
    window.open("halts.st")
    window.keys.press("F5")
    expect(window.editor.locator(".exception-widget")).to_be_visible()
    window.replace_line(2, "5 + 6")
    window.save()
    expect(window.row("Call Stack", "DoIt")).to_contain_text("(stale)")


def test_completing_an_override_adds_its_protocol(window):
    window.open("Drawer.class.st")
    window.keys.press("Control+End")
    window.keys.type("\nDrawer >> printO")
    window.keys.press("Control+Space")
    window.page.locator(".suggest-widget .monaco-list-row", has_text="printOn:").first.click()
    expect(window.line("{ #category : 'printing' }")).to_be_visible()
    expect(window.line("Drawer >> printOn:")).to_be_visible()
    window.screenshot("override-protocol")
    window.command("File: Revert File")
    expect(window.line("printOn:")).to_have_count(0)


def test_drift_is_added_changed_or_removed(window, project):
    edits = "Coupon compile: 'extra ^ 1'; compile: 'percent ^ 0'; removeSelector: #applyTo:"
    assert stlive(project, "eval", edits)["ok"]
    window.command("Smalltalk: Focus on Drift View")
    rows = {
        "extra": ("added to the image", "added"),
        "percent": ("changed in the image", "modified"),
        "applyTo:": ("removed from the image", "removed"),
    }
    for selector, (words, icon) in rows.items():
        row = window.row("Drift", f"Coupon>>#{selector}")
        expect(row).to_contain_text(words)
        expect(row.locator(f".codicon-diff-{icon}")).to_be_visible()
    window.command("View: Focus Problems")
    expect(window.page.locator(".markers-panel")).to_contain_text('"Save Coupon>>#extra to its file"')
    window.screenshot("drift-kinds")
    assert stlive(project, "drift", "Coupon", "--keep", "file")["ok"]


def test_the_drift_view_keeps_the_values_of_a_renamed_slot(window, project):
    assert stlive(project, "eval", "drawer := Drawer new instVarNamed: #coins put: 7; yourself")["ok"]
    path = project.root / "src/Daily/Drawer.class.st"
    path.write_text(path.read_text().replace("coins", "cash"))
    window.command("Smalltalk: Focus on Drift View")
    window.row_action("Drift", "needs confirming", "Keep the Values")
    window.page.locator(".quick-input-list").get_by_text("Keep the values of coins in cash").click()
    expect(window.pane("Drift")).to_contain_text("in step")
    assert stlive(project, "eval", "drawer instVarNamed: #cash")["result"]["value"]["print"] == "7"


def test_a_terminal_has_stlive(window):
    window.command("Terminal: Create New Terminal")
    rows = window.page.locator(".terminal-wrapper.active .xterm-rows")
    expect(rows).to_contain_text(re.compile(r"[#$]"))
    window.keys.type("stlive eval '6 * 7 * 1001' --text\n")
    expect(rows).to_contain_text("42042")
    window.screenshot("terminal")
    window.keys.type("exit\n")


def test_a_class_goes_to_the_package_under_test_and_a_stub_to_its_protocol(window, project):
    window.open("TillTest.class.st")
    window.go_to(12, 4)
    window.keys.press("Control+.")
    offers = window.page.locator(".action-widget .monaco-list-row", has_text="Create class")
    expect(offers).to_have_text([re.compile(r"Receipt in Daily(?!-)"), re.compile("Receipt in Daily-Tests")])
    window.screenshot("create-class")
    window.keys.press("Escape")

    window.go_to(16)
    window.keys.press("F5")
    window.toolbar.get_by_role("button", name="Create the Missing Method").click()
    expect(window.line("Drawer >> capacityIn: aUnit [")).to_be_visible()
    expect(window.line("{ #category : 'measuring' }")).to_be_visible()
    window.screenshot("stub-protocol")


def test_sticky_scroll_pins_the_class_and_the_method(window):
    window.open("Ledger.class.st")
    window.command("View: Toggle Editor Sticky Scroll")
    window.go_to(90)
    pinned = window.editor.locator(".sticky-line-content")
    expect(pinned).to_have_text([re.compile("Ledger"), vscode.spaced("Ledger >> long [")])
    window.screenshot("sticky-scroll")
    window.command("View: Toggle Editor Sticky Scroll")


def test_the_classes_that_tests_have_seen_give_hints_and_narrow_senders(window, project):
    window.open("Sack.class.st")
    lenses = window.editor.locator(".codelens-decoration a")
    expect(lenses).to_have_text([vscode.spaced("2 senders"), vscode.spaced("2 may reach this")])
    assert stlive(project, "test", "run", "SackTest")["ok"]
    expect(window.line("weigh: count: SmallInteger")).to_contain_text(vscode.spaced("→ SmallFloat64"))
    lenses.filter(has_text=vscode.spaced("1 may reach this")).click()
    listed = window.editor.locator(".peekview-widget .ref-tree .monaco-list-row")
    expect(listed).to_have_text([re.compile("load weigh: 2")])
    window.screenshot("hints-and-narrowed-senders")


def test_a_method_is_extracted_and_named(window, project):
    window.open("Cart.class.st")
    window.go_to(18)
    for key in ["End", "Home", *["Shift+ArrowRight"] * len("aPrice < 0")]:
        window.keys.press(key)
    window.command("Refactor...")
    expect(window.page.locator(".action-widget").get_by_text("Extract method", exact=True)).to_be_visible()
    window.screenshot("refactor")
    window.keys.press("Enter")
    name = window.page.locator(".rename-box input.rename-input")
    expect(name).to_have_value("conditionFor:")
    name.fill("isNegative:")
    name.press("Enter")
    expect(window.line("(self isNegative: aPrice) ifTrue:")).to_be_visible()
    window.save()
    assert stlive(project, "eval", "Cart new isNegative: -1")["result"]["value"]["print"] == "true"


def test_a_rename_shows_its_doubtful_edits_and_makes_those_that_are_ticked(window, project):
    window.open("Scale.class.st")
    window.go_to(2, 11)
    window.keys.press("F2")
    name = window.page.locator(".rename-box input.rename-input")
    expect(name).to_have_value("tare")
    name.fill("offset")
    name.press("Enter")
    preview = window.page.locator(".bulk-edit-panel")
    window.page.get_by_role("button", name="Group Changes By Type").click()
    expect(preview).to_contain_text("This symbol may be a mere key or name.")
    window.screenshot("doubtful-edits")
    key, selector = (
        preview.locator(".monaco-list-row", has_text=each).locator("input") for each in ("at: #", "^ #")
    )
    expect(key).not_to_be_checked()
    selector.check()
    preview.get_by_role("button", name="Apply").click()
    expect(preview).to_be_hidden()
    window.open("Scale.class.st")
    expect(window.line("Scale >> offset")).to_be_visible()
    window.save()
    assert (project.root / "src/Daily/Scale.class.st").read_text().splitlines()[2:] == [
        "Scale >> sure [ ^ self offset ]",
        "Scale >> keyIn: aTable [ ^ aTable at: #tare ]",
        "Scale >> selector [ ^ #offset ]",
    ]
