"""Stepping back and asking why, in both editors."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.dap.debugger import line_with
from tests.editors.test_neovim import NVIM_DAP, needs_nvim_dap, play
from tests.support import REPOSITORY


@pytest.fixture
def office(shop):
    shutil.copytree(REPOSITORY / "tests/data/Past", shop.root / "src/Past")
    return shop


def test_a_debugged_test_steps_back_and_a_variables_menu_leads_to_the_cause_in_vscode(
    windows, office, tmp_path
):
    folder = office.root / "src/Past"
    with windows(office, tmp_path) as window:
        window.open("OfficeTest.class.st")
        window.go_to(line_with(folder / "OfficeTest.class.st", "self assert:"))
        window.keys.press("F5")
        window.show_debug_view()
        expect(window.editor.locator(".exception-widget")).to_contain_text("asUppercase")

        window.expand("Variables", "Receiver")
        window.row("Variables", "customer").click(button="right")
        window.page.get_by_role("menuitem", name="Why This Value?").click(delay=200)
        expect(window.pane("Past")).to_contain_text("customer is nil")
        window.row("Past", "found := self customerAt: anId").click()
        taken = line_with(folder / "Office.class.st", "found := self")
        expect(window.row("Call Stack", "Office>>#take: (past)")).to_contain_text(f"{taken}:")
        expect(window.row("Variables", "anId")).to_contain_text("3")
        window.screenshot("past")

        for text in ("found := self", "self take: 3", "self take: 1"):
            window.toolbar.get_by_role("button", name="Step Back").click()
            window.expect_cursor(line_with(folder / "Office.class.st", text))
            expect(window.pane("Call Stack")).to_contain_text("Paused in the past")

        window.command("Smalltalk: Show Recorded Calls")
        expect(window.row("Past", "Office class>>#open")).to_contain_text("an Office")
        window.command("Smalltalk: Go to the Present")
        expect(window.editor.locator(".exception-widget")).to_contain_text("asUppercase")


@needs_nvim_dap
def test_the_commands_in_neovim(office, tmp_path):
    play("past", office, tmp_path, plugins=[NVIM_DAP])
