"""The examples in method comments, in real Neovim and VS Code."""

from playwright.sync_api import expect

from tests.editors.test_neovim import play
from tests.sunit.commented import line_of, write_commented


def test_neovim(workspace, tmp_path):
    write_commented(workspace)
    play("examples", workspace, tmp_path)


def test_vscode(windows, workspace, tmp_path):
    write_commented(workspace)
    with windows(workspace, tmp_path) as window:
        window.open("Price.class.st")
        window.go_to(line_of("one / 0"))
        window.editor.get_by_role("button", name="Run 2 examples").last.click()
        expect(window.editor.locator(".test-error-content-widget", has_text="ZeroDivide")).to_be_visible()
        window.command("Testing: Focus on Test Explorer View")
        window.unfold_test("Money examples")
        window.expect_test("Price>>#halves[example 1]", "failed")
        window.screenshot(f"examples-{workspace.runtime}")

        window.command("Smalltalk: Run the Examples in Comments")
        window.expect_test_output("16 ran, 8 passed, 8 failed")
        window.command("Testing: Focus on Test Explorer View")
        window.expect_test("Integer>>#euros[example 1]", "passed")

        window.open("Price.class.st")
        window.go_to(line_of("one := "), 4)
        window.keys.press("F5")
        expect(window.toolbar).to_be_visible()
        window.show_debug_view()
        expect(window.row("Call Stack", "DoIt")).to_contain_text(f"{line_of('one / 0')}:")
        expect(window.row("Variables", "one")).to_contain_text("8")
        window.screenshot(f"examples-debugged-{workspace.runtime}")
        window.stop_debugging()
