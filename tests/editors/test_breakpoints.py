"""Breakpoints in unsaved text and in playgrounds, in the real editors."""

import subprocess

import pytest
from playwright.sync_api import expect

from tests.editors.support import EDITORS, PATIENCE, environment
from tests.editors.test_neovim import NVIM_DAP, STORIES, needs_nvim_dap, play

STEPS = """Class { #name : 'Steps', #superclass : 'Object', #package : 'Demo' }

Steps >> go [
	self halt.
	^ self work
]

Steps >> work [
	| a |
	a := 1.
	a := 2.
	a := 3.
	a := 4.
	^ a
]
"""


@pytest.fixture
def steps(shop):
    shop.write("src/Demo/Steps.class.st", STEPS)
    return shop


@needs_nvim_dap
def test_in_neovim(steps, tmp_path):
    play("breakpoints", steps, tmp_path, plugins=[NVIM_DAP])


@needs_nvim_dap
def test_in_neovim_with_nvim_dap_alone(steps, tmp_path):
    variables = environment(steps, tmp_path / "home")
    variables |= {"STORY": str(STORIES / "breakpoints.lua"), "PATIENCE": str(PATIENCE), "NVIM_DAP_ALONE": "1"}
    options = ["--headless", "-n", "-u", "NONE", "-i", "NONE", "--cmd", f"set runtimepath+={NVIM_DAP}"]
    done = subprocess.run(
        [EDITORS / "bin/nvim", *options, "-S", STORIES / "play.lua"],
        cwd=steps.root,
        env=variables,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert "The story has ended." in done.stdout, done.stdout + done.stderr


def break_at(window, line, count):
    window.go_to(line)
    window.keys.press("F9")
    expect(window.editor.locator(".glyph-margin-widgets [class*=codicon-debug-breakpoint]")).to_have_count(
        count
    )


def go_on_to(window, line):
    window.toolbar.get_by_role("button", name="Continue").click()
    window.expect_cursor(line)
    expect(window.editor.locator(".debug-top-stack-frame-line")).to_be_visible()


def test_in_vs_code(windows, steps, tmp_path):
    with windows(steps, tmp_path) as window:
        try:
            between_typing_and_saving(window)
            in_a_playground(window)
        finally:
            window.screenshot(f"end-breakpoints-{steps.runtime}")


def between_typing_and_saving(window):
    window.open("Steps.class.st")
    window.go_to(4)
    window.keys.press("F5")
    window.answer("Debug a Smalltalk expression", "Steps new go")
    expect(window.editor.locator(".exception-widget")).to_be_visible()
    window.go_to(10)
    window.keys.press("End")
    for number in (11, 12, 13):
        window.keys.press("Enter")
        window.insert(f"a := {number}.")
    for count, line in enumerate((12, 14, 17), 1):
        break_at(window, line, count)
    window.screenshot("breakpoints-unsaved")
    window.save()
    expect(window.editor.locator(".codicon-debug-breakpoint-unverified")).to_have_count(0)
    for line, value in (12, "11"), (14, "13"), (17, "4"):
        go_on_to(window, line)
        expect(window.row("Variables", "a =")).to_have_attribute("aria-label", f"a, value {value}")
    window.toolbar.get_by_role("button", name="Continue").click()
    expect(window.toolbar).to_be_hidden()


def in_a_playground(window):
    window.command("Smalltalk: Open Playground")
    expect(window.tab).to_contain_text("Untitled")
    for line in ("this is no code", "six := 6.", "answer := six * 7."):
        window.insert(line)
        window.keys.press("Enter")
    break_at(window, 3, 1)
    window.go_to(2)
    for key in ("Shift+ArrowDown", "Shift+End"):
        window.keys.press(key)
    window.command("Smalltalk: Debug It")
    expect(window.row("Call Stack", "DoIt")).to_contain_text("Untitled-1")
    window.expect_cursor(2)
    go_on_to(window, 3)
    expect(window.pane("Call Stack")).to_contain_text("Paused on breakpoint")
    window.screenshot("breakpoint-in-playground")
