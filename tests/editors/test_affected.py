"""Continuous runs and coverage in VS Code and Neovim."""

import re

from playwright.sync_api import expect

from tests.editors.support import stlive
from tests.editors.test_neovim import play


def test_neovim_has_a_switch_and_signs(shop, tmp_path):
    play("watching", shop, tmp_path)


def test_vs_code_runs_continuously_and_shows_coverage_by_test(windows, shop, tmp_path):
    cart = shop.root / "src/Demo/Cart.class.st"
    cart.write_text(cart.read_text().replace("self priceOf:", "self netPriceOf:"))
    assert stlive(shop, "start")["ok"]
    with windows(shop, tmp_path) as window:
        page = window.page
        window.open("Coupon.class.st")
        window.command("Testing: Focus on Test Explorer View")
        window.unfold_test("Demo-Tests")
        window.command("Test: Start Continuous Run")
        window.expect_test("CouponTest", "passed")
        window.expect_test("CartTest", "passed")

        window.open("Coupon.class.st")
        window.replace_line(23, "^ aPrice * 0")
        window.save()
        window.expect_test("CouponTest", "failed")
        expect(window.test_count).to_contain_text("0/2")
        window.open("CouponTest.class.st")
        expect(window.editor.locator(".test-error-content-widget")).to_contain_text("0 != 60")
        window.screenshot("continuous")
        window.open("Coupon.class.st")
        window.replace_line(23, "^ aPrice * 1 / 100 - 0 * 0 + 60")
        window.save()
        window.expect_test("CouponTest", "passed")
        window.command("Test: Stop Continuous Run")

        window.command("Test: Run All Tests with Coverage")
        row = window.row("Test Coverage", "Coupon.class.st")
        expect(row).to_contain_text("%")
        assert stlive(shop, "test", "coverage", "Coupon")["result"]["lines"]["covered"] == 3
        row.click()
        covered = window.editor.locator(".coverage-deco-gutter.coverage-deco-hit")
        expect(covered.first).to_be_visible()
        window.go_to(29)
        expect(window.editor.locator(".coverage-deco-gutter.coverage-deco-miss").first).to_be_visible()
        window.screenshot("coverage")

        window.open("Cart.class.st")
        expect(covered.first).to_be_visible()
        window.command("Test: Filter Coverage by Test")
        rows = page.locator(".quick-input-list .monaco-list-row")
        rows.filter(has_text="testEmptyCartCostsNothing").click()
        window.go_to(19)
        missed = window.editor.locator(".margin-view-overlays > div:has(.coverage-deco-miss) .line-numbers")
        expect(missed.filter(has_text=re.compile("^19$"))).to_be_visible()
        window.screenshot("coverage-by-test")
