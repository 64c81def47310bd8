import pytest

from st_analysis.index.summary import Behavior
from st_analysis.refactoring.code.tree import Tree
from st_analysis.refactoring.expressions.temporaries import temporary_to_slot
from tests.refactoring.marked import cart, methods_after, refactored, refused, tabbed

BUMP = "\nbump [ ^ count := count + 1 ]"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a [ ^ («items size» + 1) * 2 ]", "a [ | size | size := items size. ^ (size + 1) * 2 ]"),
        ("a [ | size | ^ «(items size)»+ size ]", "a [ | size size2 | size2 := items size. ^ size2+ size ]"),
        (
            "a [ items do: [ :e | self b: «e first» ] ]",
            "a [ items do: [ :e | | first | first := e first. self b: first ] ]",
        ),
        (
            "a [ ^ items add: «self bump» ]" + BUMP,
            "a [ | bump | bump := self bump. ^ items add: bump ]" + BUMP,
        ),
        ("a [ ^ items size + «items first» ]", "a [ | first | first := items first. ^ items size + first ]"),
    ],
)
def test_extract(before, after):
    assert methods_after(before, "Extract temporary") == tabbed(after)


def test_moved_code_is_indented_anew_but_its_strings_are_not():
    before = """
        a [
            "Why."

            ^ self b:
                («items
                    collect: [ :e | 'x
                y' "z" ]»)
        ]
    """
    after = """
        a [
            "Why."

            | collected |
            collected := items
                collect: [ :e | 'x
                y' "z" ].
            ^ self b:
                collected
        ]
    """
    assert methods_after(before, "Extract temporary") == tabbed(after)


@pytest.mark.parametrize(
    "before",
    [
        "a [ ^ count + «self bump» ]" + BUMP,
        "a: s [ ^ s next -> «s next» ]",
        "a: s [ ^ s size + «s next» ]",
        "a [ | x | x := 1. ^ x + («x := 2») ]",
        "a: s [ s next; b: «s size» ]",
        "a [ | x b | b := [ x := 2 ]. ^ x + «b value» ]",
    ],
)
def test_extract_keeps_the_order_of_effects(before):
    refused(cart(before), "Extract temporary", r"Cart.class.st:3: Code would move in front of `")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a [ | ‸t | t := 1 + 2. ^ t negated * t ]", "a [ ^ (1 + 2) negated * (1 + 2) ]"),
        ("a [ | u t v | ‸t := -1. ^ u -t ]", "a [ | u v | ^ u - -1 ]"),
        ("a: s [ | t | t := s next. ^ self b: ‸t ]", "a: s [ ^ self b: s next ]"),
        ("a [ | t | t := items at: 1. ‸t b; c ]", "a [ (items at: 1) b; c ]"),
        ("a: x [ | t | t := x. ^ [ ‸t ] ]", "a: x [ ^ [ x ] ]"),
        (
            'a [\n    | t |\n    t := "one" 3 "two". "three"\n    ^ ‸t\n]',
            'a [\n    "one" "two" "three"\n    ^ 3\n]',
        ),
    ],
)
def test_inline(before, after):
    assert methods_after(before, "Inline temporary") == tabbed(after)


@pytest.mark.parametrize(
    ("before", "reason"),
    [
        ("a: s [ | t | t := s next. ^ ‸t + t ]", "more than once"),
        ("a [ | t | t := OrderedCollection new. ‸t add: 1. ^ t ]", "more than once"),
        ("a [ | t | t := count. self bump. ^ ‸t ]" + BUMP, "after `self bump`"),
        ("a [ | t | t := items size. items add: 1. ^ ‸t ]", "after `items add: 1`"),
        ("a: s [ | t | t := s next. count > 0 ifTrue: [ ^ ‸t ] ]", "inside a block"),
        ("a: s [ | t | t := s next. count > 0 ifTrue: [ ^ 0 ]. ^ ‸t ]", "after `count > 0"),
        ("a [ | t | t := count. ^ [ ‸t ] ]", "may run later"),
        ("a [ | t x | x := 0. t := x. items do: [ :e | self b: ‸t. x := e ] ]", "after `items do:"),
        ("a [ | t | t := { }. ^ items collect: [ :e | ‸t ] ]", "new object each time"),
        ("a [ | t | count > 0 ifTrue: [ t := 1 ]. ^ ‸t ]", "may not have been assigned"),
        ("a [ | t | t := [ :e | e ]. items do: [ :e | ‸t value: e ] ]", "This 'e' would clash"),
    ],
)
def test_inline_refuses(before, reason):
    refused(cart(before), "Inline temporary", reason)


def test_a_slot_gets_a_name_that_no_other_method_has():
    before = cart("a [ | ‸t | t := 1. ^ t ]\nb: t [ ^ [ :t2 | t ] ]")
    text = refactored(before, "Make")["Cart.class.st"]
    assert "'t3'" in text and "a [ t3 := 1. ^ t3 ]\nCart >> b: t [ ^ [ :t2 | t ] ]" in text

    def named_t2(project):
        tree = Tree.of(project.method_named(Behavior("Cart"), "a"))
        return temporary_to_slot(project, tree, tree.code.scopes.locals[0], "t2")

    refused(before, named_t2, "st:4: This 't2' would clash")


def test_a_temporary_becomes_a_slot():
    text = refactored(cart("a [ | ‸sum | sum := 0. items do: [ :e | sum := sum + e ]. ^ sum ]"), "Make")[
        "Cart.class.st"
    ]
    assert "'count',\n\t\t'sum'" in text and "a [ sum := 0." in text


@pytest.mark.parametrize(
    ("before", "reason"),
    [
        ("a [ | ‸t | count > 0 ifTrue: [ t := 1 ]. ^ t ]", "read before it is set"),
        ("a [ | ‸t | t := count. ^ [ t ] ]", "may run later"),
        ("a: n [ | ‸t | t := n. self b: n. ^ t ]\nb: n [ n > 0 ifTrue: [ self a: n - 1 ] ]", "may run again"),
        ("a: b [ | ‸t | t := 1. b value. ^ t ]\nc [ self a: [ self a: [ ] ] ]", "may run again"),
        ("a [ | ‸t | t := 1. ^ t ]\nb [ ^ self class allInstVarNames ]", "which slots there are"),
    ],
)
def test_a_slot_is_refused(before, reason):
    refused(cart(before), "Make", reason)
