"""The extension's way to `stlive doctor --report`."""

from playwright.sync_api import expect


def test_the_command_writes_the_report_and_opens_it(windows, shop, tmp_path):
    with windows(shop, tmp_path) as window:
        window.command("Smalltalk: Write a Bug Report")
        expect(window.tab).to_contain_text("doctor-report.md", timeout=150_000)
        expect(window.editor).to_contain_text("stlive")
