import pytest

from st_analysis.index.summary import Behavior
from st_analysis.refactoring.code.selection import selection_spelt
from st_analysis.refactoring.code.tree import Tree
from st_analysis.refactoring.expressions.extract_method import extract_method
from tests.refactoring.marked import cart, klass, methods_after, refactored, refused, tabbed


def spelt(selector, code, name=None, occurrence=None):
    def work_out(project):
        tree = Tree.of(project.method_named(Behavior("Cart"), selector))
        return extract_method(project, tree, selection_spelt(tree, code, occurrence), name)

    return work_out


def test_statements_take_their_comments_and_temporaries_along():
    before = """
        a: rate [

            | sum tax |
            «"Add them up."
            sum := 0.
            items do: [ :each |
                sum := sum + each ]. "gross"
            tax := sum * rate.»
            ^ tax rounded
        ]
    """
    after = """
        a: rate [

            | tax |
            tax := self taxFor: rate.
            ^ tax rounded
        ]

        taxFor: rate [

            | sum |
            "Add them up."
            sum := 0.
            items do: [ :each |
                sum := sum + each ]. "gross"
            ^ sum * rate
        ]
    """
    assert methods_after(before, "Extract method") == tabbed(after)


@pytest.mark.parametrize(
    ("before", "caller", "new"),
    [
        ("a: x [ ^ «x + 1» * 2 ]", "a: x [ ^ (self sumFor: x) * 2 ]", "sumFor: x [\n    ^ x + 1"),
        (
            "a [ | s | s := 0. «s := s + 1». ^ s ]",
            "a [ | s | s := 0. s := self sFor: s. ^ s ]",
            "sFor: s [\n    ^ s + 1",
        ),
        ("a [ ^ («count + 1») * 2 ]", "a [ ^ self sum * 2 ]", "sum [\n    ^ count + 1"),
        (
            "a [ «super b. count := 0». ^ 1 ]",
            "a [ self extractedMethod. ^ 1 ]",
            "extractedMethod [\n    super b. count := 0",
        ),
        (
            "a [ self b. «count = 0 ifTrue: [ ^ 1 ]. self c» ]",
            "a [ self b. ^ self computeC ]",
            "computeC [\n    count = 0 ifTrue: [ ^ 1 ]. self c",
        ),
        (
            "a [ ^ items collect: [ :e | «e b. e * 2» ] ]",
            "a [ ^ items collect: [ :e | self productFor: e ] ]",
            "productFor: e [\n    e b. ^ e * 2",
        ),
        (
            "a [ | t | «t := 1. self b: t.» ^ t ]",
            "a [ | t | t := self t. ^ t ]",
            "t [\n    | t |\n    t := 1. self b: t.\n    ^ t",
        ),
    ],
)
def test_what_the_new_method_takes_and_answers(before, caller, new):
    assert methods_after(before, "Extract method") == tabbed(f"{caller}\n\n{new}\n]")


@pytest.mark.parametrize(
    ("before", "reason"),
    [
        ("a [ «count = 0 ifTrue: [ ^ 1 ]». ^ 2 ]", "would leave only the new method"),
        ("a [ | s | s := 0. «s := s + 1. self b». ^ s ]", "Select its first assignment too"),
        ("a [ | x y | «x := 1. y := 2». ^ x + y ]", "answers only one value"),
        ("a [ | x | x := 0. «count = 0 ifTrue: [ x := 1 ]». ^ x ]", "does not always assign"),
        ("a [ | x b | b := «[ x ]». x := 1. ^ b value ]", "may run later"),
        ("a [ | x b | b := [ x := 1 ]. «b value. self c: x» ]", "A block may assign 'x'"),
        ("a [ | x | [ «x := 1. self b». 3 ] on: Error do: [ :e | ]. ^ x ]", "a handler may need"),
        ("a [ ^ «thisContext selector» ]", "thisContext"),
        ("a [ «self subclassResponsibility» ]", "must stay"),
    ],
)
def test_refusals(before, reason):
    refused(cart(before), "Extract method", reason)


def test_the_next_round_of_a_loop_is_later_code_too():
    before = "a [ | x | items do: [ :e | self b: x. «x := e. self c» ] ]"
    assert "x := self xFor: e" in methods_after(before, "Extract method")


def test_duplicates_are_replaced_if_asked_for():
    before = """
        a: x [ ^ «x size * count» ]
        b: y [ ^ (y size "same" * count) + (y size * 2) ]
        c [ ^ items size * count ]
        Cart class >> d: x [ ^ x size * count ]
    """
    assert 'y size "same" * count' in methods_after(before, "Extract method$")
    after = methods_after(before, "Extract method, and replace 1 duplicate")
    assert 'b: y [ ^ (self productFor: y "same") + (y size * 2) ]' in after
    assert "c [ ^ items size * count ]" in after and "d: x [ ^ x size * count ]" in after


def test_a_pattern_names_the_method_and_orders_its_arguments():
    source = "a: x b: y [ ^ x - y ]"
    assert "^ self take: y from: x ]" in methods_after(source, spelt("a:b:", "x-y", "take: y from: x"))
    assert "^ self of: x less: y ]" in methods_after(source, spelt("a:b:", "x\n - y", "#of:less:"))
    refused(cart(source), spelt("a:b:", "x - y", "less"), "takes x and y. Name it as in 'less: x with: y'")


def test_code_that_is_there_twice_needs_its_number():
    source = "a [ ^ items size\n + items size ]"
    refused(cart(source), spelt("a", "items size"), "2 times, in lines 3, 4")
    refused(cart(source), spelt("a", "size + items"), "Select a whole expression")
    assert "+ self n ]" in methods_after(source, spelt("a", "items size", "n", 2))


def test_a_name_that_has_a_meaning_is_refused():
    source = cart("a [ ^ 1 + 2 ]\nz [ ^ self three ]")
    refused(source, spelt("a", "1 + 2", "size"), "Object>>#size exists")
    refused(source, spelt("a", "1 + 2", "size"), "meaning of its own", knows_pharo=False)
    refused(source + klass("Sub", "Cart") + "Sub >> sum [ ]", spelt("a", "1 + 2", "sum"), "Sub>>#sum exists")
    refused(source + "Cart >> doesNotUnderstand: m [ ]", spelt("a", "1 + 2", "three"), "may now end in")
    refused(source.replace("'Object'", "'TestCase'"), spelt("a", "1 + 2", "testSum"), "as a test")


def test_an_extension_stays_an_extension():
    source = "Extension { #name : 'Stream' }\n\n{ #category : '*Shop' }\nStream >> two [ ^ «self next» ]\n"
    assert (
        "{ #category : '*Shop' }\nStream >> computeNext ["
        in refactored(source, "Extract method")["Stream.extension.st"]
    )
