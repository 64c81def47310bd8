"""Code whose effect, or whose use of a name, a refactoring could overlook."""

import pytest

from st_analysis.index.summary import Behavior
from st_analysis.refactoring.hierarchy.superclass import extract_superclass
from st_analysis.refactoring.signatures.parameters import add_parameter
from st_analysis.renaming.classes import rename_class
from st_analysis.renaming.selectors import rename_selector
from st_analysis.renaming.variables import rename_local
from tests.refactoring.marked import cart, klass, methods_after, refactored, refused

CART = Behavior("Cart")


@pytest.mark.parametrize(
    "code",
    [
        "old := s size. s cr. ^ old",
        "old := s size. s space; tab. ^ old",
        "old := count. self changed. ^ old",
        "old := count. s announce: 3. ^ old",
        "old := count. s print: self. ^ old",
    ],
)
def test_a_value_is_not_read_after_the_library_may_have_changed_it(code):
    refused(cart(f"a: s [ | ‸old | {code} ]\nupdate: x [ count := 0 ]"), "Inline temp", "one may affect")


@pytest.mark.parametrize("between", ["s add: Character cr", "self assert: s", "s cr"])
def test_a_slot_is_out_of_the_librarys_reach_otherwise(between):
    after = methods_after(
        f"a: s [ | ‸old | old := count. {between}. ^ old ]\nb [ count := 0 ]", "Inline temp"
    )
    assert f"{between}. ^ count ]" in after


@pytest.mark.parametrize("again", ["Cart down: n - 1", "self yourself; down: n - 1"])
def test_a_method_that_sends_itself_to_the_class_stays_on_the_class_side(again):
    fixture = klass("Cart") + f"Cart class >> ‸down: n [ n > 0 ifTrue: [ {again} ] ]\n"
    refused(fixture, "Move #down: to the instance", "This send needs #down: in Cart class")


def test_a_method_that_sends_itself_to_another_instance_leaves_a_forwarder():
    after = methods_after("‸pass: all [ ^ all first pass: all allButFirst ]", "Move #pass: to the class")
    assert "^ self class pass: all" in after


def test_a_new_superclass_takes_no_method_that_a_send_to_super_passes_over():
    fixture = klass("Base") + "Base >> rate [ ^ 1 ]\n"
    fixture += klass("Cart", "Base") + "Cart >> rate [ ^ 2 ]\nCart >> plain [ ^ super rate ]\nCart >> b [ ]\n"
    fixture += klass("Box", "Base") + "Box >> rate [ ^ 2 ]\nBox >> b [ ]\n"
    new = refactored(fixture, lambda project: extract_superclass(project, ["Cart", "Box"], "Mid"))
    assert "Mid >> b" in new["Mid.class.st"] and "rate" not in new["Mid.class.st"]


def test_super_as_a_value_does_not_become_a_receiver():
    assert "^ self size" in methods_after("a [ | ‸t | t := super. ^ t size ]", "Inline temp")
    assert "a [ ^ self size" in methods_after("a [ ^ self ‸b: super ]\nb: x [ ^ x size ]", "Inline the")


def test_no_method_gets_a_selector_that_is_never_sent():
    fixture = cart("twice: b [ ]\na [ self twice: [ 1 ] ]")
    refused(fixture, lambda project: rename_selector(project, "twice:", "timesRepeat:"), "into jumps")


EXAMPLE = 'double: n [ "(Cart new double: 2) >>> 4" "Cart double:" ^ n * 2 ]'


@pytest.mark.parametrize(
    ("change", "example"),
    [
        (lambda project: rename_selector(project, "double:", "twice:"), "(Cart new twice: 2)"),
        (lambda project: rename_class(project, "Cart", "Box"), "(Box new double: 2)"),
        (
            lambda project: add_parameter(project, project.method_named(CART, "double:"), "double: n or: m"),
            "(Cart new double: 2 or: nil)",
        ),
    ],
)
def test_an_example_in_a_comment_follows(change, example):
    [after] = filter(None, refactored(cart(EXAMPLE), change).values())
    assert f'"{example} >>> 4" "Cart double:"' in after


def test_an_example_is_a_use_unless_it_goes_with_its_method():
    assert "double" not in methods_after(f"‸{EXAMPLE}\na [ ^ self double: 3 ]", "Inline #double:")
    assert "double" not in methods_after(f"‸{EXAMPLE}\na [ ]", "Delete")
    refused(cart('‸one [ ^ 1 ]\na [ "Cart new one >>> 1" ]'), "Delete", "This send may run")


def test_a_literal_that_spells_a_class_is_in_doubt_unless_it_is_looked_up():
    def doubtful(project):
        change = rename_class(project, "Cart", "Box")
        change.edits.decline(change.edits.doubts)
        return change

    code = "{ Smalltalk globals at: #%s. '%s' asClass. items at: #%s. self class name = '%s' }"
    fixture = cart(f"a [ ^ {code % (('Cart',) * 4)} ]")
    assert code % ("Box", "Box", "Cart", "Cart") in refactored(fixture, doubtful)["Box.class.st"]
    everything = refactored(fixture, lambda project: rename_class(project, "Cart", "Box"))
    assert code % (("Box",) * 4) in everything["Box.class.st"]


def test_a_foreign_call_follows_its_argument():
    def rename(project):
        document, code = project.method_named(CART, "a:b:")[:2]
        return rename_local(project, document, code, code.scopes.locals[0], "n")

    after = methods_after("a: size b: b [ ^ self ffiCall: #(size size(size size, int b)) ]", rename)
    assert "a: n b: b [ ^ self ffiCall: #(size size(size n, int b)) ]" in after


def test_a_send_is_inlined_if_each_value_of_its_receiver_runs_one_method():
    def fixture(more):
        others = klass("Box") + "Box >> ‸rate [ ^ 2 ]\n" + klass("Bag") + "Bag >> rate [ ^ 3 ]\n"
        return cart(f"a [ | t | t := Box new. {more} ^ t rate ]") + others

    assert "^ 2 ]" in refactored(fixture(""), "Inline #rate")["Cart.class.st"]
    refused(fixture("t := Bag new."), "Inline #rate", "may run")
    refused(fixture("t := items."), "Inline #rate", "may run")


def test_the_offer_to_add_a_parameter_finds_a_free_selector():
    assert "countWith: anObject [" in methods_after("‸count [ ^ count ]\ncount: n [ ]", "Add a parameter")
