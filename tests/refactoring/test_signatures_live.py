"""Changes of signatures from the shell, in the example, beside its image."""

from tests.cli.terminal import Terminal


def test_the_shell_renames_lists_what_is_in_doubt_and_deprecates(workspace):
    workspace.copy_example()
    terminal, script = Terminal(workspace), workspace.write("play.st", "x total. y at: #total")
    workspace.write("scratch.st", "Cart new total. (")
    terminal.value("cart := Cart new add: 10; yourself")

    asked = terminal.answer("refactor", "rename", "Cart>>total", "sum", exit=1)
    doubts = [(each["number"], each["path"], each["reason"][:15]) for each in asked["result"]["doubtful"]]
    assert asked["error"]["code"] == "confirmation_required" and script.read_text() == "x total. y at: #total"
    assert doubts == [
        (1, str(script), "The receiver is"),
        (2, str(script), "This symbol may"),
        (3, str(workspace.root / "src/Demo/Order.class.st"), "The receiver is"),
    ]
    done = terminal.result("refactor", "rename", "Cart>>total", "sum", "--confirm", "1,3")
    assert (script.read_text(), done["warnings"]) == (
        "x sum. y at: #total",
        ["scratch.st:1 does not parse, and was left alone."],
    )
    assert terminal.value("{ cart respondsTo: #sum. cart respondsTo: #total }") == "#(true false)"

    keys = workspace.write("keys.st", "x at: #sum")  # The doubt is in a file that would not change.
    asked = terminal.result("refactor", "add-parameter", "Cart>>sum", "sum: a", "--dry-run")
    assert str(keys) in [each["path"] for each in asked["doubtful"]]

    terminal.result("refactor", "rename", "Cart", "amounts", "--variable", "prices")
    terminal.result("refactor", "rename", "Cart", "Basket")
    terminal.result("refactor", "add-parameter", "Basket>>netPriceOf:", "netPriceOf: aPrice in: aShop")
    terminal.result(
        "refactor", "reorder-parameters", "Basket>>netPriceOf:in:", "in: aShop netPriceOf: aPrice"
    )
    state = "{ cart class name. (cart instVarNamed: #amounts) first. cart in: nil netPriceOf: 4 }"
    assert terminal.value(state) == "#(#Basket 10 4)"
    terminal.result("refactor", "remove-parameter", "Basket>>in:netPriceOf:", "aShop")
    terminal.result("refactor", "deprecate", "Basket>>netPriceOf:", "net:")
    ran = terminal.result("eval", "cart netPriceOf: 4")
    assert ran["value"]["print"] == "4" and "Use #net: instead." in str(ran["warnings"])
