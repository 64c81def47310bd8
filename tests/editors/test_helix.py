"""The manual's set-up for Helix, driven by keys."""

from tests.editors.helix import ENTER, ESCAPE, helix
from tests.editors.support import stlive
from tests.pharo.support import eventually

CART = "src/Demo/Cart.class.st"


def line_of(shop, text):
    return (shop.root / CART).read_text().partition(text)[0].count("\n") + 1


def test_reading_and_evaluating(shop, tmp_path):
    shop.write("try.st", "'é😀' size + (Cart new netPriceOf: 40).\n1 + )\n")
    with helix(shop, tmp_path / "home", "try.st") as editor:
        editor.shows("●")
        editor.type(" a")
        editor.shows("Do it")
        editor.type(ENTER)
        editor.shows("42")
        editor.type(f"/netPriceOf{ENTER}gd")
        editor.is_at("Cart.class.st", line_of(shop, "Cart >> netPriceOf:"))


def test_a_crash_is_fixed_and_stepped_through(shop, tmp_path):
    with helix(shop, tmp_path / "home", "src/Demo/Order.class.st") as editor:
        editor.is_at("Order.class.st", 1)
        editor.type(f':debug-start expression "Cart new add: 10; total"{ENTER}')
        editor.is_at("Cart.class.st", line_of(shop, "self priceOf:"))
        editor.type(f':debug-eval "each * 4321"{ENTER}')
        editor.shows("43210")

        editor.type(f"xspriceOf{ENTER}cnetPriceOf{ESCAPE}:w{ENTER}")
        eventually(lambda: "self netPriceOf:" in (shop.root / CART).read_text())
        first = line_of(shop, "sum := 0")
        editor.type(f"{first}gg Gb")
        for key, line in zip("rnnn", (first, first + 1, first + 1, first + 2), strict=True):
            editor.type(f"{ESCAPE}gg")
            editor.is_at("Cart.class.st", 1)
            editor.type(f" G{key}")
            editor.is_at("Cart.class.st", line)
        editor.type("v")
        editor.shows("sum: SmallInteger = 10")
        editor.type(f"{ESCAPE}{ESCAPE} Gc")
        editor.shows("Debug (stdout): 10")


def test_tests_and_a_shells_failure(shop, tmp_path):
    stlive(shop, "eval", "Cart new add: -1")
    with helix(shop, tmp_path / "home", "src/Demo/Order.class.st") as editor:
        editor.is_at("Order.class.st", 1)
        editor.type(f":debug-start test CouponTest{ENTER}")
        editor.shows("1 ran, 1 passed")
        editor.type(f" Gt{ESCAPE}")
        editor.shows("Terminated debugging session")
        editor.type(f":debug-start attach{ENTER}")
        editor.is_at("Cart.class.st", line_of(shop, "cannot be negative"))
