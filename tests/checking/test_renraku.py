"""These need a Pharo that has Renraku."""

import pytest

from tests.checking.sources import CART, class_file
from tests.cli.terminal import Terminal

MANIFEST = "src/Shop/ManifestShop.class.st"
BAN = "class ruleEqualNilRuleV1FalsePositive [\n\t^ #(#(%s #'2024-01-01T00:00:00'))\n]"


@pytest.fixture
def terminal(shared_workspace):
    if (
        shared_workspace.runtime != "pharo"
        or shared_workspace.value("Smalltalk hasClassNamed: #ReCriticEngine") == "false"
    ):
        pytest.skip("this image has no Renraku")
    shared_workspace.write("src/Shop/package.st", "Package { #name : 'Shop' }\n")
    return Terminal(shared_workspace)


def lines_with(terminal, rule):
    return [each["line"] for each in terminal.result("check", CART)["diagnostics"] if each["code"] == rule]


def test_each_way_to_ban_a_rule_in_a_manifest(terminal):
    terminal.workspace.write(CART, class_file("a [\n\t^ items = nil\n]", "b [\n\t^ items first = nil\n]"))
    for method, lines in (
        (BAN % "#(#RGMethodDefinition #(#Cart #a #false))", [16]),
        (BAN % "#(#RGPackageDefinition #(#Shop))", []),
        ("class other [\n\t^ 1\n]", [11, 16]),
        (BAN % "#(#RGClassDefinition #(#Cart))", []),
        ("class rejectRules [\n\t^ #('EqualNilRule')\n]", []),
        ("class rejectClasses [\n\t^ #(#(#(#RGClassDefinition #(#Cart)) #'2024'))\n]", []),
    ):
        manifest = class_file(method, name="ManifestShop", superclass="PackageManifest", slots="")
        terminal.workspace.write(MANIFEST, manifest)
        assert lines_with(terminal, "ReEqualNilRule") == lines, method
    terminal.workspace.write(
        MANIFEST, class_file(name="ManifestShop", superclass="PackageManifest", slots="")
    )


def test_an_unknown_send_to_self_is_reported_once(terminal):
    methods = ("a [\n\t^ self nowhereKnown: items\n]", "b [\n\t^ self addFirst: items nowhereKnown\n]")
    terminal.workspace.write(CART, class_file(*methods))
    assert lines_with(terminal, "unknown-selector") == [11, 16]
    assert lines_with(terminal, "ReSelfSentNotImplementedRule") == [16]


def test_pharos_changes_are_made_in_the_files_layout(terminal):
    method = 'a [\r\n\t"Why."\r\n\t^ (items = nil)   | (items  first = nil)\r\n]'
    before = class_file(
        method, "initialize [\n\tsuper initialize.\n\titems := 1\n]", slots="'items', 'spare'"
    )
    path = terminal.workspace.write(CART, before)
    terminal.result("check", CART, "--fix")
    safely = before.replace("'accessing' }\nCart >> init", "'initialization' }\nCart >> init")
    assert path.read_bytes().decode() == safely
    rules = ("--fix-rule", "ReEqualNilRule", "--fix-rule", "ReNoUnusedInstanceVariableRule")
    assert [each["fix"] for each in terminal.result("check", CART, *rules)["fixed"]] == [
        "Change to: items isNil",
        "Remove the slot 'spare' from Cart",
        "Change to: items first isNil",
    ]
    after = path.read_bytes().decode()
    assert '"Why."\r\n\t^ (items isNil)   | (items first isNil)\r\n]' in after and "spare" not in after
    assert terminal.value("Cart instVarNames") == "#(#items)"


def test_a_change_of_several_files(terminal):
    write = terminal.workspace.write
    write(CART, class_file("a [\n\t^ Items\n]", slots="'Items'"))
    heir = write(
        "src/Shop/Big.class.st", class_file("b [\n\tItems := 1\n]", name="Big", superclass="Cart", slots="")
    )
    terminal.value("big := Big new b")
    terminal.result("check", CART, "--fix-rule", "ReInstanceVariableCapitalizationRule")
    assert "\titems := 1" in heir.read_text()
    assert (terminal.value("Cart instVarNames"), terminal.value("big a")) == ("#(#items)", "1")
