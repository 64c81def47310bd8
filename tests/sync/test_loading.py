"""Files to image."""

import json
import re
import shutil

import pytest

from pharo_server.wire.messages.debugger import Resume
from pharo_server.wire.messages.runs import Rerun, Sessions, Terminate
from pharo_server.wire.messages.sync import ExpectRename
from st_ops.image import Image
from tests.pharo.support import write_baseline
from tests.support import REPOSITORY
from tests.sync.bench import extension, method, tonel
from tests.systems import needs_links

CASES = REPOSITORY / "tests" / "data" / "tonel-cases"
A = "P/A.class.st"


@pytest.mark.parametrize(("case", "expected"), json.loads((CASES / "expected.json").read_text()).items())
def test_packages_as_people_save_them(bench, case, expected):
    shutil.copytree(CASES / case, bench.sources)
    bench.load()
    assert bench.value("Probe answer") == expected


def test_only_what_changed_is_compiled(bench):
    bench.put("A", "x | ^ 1", "y | ^ 2", "z | ^ 3", comment="One")
    bench.load()
    bench.put("A", "class new2 | ^ self new", "x | ^ 10", "y | ^ 2", comment="Two")
    report = bench.load()
    assert (report.compiled, report.removed) == (["A comment", "A class>>#new2", "A>>#x"], ["A>>#z"])
    assert bench.value("{ A new2 x. A comment. A includesSelector: #z }") == "#(10 'Two' false)"
    bench.edit(A, "'accessing' }\nA >> y", "'other' }\nA >> y")
    bench.edit(A, '"\nTwo\n"\n', "")
    bench.load()
    assert bench.value("{ (A >> #y) protocolName. A comment size }") == "#(#other 0)"


@pytest.mark.parametrize(
    "respell",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("[\n", "[\r\n"),
        lambda text: "\ufeff" + text.rstrip(),
        lambda text: (
            text.replace("'A'", "#A").replace("'accessing'", "#accessing").replace(",\n\t#package : 'P'", "")
        ),
    ],
    ids=["crlf", "cr", "mixed", "bom", "v1"],
)
def test_spelling_is_no_change(bench, respell):
    bench.put("A", "x | ^ 'a\nb'", comment="One\ntwo")
    bench.load()
    bench.write(A, respell(bench.read(A)))
    assert not bench.load().changed


def test_dependency_order(bench):
    bench.put("A", "class initialize | Seen := Limit + self z", "class seen | ^ Seen", superclass="Z",
              traits="T", classTraits="T classTrait", classVars=["Seen"], pools=["Pool"])  # fmt: skip
    bench.put(
        "Pool", "class initialize | Limit := 40", superclass="SharedPool", classVars=["Limit"], package="Q"
    )
    bench.put("T", "class t | ^ 1", "t | ^ s := 3", kind="Trait", instVars=["s"], package="Q")
    bench.put("Z", package="Q")
    bench.put_package("R")
    bench.write("R/Z.extension.st", extension("Z", package="R") + method("Z class", "z | ^ 2", "*R"))
    assert bench.load().problems == []
    assert bench.value("{ A seen. A new t. A t. (Z class >> #z) package name }") == "#(42 3 1 #R)"


def test_a_trait_that_only_the_class_side_uses(bench):
    bench.put("A", traits="T", classTraits="T classTrait + U")
    bench.put("T", "class t | ^ 1", kind="Trait")
    bench.put("U", "u | ^ 2", kind="Trait", package="Q")
    assert bench.load().problems == []
    assert bench.value("{ A t. A u. A new respondsTo: #u }") == "#(1 2 false)"
    bench.edit("Q/U.trait.st", "^ 2", "^ 3")
    bench.load()
    assert bench.value("A u") == "3"


def test_initialize_runs_when_its_source_changes_and_a_failure_is_kept(bench):
    bench.put("A", "class initialize | N := (N ifNil: [ 0 ]) + 1", "class n | ^ N", classVars=["N"])
    bench.load()
    bench.edit(A, "^ N", "^ N yourself")
    bench.load()
    assert bench.value("A n") == "1"
    bench.edit(A, "+ 1", "zork")
    [problem] = bench.sync().errors
    assert (problem.code, "dbg-" in problem.message, "zork" in problem.message) == ("initialize", True, True)


def test_a_failed_initialize_is_a_problem_until_it_gets_through(bench):
    def suspended():
        return {each.id for each in bench.client.call(Sessions()) if each.name == "B initialize"}

    bench.put("A", "class base | ^ nil")
    bench.put("B", "class initialize | N := A base + 1", "class n | ^ N", classVars=["N"])
    [problem] = bench.sync().errors
    [session] = suspended()
    assert (problem.label, session in problem.message) == ("B class>>#initialize", True)
    assert bench.sync().errors == [problem]
    bench.edit(A, "^ nil", "^ nil yourself")
    assert (bench.sync().errors, suspended()) == ([problem], {session})
    bench.edit(A, "^ nil", "^ 41")
    bench.load()
    assert bench.value("B n") == "42"


def test_a_rerun_of_a_failed_initialize_ends_the_problem_but_going_on_does_not(bench):
    bench.value("Smalltalk globals at: #StliveTestSetting put: nil")
    bench.put("A", "class initialize | (Smalltalk globals at: #StliveTestSetting) + 1")
    [problem] = bench.sync().errors
    session = re.search(r"dbg-[\w-]+", problem.message)[0]
    assert bench.client.call(Resume(session, "0")).session.state == "ended"
    assert bench.sync().errors == [problem]
    bench.value("Smalltalk globals at: #StliveTestSetting put: 1")
    bench.client.call(Rerun(session))
    bench.load()
    bench.value("Smalltalk globals removeKey: #StliveTestSetting")


def test_traits_change_and_go(bench):
    bench.put("T", "t | ^ 1", "class c | ^ 5", kind="Trait")
    bench.put("U", "t | ^ 2", kind="Trait")
    bench.put("A", traits="T")
    bench.load()
    bench.edit("P/T.trait.st", "^ 1", "^ 11")
    assert bench.load().compiled == ["T>>#t"]
    assert bench.value("kept := A new. { kept t. A c }") == "#(11 5)"
    bench.put("A", traits="(T - {#t}) + U @ {#u->#t}")
    bench.load()
    assert bench.value("kept t + kept u") == "4"
    bench.put("A")
    bench.remove("P/T.trait.st")
    assert bench.load().removed == ["T"]
    assert bench.value("kept respondsTo: #t") == "false"


def test_instances_keep_their_values_through_a_new_shape(bench):
    bench.put("A", "x | ^ x", "x: a | x := a", instVars=["x", "unused"])
    bench.load()
    bench.value("kept := A new x: 7")
    bench.put("B", "b | ^ 1", instVars=["b"])
    bench.put("A", "x | ^ x", "x: a | x := a", superclass="B", instVars=["first", "second", "x"])
    bench.load()
    assert bench.value("{ kept x. kept b. kept class == A }") == "#(7 1 true)"


def test_a_slot_with_values_goes_only_when_confirmed(bench):
    bench.put("A", "x: a | x := a", instVars=["x"])
    bench.load()
    bench.value("kept := A new x: 7")
    bench.put("A", "y | ^ y", instVars=["w", "y"])
    assert [each.state for each in bench.sync().drift] == ["pending_removal"]
    assert bench.value("{ kept instVarNamed: #x. kept y }") == "#(7 nil)"
    assert bench.drift() == {"A": "pending_removal"}
    bench.keep("file", "A")
    assert (bench.value("A instVarNames asArray"), bench.drift()) == ("#(#w #y)", {})


def test_a_superclass_with_values_goes_only_when_confirmed(bench):
    bench.put("B", "x: a | x := a", instVars=["x"])
    bench.put("A", superclass="B")
    bench.load()
    bench.value("kept := A new x: 7")
    bench.put("A")
    bench.sync()
    assert (bench.drift(), bench.value("kept instVarNamed: #x")) == ({"A": "pending_removal"}, "7")


def test_a_class_with_instances_waits_and_may_come_back(bench):
    bench.put("A", "x | ^ 1")
    bench.put("Unused", "y | ^ 2")
    bench.load()
    bench.value("kept := A new. Unused new. nil")
    shutil.rmtree(bench.sources / "P")
    assert "Unused" in bench.sync().removed
    assert (bench.drift(), bench.value("kept x")) == ({"A": "pending_removal"}, "1")
    bench.put("A", "x | ^ 2")
    bench.load()
    assert bench.value("{ kept x. kept class == A }") == "#(2 true)"
    bench.value("kept := nil")
    shutil.rmtree(bench.sources / "P")
    assert bench.load().removed == ["A", "(P)"]
    assert bench.value("Smalltalk globals organization hasPackage: 'P'") == "false"


def test_the_objects_of_a_run_that_has_just_been_ended_hold_back_no_removal(bench):
    bench.put("A", "x | self halt")
    bench.load()
    session = bench.workspace.run("A new x").session
    bench.value("StliveRecovery current aboutToSave. nil")  # It looks at the processes, as twice a second.
    bench.client.call(Terminate(session.id))
    bench.remove("P/A.class.st")
    assert "A" in bench.load().removed


@pytest.mark.parametrize(
    ("side", "holder"), [("instVars", "kept"), ("classInstVars", "A"), ("classVars", "A")]
)
def test_a_slot_whose_rename_was_announced_keeps_its_value(bench, side, holder):
    old, new = ("Old", "New") if side == "classVars" else ("old", "new")
    prefix = "class " * (holder == "A")
    bench.put("A", f"{prefix}get | ^ {old}", f"{prefix}set: a | {old} := a", **{side: [old]})
    bench.load()
    bench.value(f"kept := A new. {holder} set: 7")
    bench.client.call(ExpectRename("A", new, old, side == "classInstVars"))
    bench.edit(A, old, new)
    assert bench.load().problems == []
    assert bench.value(f"{holder} get") == "7"


@pytest.mark.parametrize("at_once", [True, False])
def test_a_slot_keeps_its_value_on_the_way_up_and_down(bench, at_once):
    bench.put("B")
    bench.put("A", "x | ^ x", "x: a | x := a", superclass="B", instVars=["x"])
    bench.load()
    bench.value("kept := A new x: 7")
    for above, below in ((["x"], []), ([], ["x"])):
        bench.put("B", instVars=above)
        if not at_once:
            assert bench.sync().drift
        bench.put("A", "x | ^ x", "x: a | x := a", superclass="B", instVars=below)
        assert bench.load().problems == []
        assert bench.value("kept x") == "7"


def test_a_renamed_class_keeps_its_instances(bench):
    bench.put("A", "copy2 | ^ A new", "x | ^ x", "x: a | x := a", instVars=["x"], comment="A class")
    bench.put("Sub", superclass="A")
    bench.put("User", "make | ^ A new")
    bench.load()
    bench.value("kept := A new x: 7")
    bench.remove(A)
    bench.put("Z", "copy2 | ^ Z new", "x | ^ x", "x: a | x := a", instVars=["x"], comment="A class")
    bench.put("Sub", superclass="Z")
    bench.put("User", "make | ^ Z new")
    assert bench.load().problems == []
    found = bench.value("{ kept class == Z. kept x. User new make class == Z. Sub superclass == Z }")
    assert (found, bench.has("A")) == ("#(true 7 true true)", False)


def test_a_class_and_its_slot_are_renamed_at_once(bench):
    bench.put("A", "get | ^ x", "set: a | x := a", instVars=["x"])
    bench.load()
    bench.value("kept := A new set: 7")
    bench.remove(A)
    bench.put("Z", "get | ^ y", "set: a | y := a", instVars=["y"])
    assert [each.likely_renames for each in bench.sync().drift] == [[("x", "y")]]
    bench.client.call(ExpectRename("Z", "y", "x"))
    bench.load()
    assert bench.value("{ kept class name. kept get }") == "#(#Z 7)"


def test_announced_renames_need_no_likeness(bench):
    bench.put("A", "x: a | x := a", instVars=["x"])
    bench.load()
    bench.value("kept := A new x: 7")
    bench.client.call(ExpectRename("A", "y", "x"))
    bench.put("A", "y | ^ y", instVars=["w", "y"])
    bench.load()
    bench.client.call(ExpectRename("A", "Z"))
    bench.remove(A)
    bench.put("Z", "other | ^ y", instVars=["y"])
    bench.load()
    assert bench.value("kept other") == "7"


def test_an_unlike_class_is_no_rename(bench):
    bench.put("A", "x | ^ 1")
    bench.load()
    bench.value("kept := A new")
    bench.remove(A)
    bench.put("Z", "y | ^ 2")
    bench.sync()
    assert (bench.value("kept class name"), bench.drift()) == ("#A", {"A": "pending_removal"})


def test_classes_and_methods_move_between_files(bench):
    bench.put("A", "x | ^ 1", "y | ^ 2")
    bench.load()
    bench.value("kept := A new")
    bench.remove(A)
    bench.put("A", "x | ^ 1", package="Q")
    bench.write("P/A.extension.st", extension("A", "y | ^ 2"))
    assert bench.load().removed == []
    assert bench.value("{ kept class package name. (A >> #y) package name }") == "#(#Q #P)"
    bench.remove("P/A.extension.st")
    assert bench.load().removed == ["A>>#y"]


def test_an_extension_gives_the_librarys_method_back(bench):
    bench.put_package("P")
    bench.write("P/Point.extension.st", extension("Point", "transposed | ^ #mine"))
    bench.load()
    assert bench.value("(1 @ 2) transposed") == "#mine"
    bench.remove("P/Point.extension.st")
    bench.load()
    assert bench.value("(1 @ 2) transposed x") == "2"


@pytest.mark.parametrize(
    "damage",
    [
        "",
        tonel("A", "x | ^ 'open", "z | ^ 30"),
        tonel("A", "x | ^ 1 +", "z | ^ 30"),
        tonel("A", "x | \n<<<<<<< HEAD\n^ 5\n=======\n^ 6\n>>>>>>> other", "z | ^ 30"),
        tonel("A", "z | ^ 30").replace("#superclass :", "#superclass"),
    ],
    ids=["empty", "open quote", "syntax", "merge", "definition"],
)
def test_a_damaged_file_removes_nothing(bench, damage):
    bench.put("A", "x | ^ 1", "y | ^ 2", "z | ^ 3")
    bench.load()
    bench.write(A, damage)
    report = bench.sync()
    assert (report.removed, {each.path for each in report.errors}) == ([], {str(bench.sources / A)})
    assert bench.value("{ A new x. A new y. A new z }") == f"#(1 2 {30 if damage else 3})"
    assert bench.sync().errors == report.errors
    bench.put("A", "x | ^ 10")
    assert bench.load().removed == ["A>>#y", "A>>#z"]


def test_a_compile_error_has_its_place_and_is_drift(bench):
    bench.put("A", "x: a | ^ a")
    bench.load()
    bench.put("A", "x: a | 1 + 1. a := 2")
    [problem] = bench.sync().errors
    assert (problem.line, problem.column, problem.label) == (11, 9, "A>>#x:")
    assert (bench.drift(), bench.value("A new x: 4")) == ({"A>>#x:": "load_failed"}, "4")


def test_an_invisible_character_is_named(bench):
    bench.put("A", "x | ^\u00a01")
    [problem] = bench.sync().errors
    assert ("U+00A0" in problem.message, problem.line, problem.column) == (True, 11, 3)


def test_what_is_missing_is_reported_until_it_comes(bench):
    bench.put("A", "x | ^ Later new y + count", superclass="Base")
    [problem] = bench.sync().errors
    assert ("The superclass Base of A" in problem.message, bench.drift()) == (True, {"A": "load_failed"})
    bench.put("Base")
    assert [(each.line, each.column) for each in bench.load().problems] == [(11, 4), (11, 18)]
    bench.put("Later", "y | ^ 1")
    bench.put("Base", "initialize | count := 2", instVars=["count"])
    assert (bench.load().problems, bench.value("A new x")) == ([], "3")


def test_a_class_of_the_library_is_not_overwritten(bench):
    bench.put("Fraction", "negated | ^ #mine")
    bench.sync()
    assert (bench.drift(), bench.value("(1/2) negated")) == ({"Fraction": "conflict"}, "(-1/2)")


def test_a_second_definition_is_named(bench):
    bench.put("A", "x | ^ 1")
    bench.load()
    bench.write("P/Copy.class.st", tonel("A", "x | ^ 2"))
    [problem] = bench.sync().errors
    assert (problem.code, bench.value("A new x")) == ("duplicate", "1")
    bench.remove(A)
    bench.load()
    assert bench.value("A new x") == "2"


@needs_links
def test_other_files_links_and_formats(bench, tmp_path):
    bench.put("A")
    for name in (
        ".A.class.st.swp",
        "A.class.st~",
        ".#A.class.st",
        "#A.class.st#",
        "A.class.st.orig",
        "Model/Junk.class.st",
    ):
        bench.write(f"P/{name}", tonel("Junk"))
    (bench.sources / "P" / "Gone.class.st").symlink_to("nowhere")
    (tmp_path / "B.class.st").write_text(
        "Class { #name : #B, #superclass : #Object, #package : #Linked }\nB >> b [\n    ^ 2 ]"
    )
    (bench.sources / "Linked").symlink_to(tmp_path)
    bench.put_package("Linked")
    bench.load()
    assert (bench.value("B new b"), bench.has("Junk")) == ("2", False)
    (bench.sources / A).write_bytes(tonel("A", comment="é").encode("latin-1"))
    bench.write("Old.package/C.class/properties.json", "{}")
    old, encoding = (each.message for each in bench.sync().errors)
    assert ("FileTree" in old, "not UTF-8" in encoding, bench.has("A")) == (True, True, True)


def test_a_misplaced_file_is_in_every_report_until_it_is_moved(bench):
    bench.put("A")
    bench.load()
    nested = bench.write("P/Model/Deep/B.class.st", tonel("B"))
    outside = bench.write("C.class.st", tonel("C"))
    expected = [(str(outside), "C", False), (str(nested), "B", True)]
    for report in (bench.sync(), bench.sync(), bench.syncer.sync_files([A])):
        assert [(each.path, each.defines, each.is_in_package) for each in report.misplaced_files] == expected
    outside.unlink()
    [left] = bench.sync().misplaced_files
    assert not bench.has("B")
    nested.rename(left.wanted)
    assert (bench.sync().misplaced_files, bench.has("B")) == ([], True)


def test_every_st_file_in_a_package_is_read_as_pharo_reads_it(bench):
    bench.put("A")
    bench.write("P/Shelf.st", tonel("Shelf", "x | ^ 1"))
    bench.write("scripts/play.st", "3 + 4")
    bench.load()
    assert bench.value("Shelf new x") == "1"
    script = bench.write("P/play.st", "3 + 4")
    [problem] = bench.sync().errors
    assert (problem.path, "Move it out of the package's folder" in problem.message) == (str(script), True)


@pytest.mark.parametrize(
    ("encoding", "letter", "place"),
    [("latin-1", "é", (11, 5)), ("utf-16", "e", (1, 1)), ("utf-16-le", "e", (1, 1))],
)
def test_a_file_in_another_encoding_is_a_problem_at_its_place_and_removes_nothing(
    bench, encoding, letter, place
):
    bench.put("A", "x | ^ 1")
    bench.load()
    (bench.sources / A).write_bytes(tonel("A", f"y | ^ '{letter}'").encode(encoding))
    report = bench.sync()
    [problem] = report.errors
    assert (problem.line, problem.column, "UTF-8" in problem.message) == (*place, True)
    assert (report.removed, report.drift, bench.value("A new x")) == ([], [], "1")


def test_a_package_that_is_not_loaded_is_left_alone(bench):
    write_baseline(bench.workspace, "src", "P", "spec package: 'P'")
    bench.put("A")
    bench.put("B", superclass="Missing", package="Q")
    bench.load()
    assert (bench.has("A"), bench.has("B")) == (True, False)


def test_opening_the_image_never_runs_stale_code(bench):
    for number in range(10, 40):  # one size, and several in one tick of the file system's clock
        bench.put("A", f"x | ^ {number}")
        with Image(bench.workspace.instance) as image:
            report = image.prepare()
        assert ("A>>#x" in report.compiled, bench.value("A new x")) == (True, str(number))
    bench.put("A", "x | ^ 0")
    with Image(bench.workspace.instance, follows_files=False) as image:
        image.prepare()
    assert bench.value("A new x") == "39"


def test_a_method_that_a_file_has_twice_is_named(bench):
    bench.put("A", "x | ^ 1", "x | ^ 2")
    [problem] = bench.sync().errors
    assert (problem.code, problem.line, bench.value("A new x")) == ("duplicate", 9, "2")


def test_a_package_is_renamed_in_case_only(bench):
    bench.put("A", package="Shop")
    bench.load()
    shutil.rmtree(bench.sources / "Shop")
    bench.put("A", package="SHOP")
    bench.load()
    assert bench.value("A package name") == "#SHOP"


def test_a_class_side_name_is_refused_and_the_rest_of_the_class_loads(bench):
    bench.put("A", "class name | ^ 'An A'", "x | ^ 1")
    [problem] = bench.sync().errors
    assert "hide the name" in problem.message
    assert (bench.drift(), bench.value("A new x")) == ({"A class>>#name": "load_failed"}, "1")


def test_a_trait_is_no_superclass(bench):
    bench.put("T", kind="Trait")
    bench.put("A", superclass="T")
    [problem] = bench.sync().errors
    assert ("T is a trait" in problem.message, bench.has("A")) == (True, False)
