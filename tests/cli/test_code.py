"""Finding, showing and defining code."""

from tests.sync.bench import tonel


def labels(result):
    return [each["label"] for each in result["items"]]


def test_find_by_name(shop):
    assert [each["name"] for each in shop.result("find", "class", "cart", "--own")["items"]] == [
        "Cart",
        "CartTest",
    ]
    assert [each["name"] for each in shop.result("find", "package", "demo*s")["items"]] == ["Demo-Tests"]
    assert [(e["name"], e["classes"]) for e in shop.result("package", "list")["items"]] == [
        ("Demo", 3),
        ("Demo-Tests", 2),
    ]
    assert shop.result("find", "selector", "netprice")["items"][0]["selector"] == "netPriceOf:"
    assert shop.result("find", "class", "Stlive")["total"] == 0


def test_methods_come_in_pages_with_the_applications_first(shop):
    first = shop.result("find", "implementors", "printOn:", "--limit", 2)
    assert (labels(first)[0], first["next_offset"]) == ("Coupon>>#printOn:", 2)
    line = (shop.root / first["items"][0]["path"]).read_text().splitlines()[first["items"][0]["line"] - 1]
    assert line.startswith("Coupon >> printOn:")
    rest = shop.result("find", "implementors", "printOn:", "--offset", 1, "--limit", 1000)
    assert (labels(rest)[0], len(rest["items"])) == (labels(first)[1], first["total"] - 1)
    assert not any(each.startswith("Stlive") for each in labels(rest))


def test_senders_and_references(shop):
    [sender] = shop.result("find", "senders", "#priceOf:")["items"]
    assert sender["label"] == "Cart>>#total"
    assert "self priceOf:" in (shop.root / sender["path"]).read_text().splitlines()[sender["line"] - 1]
    assert labels(shop.result("find", "senders", "+", "--own")) == ["Cart>>#total", "Order>>#amountDue"]
    assert labels(shop.result("find", "references", "Order")) == ["CartTest>>#testSmallOrderPaysShipping"]
    assert labels(shop.result("find", "references", "coupon", "--class", "Cart")) == [
        "Cart>>#netPriceOf:",
        "Cart>>#redeem:",
    ]
    assert shop.error("find", "references", "Nothing")["code"] == "not_found"


def test_a_search_shows_the_line_of_the_use(terminal):
    write = terminal.workspace.write
    write("src/P/package.st", "Package { #name : 'P' }")
    methods = [
        "a | \"zork, or Zörk*\"\n\t'zork' size.\n\t^ self zork",
        "b | <zorkOrder: 3>\n\t^ #(zork)",
        "c | #zorkOrder: size.\n\t^ A",
    ]
    write("src/P/A.class.st", tonel("A", *methods))

    def found(*words):
        items = terminal.result("find", *words)["items"]
        source = (terminal.root / "src/P/A.class.st").read_text().splitlines()
        assert [each["text"] for each in items] == [source[each["line"] - 1].strip() for each in items]
        return [(each["label"], each["text"]) for each in items]

    assert found("senders", "zork", "--own") == [("A>>#a", "^ self zork"), ("A>>#b", "^ #(zork)")]
    assert found("references", "A") == [("A>>#c", "^ A")]
    assert found("pragma", "zorkOrder:") == [("A>>#b", "<zorkOrder: 3>")]
    assert found("text", "ZÖRK*", "--own") == [("A>>#a", '"zork, or Zörk*"')]
    assert found("text", "zörk", "--own", "--match-case") == found("text", "z*k", "--own") == []
    assert found("text", "size.\n\t^ A", "--own") == [("A>>#c", "#zorkOrder: size.")]
    assert "^ self zork" in terminal.text("find", "senders", "zork")
    assert "empty" in terminal.error("find", "text", "", exit=2)["message"]


def test_text_is_found_in_the_library_too(shop):
    items = shop.result("find", "text", "printOn: aStream")["items"]
    assert (items[0]["label"], items[0]["text"]) == ("Coupon>>#printOn:", "printOn: aStream")
    assert ("path" in items[0], "path" in items[-1], "text" in items[-1]) == (True, False, True)


def test_a_trait_has_a_class_side_and_is_removed_after_its_users(terminal):
    write = terminal.workspace.write
    write("src/P/package.st", "Package { #name : 'P' }")
    write("src/P/TA.trait.st", tonel("TA", kind="Trait"))
    write("src/P/A.class.st", tonel("A", "x | ^ A", traits="TA"))
    write("src/P/B.class.st", tonel("B", "a | ^ A new"))
    terminal.result("method", "compile", "TA classSide", "zero ^ 0")
    assert terminal.result("method", "show", "TA classTrait>>zero")["source"] == "zero ^ 0"
    assert terminal.value("A zero") == "0"
    assert "needed by A" in terminal.error("class", "remove", "TA")["message"]
    terminal.ref("held := A new")
    for name, cause in (("A", "1 instance"), ("Date", "library")):
        error = terminal.error("class", "remove", name)
        assert (error["code"], cause in error["message"]) == ("confirmation_required", True)
    assert terminal.result("class", "remove", "A", "--force")["warnings"] == ["A is still used by B>>#a"]
    assert terminal.error("eval", "B new a")["code"] == "exception"
    terminal.result("class", "remove", "TA")
    assert terminal.error("class", "remove", "TA")["code"] == "not_found"
    terminal.result("save", "--all")
    assert sorted(each.name for each in (terminal.root / "src/P").iterdir()) == ["B.class.st", "package.st"]


def test_references_to_the_variables_of_traits_and_pools(terminal):
    write = terminal.workspace.write
    write("src/P/package.st", "Package { #name : 'P' }")
    write("src/P/TA.trait.st", tonel("TA", "x | ^ x", kind="Trait", instVars=["x"]))
    write("src/P/Pool.class.st", tonel("Pool", superclass="SharedPool", classVars=["Y"]))
    write("src/P/A.class.st", tonel("A", "both | ^ x + Y", traits="TA", pools=["Pool"]))
    for owner in ("A", "TA"):
        assert labels(terminal.result("find", "references", "x", "--class", owner)) == ["A>>#both", "TA>>#x"]
    assert labels(terminal.result("find", "references", "Y", "--class", "A")) == ["A>>#both"]


def test_show(shop):
    coupon = shop.result("class", "show", "Coupon")
    assert (coupon["slots"], coupon["superclasses"][0]) == (["percent"], "Object")
    assert [*coupon["class_methods"].values()] == [["percent:"]]
    assert "I take a percentage off each price." in shop.text("class", "show", "Coupon")
    method = shop.result("method", "show", "Coupon class>>#percent:")
    assert method["source"] == "percent: aNumber\n\n\t^ self new percent: aNumber"
    assert shop.result("method", "show", "Cart", "yourself")["label"] == "Object>>#yourself"
    assert "class show Cart" in shop.error("method", "show", "Cart>>nothing")["message"]


def test_compile_and_remove(shop):
    file = shop.workspace.write("half.st", "half\r\n\t^ self percent: 100 / Two\r\n")
    compiled = shop.result("method", "compile", "Coupon class", "--file", file, "--protocol", "examples")
    assert (compiled["selector"], compiled["protocol"]) == ("half", "examples")
    assert compiled["warnings"] == ["Two is not declared"]
    error = shop.error("method", "compile", "Coupon class", "\r\nhalf\r\n\t^ 1 + 2)")
    assert (error["code"], error["line"], error["column"]) == ("compile_error", 3, 9)
    shop.result("method", "remove", "Coupon", "half", "--class-side")
    assert shop.value("Coupon respondsTo: #half") == "false"


def test_changing_a_class_keeps_what_is_not_mentioned(shop):
    assert "--package" in shop.error("class", "create", "Invoice", exit=2)["message"]
    shop.result(
        "class",
        "create",
        "Invoice",
        "--package",
        "Bills",
        "--slots",
        "a b",
        "--class-slots",
        "n",
        "--comment",
        "I bill.",
    )
    shop.ref("bill := Invoice new instVarNamed: #b put: 7; yourself")
    assert shop.error("class", "create", "Invoice", "--slots", "a")["code"] == "confirmation_required"
    shop.result("class", "create", "Invoice", "--slots", "c,b", "--force")
    shown = shop.result("class", "show", "Invoice")
    assert (shown["slots"], shown["class_slots"], shown["comment"], shown["package"]) == (
        ["c", "b"],
        ["n"],
        "I bill.",
        "Bills",
    )
    assert shop.value("bill instVarNamed: #b") == "7"


def test_a_new_class_neither_takes_over_the_librarys_nor_gets_unfit_slots(shop):
    before = shop.result("class", "show", "Date")["package"]
    error = shop.error("class", "create", "Date", "--package", "Bills")
    assert (error["code"], before in error["message"]) == ("confirmation_required", True)
    assert shop.result("class", "show", "Date")["package"] == before
    for slots, fault in (("a self", "reserved word"), ("a b a", "listed twice")):
        words = ("class", "create", "Unfit", "--package", "Bills", "--slots", slots)
        assert fault in shop.error(*words, exit=2)["message"]


def test_an_empty_protocol_is_none_and_a_class_side_name_is_refused(shop):
    assert "hide the name" in shop.error("method", "compile", "Coupon class", "name^'A coupon'")["message"]
    for source in ("name: text ^ 1", "named ^ 1"):
        compiled = shop.result("method", "compile", "Coupon class", source, "--protocol", "")
        assert compiled["protocol"] == "as yet unclassified"
        shop.result("method", "remove", "Coupon class", compiled["selector"])


def test_a_fluid_definition(shop):
    definition = "Object << #Receipt slots: { #total }; package: 'Bills'"
    assert shop.result("class", "create", "--definition", "-", stdin=definition)["class"] == "Receipt"
    assert shop.result("class", "show", "Receipt")["slots"] == ["total"]
    assert "no class definition" in shop.error("class", "create", "--definition", "3 + 4", exit=2)["message"]


def test_a_compiled_method_makes_only_the_frames_of_its_own_side_stale(shop):
    shop.result("method", "compile", "Coupon", "twin ^ 1 / 0")
    shop.result("method", "compile", "Coupon class", "twin ^ 1")
    session = shop.crash("Coupon new twin")
    assert shop.result("method", "compile", "Coupon", "twin ^ 2")["stale_frames"]
    assert not shop.result("method", "compile", "Coupon class", "twin ^ 2").get("stale_frames")
    shop.result("debug", "terminate", session)
    shop.result("drift", "Coupon", "--keep", "file")
