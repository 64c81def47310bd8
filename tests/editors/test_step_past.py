"""The step past a whole statement, in both editors."""

import pytest
from playwright.sync_api import expect

from tests.editors.test_neovim import NVIM_DAP, needs_nvim_dap, play

FIRST_LINE = 57


@pytest.fixture
def mended(shop):
    cart = shop.root / "src/Demo/Cart.class.st"
    cart.write_text(cart.read_text().replace("self priceOf:", "self netPriceOf:"))
    return shop


def test_the_button_and_its_key_in_vscode(windows, mended, tmp_path):
    with windows(mended, tmp_path) as window:
        window.open("Cart.class.st")
        window.go_to(FIRST_LINE)
        window.keys.press("F9")
        expect(window.editor.locator(".codicon-debug-breakpoint")).to_be_visible()
        window.keys.press("F5")
        window.answer("Debug a Smalltalk expression", "Cart new add: 10; add: 32; total")
        frame = window.row("Call Stack", "Cart>>#total")
        expect(frame).to_contain_text(f"{FIRST_LINE}:")

        window.keys.press("Control+F10")
        expect(frame).to_contain_text(f"{FIRST_LINE + 1}:")
        window.toolbar.get_by_role("button", name="Step Past").click()
        expect(frame).to_contain_text(f"{FIRST_LINE + 2}:")
        expect(window.row("Variables", "sum")).to_contain_text("42")
        window.screenshot("step-past")


@needs_nvim_dap
def test_the_command_in_neovim(mended, tmp_path):
    play("step_past", mended, tmp_path, plugins=[NVIM_DAP])
