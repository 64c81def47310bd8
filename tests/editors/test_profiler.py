"""Profile It and the hot lines, in real Neovim and VS Code."""

import pytest
from playwright.sync_api import expect

from tests.editors.support import stlive
from tests.editors.test_neovim import play
from tests.profiling.planted import REPORT_TEST, SEARCH, line_of, plant

MARKS = """() => [...document.querySelectorAll(".view-line [class*=TextEditorDecorationType]")]
    .map(each => getComputedStyle(each, "::after").content).join()"""


@pytest.fixture
def project(workspace):
    plant(workspace)
    workspace.write("try.st", "nil foo.\nReport new buildFor: 1500\n")
    return workspace


def test_neovim(project, tmp_path):
    play("profile", project, tmp_path)


def test_vscode(windows, project, tmp_path):
    def expect_mark(text, shown=True):
        window.page.wait_for_function(
            f"text => ({MARKS})().includes(text) === {str(shown).lower()}", arg=text
        )

    with windows(project, tmp_path) as window:
        window.open("try.st")
        window.go_to(2)
        window.command("Smalltalk: Profile It")
        expect_mark("in what it calls")
        window.press(f"Hottest: Report>>#searchFor:, line {SEARCH}.", "Hottest Lines")
        rows = window.page.locator(".quick-input-list .monaco-list-row")
        expect(rows.first).to_contain_text("names includes:")
        rows.first.click()
        expect(window.tab).to_contain_text("Report.class.st")
        window.expect_cursor(SEARCH)
        expect_mark("in the library")
        window.screenshot(f"profile-lines-{project.runtime}")
        window.keys.type(" ")
        expect_mark("in the library", shown=False)

        window.command("Smalltalk: Open the Last Profile")
        viewer = window.page.frame_locator("iframe.webview").frame_locator("#active-frame")
        row = viewer.get_by_role("treeitem").filter(has_text="Report>>#countFor:")
        expect(row).to_contain_text("TCounting.trait.st")
        window.screenshot(f"profile-viewer-{project.runtime}")
        row.get_by_role("link").click()
        expect(window.tab).to_contain_text("TCounting.trait.st")
        window.expect_cursor(3)

        window.open("ReportTest.class.st")
        window.go_to(line_of("1 equals: 2", REPORT_TEST))
        window.command("Smalltalk: Profile It")
        expect(window.notification("1 of 1 test failed. Hottest: Report>>#countFor:")).to_be_visible()
        expect_mark("in what it calls")
        window.command("Smalltalk: Clear the Hot Lines")
        expect_mark("in what it calls", shown=False)

        window.command("Testing: Focus on Test Explorer View")
        window.test("Hot").click(button="right")
        window.page.get_by_role("menuitem", name="Profile Test").click(delay=300)
        expect(window.notification("1 of 2 tests failed. Hottest: Report>>#searchFor:")).to_be_visible()

        loop = "[ [ Report new litterFor: 100 ] repeat ] forkAt: 20 named: 'litter'"
        assert stlive(project, "eval", loop)["ok"]
        window.command("Smalltalk: Focus on Processes View")
        window.row_action("Processes", "litter", "Profile")
        window.answer("Profile for how many seconds?", "1")
        expect(window.notification("Hottest: Report>>#litterFor:")).to_be_visible()
