"""The extension's walkthrough, followed by its buttons, and what a marketplace needs of the .vsix."""

import json
import zipfile

from playwright.sync_api import expect

from tests.editors.support import DIST
from tests.editors.test_vscode import BROKEN_LINE, MENDED
from tests.editors.vscode import Window
from tests.support import Workspace


def test_the_vsix_has_its_icon_and_the_walkthroughs_pages():
    with zipfile.ZipFile(DIST / "stlive.vsix") as vsix:
        manifest = json.loads(vsix.read("extension/package.json"))
        assert vsix.read(f"extension/{manifest['icon']}").startswith(b"\x89PNG")
        (walkthrough,) = manifest["contributes"]["walkthroughs"]
        pages = {f"extension/{each['media']['markdown']}" for each in walkthrough["steps"]}
        assert pages <= set(vsix.namelist())


def test_the_walkthrough_leads_from_a_failing_test_to_green_ones(windows, shop, tmp_path):
    with windows(shop, tmp_path) as first:
        with first.page.context.expect_page() as opened:
            first.command("Smalltalk: Open the Example Shop")
        window = Window(opened.value)
        (copy,) = tmp_path.glob("data/User/globalStorage/stlive.stlive/example-*/shop")
        try:
            with Workspace(copy, shop.runtime):
                follow(window)
        finally:
            window.screenshot("walkthrough")


def follow(window):
    def step(title, button):
        row = window.page.locator(".getting-started-step", has_text=title)
        if "expanded" not in row.get_attribute("class"):
            row.click()
        row.get_by_role("button", name=button).click()

    step("Debug the failing test", "Show the Test")
    expect(window.tab).to_contain_text("CartTest.class.st")
    window.keys.press("F5")
    expect(window.editor.locator(".exception-widget")).to_contain_text("priceOf:")
    window.replace_line(BROKEN_LINE, MENDED)
    step("Fix it and rerun", "Rerun from the Start")
    expect(window.console).to_contain_text("1 ran, 1 passed")
    step("Run all tests", "Run All Tests")
    window.command("Testing: Focus on Test Explorer View")
    expect(window.test_count).to_contain_text("6/6")
    for done in ("crash", "fix", "tests"):
        expect(window.page.locator(f'[data-done-step-id$="#{done}"].complete').first).to_be_visible()
