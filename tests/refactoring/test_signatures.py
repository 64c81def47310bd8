"""Renaming a selector, changing its parameters, and deprecating it."""

import re

import pytest

from st_analysis.index.summary import Behavior, MethodInfo
from st_analysis.refactoring.signatures import deprecating, parameters
from st_analysis.renaming.selectors import rename_selector
from st_analysis.renaming.variables import rename_variable
from tests.refactoring.marked import cart, klass, methods_after, refactored, refused, tabbed


def method(project, selector, name="Cart"):
    return project.method_named(Behavior(name), selector)


def renaming(old, new):
    def work_out(project):
        meant = [each for each in project.codebase.implementors(old) if each.class_name == "Cart"]
        return rename_selector(project, old, new, meant)

    return work_out


def with_doubts_shown(work_out):
    """Each doubtful edit in code gets a comment after it."""

    def shown(project):
        change = work_out(project)
        for path, document in change.edits.originals.items():
            for each in change.edits.replacements(path):
                if change.edits.doubt_about(each) and document.code_at(each.span[0]):
                    change.edits.replace(document, each.span, each.text + '"?"')
        return change

    return shown


FIRST = "first [ ^ 1 ]\n"  # The library's OrderedCollection has it too.


@pytest.mark.parametrize(
    "body",
    [
        # Surely the project's
        "self top; top. self class new top. Cart new top. self yourself top",
        "| a | a := Cart new. a := nil. a top",
        "count := Cart new. count top. self other top",
        "self perform: #top. self respondsTo: #top",
        # Surely the library's
        "items := OrderedCollection new. items first. (OrderedCollection new add: 1; yourself) first",
        "#(1) first. 'first' first. items perform: #first. items := OrderedCollection new",
        "self instVarNamed: #first",
        # In doubt
        'x top"?". items top"?". x collect: #top"?"',
        '| a | a := Cart new. a := OrderedCollection new. a top"?"',
        'count := x. count := Cart new. count top"?". self other top"?"',
        'x at: #top"?". #(top"?"). \'top"?"\' asSymbol',
    ],
)
def test_which_sends_of_a_shared_selector_are_renamed(body):
    methods = FIRST + f"other [ self top. ^ count ]\nuse: x [ {body} ]"
    before = methods.replace('"?"', "").replace("top", "first")
    assert methods_after(before, with_doubts_shown(renaming("first", "top"))) == tabbed(
        methods.replace(FIRST, "top [ ^ 1 ]\n")
    )


def test_a_selector_that_only_the_project_has_leaves_only_symbols_in_doubt():
    before = "total [ ]\nuse: x [ x total. x sum: #total. x at: #total ]"
    after = 'sum [ ]\nuse: x [ x sum. x sum: #sum. x at: #sum"?" ]'
    assert methods_after(before, with_doubts_shown(renaming("total", "sum"))) == tabbed(after)
    unsure = refactored(cart(before), with_doubts_shown(renaming("total", "sum")), knows_pharo=False)
    assert 'x sum"?". x sum: #sum"?"' in unsure["Cart.class.st"]


def test_an_implementor_that_overrides_the_librarys_stays_while_the_others_change():
    others = klass("Row", "OrderedCollection") + "Row >> first [ ^ self first ]\n"
    others += klass("Bill") + "Bill >> first [ ^ Row new first + Cart new first ]\n"
    result = refactored(cart(FIRST) + others, renaming("first", "top"))
    assert list(result) == ["Bill.class.st", "Cart.class.st"]
    assert "Bill >> top [ ^ Row new first + Cart new top ]" in result["Bill.class.st"]


@pytest.mark.parametrize(
    ("fixture", "old", "knows_pharo"),
    [
        (cart("do: a [ ]\nuse [ self do: 1 ]"), "do:", True),  # the library sends it to anything
        (cart(FIRST), "first", True),  # nothing else sends it
        (cart("visitItem [ ]\nuse: x [ self perform: ('visit' , x) asSymbol ]"), "visitItem", True),
        (cart("size: a [ ]\nuse: x [ x mapAccessor: #size ]"), "size:", True),
        (klass("Cart", "SpPresenter") + "Cart >> connect [ ]\n", "connect", False),
    ],
)
def test_a_sender_that_cannot_be_seen_puts_the_whole_rename_in_doubt(fixture, old, knows_pharo):
    new = "other" + ":" * old.count(":")
    text = refactored(fixture, with_doubts_shown(renaming(old, new)), knows_pharo)["Cart.class.st"]
    assert f'Cart >> {new}"?"' in text and text.count("other") == text.count('"?"')


@pytest.mark.parametrize(
    "after",
    [
        'use: x [ x instVarNamed: #size"?". x at: 1. ^ size ]',
        'use: x [ x mapInstVars: #(items size"?"). ^ size"?" ]',
        'use: x [ x mapAllInstVars. ^ size"?" ]',
        "use: x [ x at: #count. ^ size ]",
    ],
)
def test_a_slot_that_is_reached_by_its_name_is_renamed_only_when_confirmed(after):
    def work_out(project):
        return rename_variable(project, project.variable_named(Behavior("Cart"), "count"), "size")

    before = after.replace('"?"', "").replace("size", "count")
    assert methods_after(before, with_doubts_shown(work_out)) == tabbed(after)


TRAIT = "Trait { #name : 'TFirst', #package : 'Shop' }\nTFirst >> first [ ]\n"


@pytest.mark.parametrize(
    ("fixture", "old", "new", "reason"),
    [
        (cart("size [ ]"), "size", "n", r"Cart.class.st:3: Cart>>#size overrides Object>>#size"),
        (klass("Cart") + "Cart class >> name [ ]\n", "name", "n", "overrides Behavior>>#name"),
        (
            klass("Cart", more=", #traits : 'TFirst'")
            + "Cart >> first [ ]\n"
            + TRAIT
            + klass("Row", "OrderedCollection", more=", #traits : 'TFirst'"),
            "first",
            "n",
            "Cart>>#first overrides TFirst>>#first",
        ),
        (klass("Cart", "TestCase") + "Cart >> testA [ ]\n", "testA", "a", "SUnit would no longer run"),
        (klass("Cart", "TestCase") + "Cart >> a [ ]\n", "a", "testA", "SUnit would run #testA"),
        (cart("a [ ]"), "a", "size", "Object>>#size exists"),
    ],
)
def test_refused_renames(fixture, old, new, reason):
    refused(fixture, renaming(old, new), reason)


@pytest.mark.parametrize(
    ("old", "sender", "source", "reason"),
    [
        ("hook", "Object", "run self hook", "sends #hook to its subclasses"),
        ("first", "Object", "run self other; first", "sends #first to its subclasses"),
        ("hook", "Stream", "run: x x hook", "although none of its classes implements it"),
        ("hook", "Stream", "run self hook. ^ #hook", None),
        ("first", "Object", "run: x x first", None),
    ],
)
def test_a_sender_in_the_library_counts_only_if_it_can_reach_the_project(old, sender, source, reason):
    def work_out(project):
        change = renaming(old, "other")(project)
        change.withdrawn[0].check_library_source(MethodInfo(sender, False, "run"), source)
        return change

    fixture = cart(f"{old} [ ]")
    assert refused(fixture, work_out, reason) is None if reason else refactored(fixture, work_out)


def test_an_operator_becomes_a_keyword_with_the_parentheses_that_it_needs():
    before = "++ a [ ]\nuse [ ^ self ++ 1 ++ 2 + 3 max: self ++ 4 ]"
    after = "plus: a [ ]\nuse [ ^ ((self plus: 1) plus: 2) + 3 max: (self plus: 4) ]"
    assert methods_after(f"Cart >> {before}", renaming("++", "plus:")) == tabbed(after)


def test_a_deprecations_rule_follows_the_selector_that_it_names():
    methods = (
        "sum: a in: b [ ]\nold: a [ self deprecated: 'Use #sum:in:, a sum:in: of it' "
        "transformWith: '`@r old: `@sum' -> '`@r sum: `@sum in: 0'. ^ self sum: a in: 0 ]"
    )
    after = (
        re.sub(r"(?<!@)sum:", "add:", methods).replace("in:", "to:").replace("a add:to: of", "a sum:in: of")
    )
    assert methods_after(methods, renaming("sum:in:", "add:to:")) == tabbed(after)


def adding(selector, pattern, default="nil"):
    return lambda project: parameters.add_parameter(project, method(project, selector), pattern, default)


@pytest.mark.parametrize(
    ("before", "choose", "after"),
    [
        (
            "total ‸[ ^ 1 ]\nuse: x [ ^ x total total + (x a; total; b) max: x total ]",
            "Add a parameter",
            "total: anObject [ ^ 1 ]\n"
            "use: x [ ^ ((x total: nil) total: nil) + (x a; total: nil; b) max: (x total: nil) ]",
        ),
        (
            'put: a "c" in: b [ ^ self put: b in: a ]\n'
            'use [\n\tself\n\t\tput: 1 "one"\n\t\tin: (self put: 2 in: 3)\n]',
            adding("put:in:", "put: a times: n in: b", "1 + 1"),
            'put: a "c" times: n in: b [ ^ self put: b times: n in: a ]\n'
            'use [\n\tself\n\t\tput: 1 "one"\n\t\ttimes: 1 + 1\n\t\tin: (self put: 2 times: 1 + 1 in: 3)\n]',
        ),
        (
            "a [ ]\nuse [ self a ]",
            adding("a", "a: n", "(OrderedCollection new: 2)."),
            "a: n [ ]\nuse [ self a: (OrderedCollection new: 2) ]",
        ),
        (
            'put: a in: ‸b [ ^ self put: a in: b ]\nuse [ self put: 1 "one" in: items size "two" ]',
            "Remove the parameter 'b'",
            'put: a [ ^ self put: a ]\nuse [ self put: 1 "one" "two" ]',
        ),
        (
            "put: ‸a [ ]\nuse [ ^ (self put: [ 1 ]) + 2. items + 1 put: 2 ]",
            "Remove the parameter 'a'",
            "put [ ]\nuse [ ^ self put + 2. (items + 1) put ]",
        ),
        (
            "put: ‸a in: b [ ^ a ]\n"
            "use: x [ x put: (x put: 1 in: items) in: 2. x put: items size in: count ]",
            "Move the parameter 'a' right",
            "in: b put: a [ ^ a ]\nuse: x [ x in: 2 put: (x in: items put: 1). x in: count put: items size ]",
        ),
        (
            "with: a with: ‸b [ ]\nuse [ self with: 1 with: 2 ]",
            "Move the parameter 'b' left",
            "with: b with: a [ ]\nuse [ self with: 2 with: 1 ]",
        ),
    ],
)
def test_parameters(before, choose, after):
    assert methods_after(before, choose) == tabbed(after)


def test_overriding_methods_get_the_parameter_and_pass_it_on():
    heir = klass("Big", "Cart") + "Big >> put: mine [ ^ super put: mine ]\n"
    result = refactored(
        cart("put: a [ ]") + heir + "--- play.st\nBig new put: 1", adding("put:", "put: a in: b")
    )
    assert "Big >> put: mine in: b [ ^ super put: mine in: b ]" in result["Big.class.st"]
    assert result["play.st"] == "Big new put: 1 in: nil"


@pytest.mark.parametrize(
    ("methods", "choose", "reason"),
    [
        ("put: ‸a [ ^ a ]", "Remove the", "uses 'a'"),
        ("put: ‸a [ self put: a next ]", "Remove the", "uses 'a'"),
        ("put: ‸a [ ]\nuse [ self put: items next ]", "Remove the", "4: This argument may have an effect"),
        ("put: ‸a [ ]\nuse [ self perform: #put: with: 1 ]", "Remove the", "without sending it"),
        ("put: ‸a [ <primitive: 60> ]", "Remove the", "primitive"),
        ("put: ‸a [ <menu> ]", "Add a", "by this pragma"),
        ("put: ‸a [ ]\nput [ ]", "Remove the", "Cart>>#put exists"),
        ("put: ‸a in: b [ ]\nuse [ self put: items next in: items next ]", "Move the", "another order"),
        ("put: ‸a in: b [ ]\nuse [ self put: count in: (count := 1) ]", "Move the", "another order"),
        ("a [ | b | ]", adding("a", "a: b"), "'b' means something else"),
        ("a [ ]", adding("a", "a: items"), "'items' means something else"),
        ("a: x [ ]", adding("a:", "a: y b: z"), "one more parameter, as in 'a: x with: anObject'"),
        ("a [ ]", adding("a", "a:"), "is not a method's pattern"),
        ("a [ ]", adding("a", "a: b", "self"), "'self' is no global"),
        ("a [ ]", adding("a", "a: b", "1. 2"), "one expression"),
        ("a [ ]", adding("a", "a: b", "[ ^ 1 ]"), "cannot return"),
        ("first [ ]\nuse [ self first first ]", adding("first", "first: a"), None),
        (
            "first [ ^ items ]\nuse [ self first first ]",
            adding("first", "first: a"),
            "nested sends is in doubt",
        ),
    ],
)
def test_refused_parameters(methods, choose, reason):
    assert refused(cart(methods), choose, reason) is None if reason else refactored(cart(methods), choose)


def deprecation(old, new):
    return lambda project: deprecating.deprecate(project, method(project, old), new)


def test_deprecating_for_a_new_selector_moves_the_code_and_its_sure_senders():
    before = 'add: a [\n\t"Why."\n\t^ a\n]\nuse: x [ self add: 1. x add: 2 ]'
    after = """
        put: a [
            "Why."
            ^ a
        ]

        add: a [

            self
                deprecated: 'Use #put: instead.'
                transformWith: '`@receiver add: `@a' -> '`@receiver put: `@a'.
            ^ self put: a
        ]
        use: x [ self put: 1. x add: 2 ]
    """
    assert methods_after(before, deprecation("add:", "put:")) == tabbed(after)


def test_deprecating_for_a_method_that_exists_keeps_the_body():
    before = "total [\n\t| t |\n\t^ t\n]\nsum [ ^ self total ]\ncost [ ^ 2 ]"
    marked = "\tself\n\t\tdeprecated: 'Use #cost instead.'\n"
    marked += "\t\ttransformWith: '`@receiver total' -> '`@receiver cost'.\n"
    assert methods_after(before, deprecation("total", "cost")) == tabbed(
        before.replace("\t^ t", marked + "\t^ t")
    )
    refused(cart(before), deprecation("total", "sum"), "would make it send itself")
