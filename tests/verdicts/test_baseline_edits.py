"""A baseline that changes under a running image is judged as a fresh load would judge it."""

import shutil
from pathlib import Path

import pytest

from tests.pharo.support import need, write_baseline
from tests.sync.bench import extension, tonel
from tests.verdicts.project import mismatches
from tests.verdicts.test_scenarios import PACKAGES


@pytest.fixture
def with_metacello(project):
    need(project.workspace, "Metacello")
    return project.renew()


def write_library(project, answer):
    write_baseline(project.workspace, "lib", "Lib", "spec package: 'Lib'")
    project.write_class("lib/Lib", "Lib", f"class answer\n^ {answer}")
    return f"spec baseline: 'Lib' with: [ spec repository: 'tonel://{project.root}/lib' ]. "


def test_a_name_that_metacello_would_not_find_blocks(project):
    project.write_test("src/Demo-More", "MoreTest", "testRed\nself fail")
    project.baseline(f"{PACKAGES}; package: 'Demo-More'")
    project.result("test", "run", "--no-session", exit=1)
    shutil.rmtree(project.root / "src/Demo-More")
    [found] = project.result("test", "run", exit=1)["mismatches"]
    assert (found["kind"], "its package Demo-More has no folder" in found["message"]) == ("baseline", True)
    project.baseline(PACKAGES.replace("#( 'Demo' )", "#( 'Demo' 'Typo' )"))
    [found] = project.result("test", "run", exit=1)["mismatches"]
    assert (found["kind"], "Typo is none of its packages" in found["message"]) == ("baseline", True)
    project.baseline(PACKAGES)
    assert mismatches(project.result("test", "run")) == []


def test_a_changed_baseline_is_confirmed_once(with_metacello):
    project = with_metacello
    project.baseline(PACKAGES)
    assert "fresh" not in project.result("test", "run")
    project.baseline(f'"A comment" {PACKAGES}')
    assert "fresh" not in project.result("test", "run")
    project.baseline(f"spec pakage: 'Demo'. {PACKAGES}")
    for _ in range(2):
        assert project.result("test", "run", exit=1)["verdict"] == "unreliable"
    project.baseline(f"{PACKAGES}; group: 'Core' with: #( 'Demo' )")
    assert project.result("test", "run")["fresh"]
    assert "fresh" not in project.result("test", "run")


def test_an_earlier_post_load_passes_no_test(with_metacello):
    project = with_metacello
    project.thing("answer\n^ Smalltalk at: #Answer")

    def write(answer):
        methods = "done\nSmalltalk at: #Answer put: self answer", f"answer\n^ {answer}"
        write_baseline(project.workspace, "src", "Demo", f"{PACKAGES}; postLoadDoIt: #done", *methods)

    write(42)
    assert "fresh" not in project.result("test", "run")
    write(0)
    assert mismatches(project.result("test", "run", exit=1)) == [("stale_state", "BaselineOfDemo")]
    project.result("load")
    assert "fresh" not in project.result("test", "run", exit=1)


def test_a_dependency_that_was_edited_or_dropped_passes_no_test(with_metacello):
    project = with_metacello
    project.thing("answer\n^ Lib answer")
    project.baseline(write_library(project, 42) + PACKAGES)
    assert "fresh" not in project.result("test", "run")
    write_library(project, 0)
    assert project.result("test", "run", exit=1)["fresh"]
    project.result("load")
    assert "fresh" not in project.result("test", "run", "--no-session", exit=1)
    write_library(project, 42)
    project.result("load")
    project.baseline(PACKAGES)
    project.result("load")
    assert ("stale_state", "Lib") in mismatches(project.result("test", "run", exit=1))


def test_a_load_does_not_repeat_the_problem_that_it_cures(with_metacello):
    project = with_metacello
    project.baseline(PACKAGES)
    project.result("start")
    project.baseline(write_library(project, 42) + PACKAGES)
    assert "dependencies have changed" in project.answer("start")["sync"]["problems"][0]
    assert "problems" not in project.answer("load").get("sync", {})


NEEDS = {
    "Heir.class.st": tonel("Heir", superclass="Late", package="Demo"),
    "Late.extension.st": extension("Late", "more | ^ 1", package="Demo"),
    "Pooled.class.st": tonel("Pooled", pools=["LatePool"], package="Demo"),
    "Traited.class.st": tonel("Traited", traits="TLate", package="Demo"),
}


def write_late_package(project):
    project.write_class("src/Late", "Late")
    project.write_class("src/Late", "LatePool", superclass="SharedPool")
    project.write("src/Late/TLate.trait.st", tonel("TLate", "x | ^ 1", kind="Trait", package="Late"))


def test_a_definition_that_needs_a_later_package_blocks(project):
    write_late_package(project)
    project.baseline(f"{PACKAGES}; package: 'Late'")
    project.result("start")
    for name, text in NEEDS.items():
        project.write(f"src/Demo/{name}", text)
    found = project.result("test", "run", exit=1)["mismatches"]
    assert [(e["kind"], Path(e["path"]).name) for e in found] == [("unloadable", e) for e in NEEDS]
    assert "Make Demo require Late" in found[0]["message"]
    project.baseline(f"spec package: 'Late'. {PACKAGES}")
    assert project.result("test", "run")["verdict"] == "passed"


@pytest.mark.parametrize(
    ("user", "traits", "methods", "is_refused"),
    [
        ("User", "TA + (TB @ {#y->#x} - {#x})", [], True),
        ("User", "(TA @ {#y->#x} - {#x}) + TB", [], False),
        ("User", "TA + (TEarly @ {#y->#x} - {#x})", [], False),
        ("First", "(TB @ {#y->#x}) + (TA @ {#z->#x})", ["x | ^ 3"], True),
    ],
)
def test_an_alias_that_stops_metacello_blocks(project, user, traits, methods, is_refused):
    for package, name in (("Demo", "TA"), ("Demo", "TB"), ("Early", "TEarly")):
        project.write(f"src/{package}/{name}.trait.st", tonel(name, "x | ^ 1", kind="Trait", package=package))
    project.write("src/Early/package.st", "Package { #name : 'Early' }\n")
    project.baseline(f"spec package: 'Early'. {PACKAGES}")
    project.result("start")
    project.write(f"src/Demo/{user}.class.st", tonel(user, *methods, traits=traits, package="Demo"))
    assert (
        mismatches(project.result("test", "run", exit=int(is_refused))) == [("unloadable", user)] * is_refused
    )
    if project.workspace.value("Smalltalk globals includesKey: #Metacello") == "true":
        fresh = project.result("test", "run", "--fresh", "--accept", "unloadable", exit=int(is_refused))
        assert ("NotFound" in str(fresh)) == is_refused


@pytest.mark.parametrize(
    ("names", "is_loaded"),
    [*(([each], "false") for each in NEEDS), (NEEDS, "true")],
    ids=[*NEEDS, "in order"],
)
def test_metacello_does_not_load_such_a_definition(with_metacello, names, is_loaded):
    project = with_metacello
    write_late_package(project)
    for name in names:
        project.write(f"src/Demo/{name}", NEEDS[name])
    project.baseline(
        f"spec package: 'Late'. {PACKAGES}" if is_loaded == "true" else f"{PACKAGES}; package: 'Late'"
    )
    load = f"Metacello new baseline: 'Demo'; repository: 'tonel://{project.root}/src'; load"
    selectors = {"Late": "more", "Traited": "x"}
    owners = [each.partition(".")[0] for each in names]
    checks = [f"((Smalltalk at: #{e}) canUnderstand: #{selectors.get(e, 'yourself')})" for e in owners]
    source = f"[ [ {load} ] on: Warning do: [ :e | e resume ]. {' & '.join(checks)} ] on: Error do: [ false ]"
    assert project.value(source, "--no-sync") == is_loaded


def test_pools_in_any_order_load_as_metacello_loads_them(project):
    for name, value in (("Pa", 42), ("Pb", 0)):
        options = {"superclass": "SharedPool", "class_variables": ["K"]}
        project.write_class("src/Demo", name, f"class initialize\nK := {value}", **options)
    project.write(
        "src/Demo/Thing.class.st", tonel("Thing", "answer | ^ K", pools=["Pb", "Pa"], package="Demo")
    )
    project.baseline(PACKAGES)
    assert mismatches(project.result("test", "run")) == []
    assert project.result("save", "--all")["files"] == []


@pytest.mark.parametrize(
    ("traits", "methods", "named", "breaks"),
    [
        ("TA @ {#y->#x}", ["x | ^ 3"], "ThingTest", True),
        ("TA @ {#y->#x}", ["x | ^ 3"], "Thing", False),
        ("TA @ {#y->#x}", [], "ThingTest", True),
        ("TA @ {#y->#x} - {#x}", [], "ThingTest", True),
    ],
)
def test_an_alias_that_a_later_package_breaks_blocks(project, traits, methods, named, breaks):
    project.baseline(PACKAGES)
    project.result("start")
    project.write("src/Demo/TA.trait.st", tonel("TA", f"x | ^ {named} name", kind="Trait", package="Demo"))
    project.write("src/Demo/User.class.st", tonel("User", *methods, traits=traits, package="Demo"))
    project.tests(f"testAlias\nself assert: User new y equals: #{named}")
    assert mismatches(project.result("test", "run", exit=int(breaks))) == [("unloadable", "User")] * breaks
    # Where the class does not override the original, a fresh load fails only by chance.
    if methods and project.workspace.value("Smalltalk globals includesKey: #Metacello") == "true":
        fresh = project.result("test", "run", "--fresh", "--accept", "unloadable", exit=int(breaks))
        assert ("KeyNotFound" in str(fresh)) == breaks
