"""Files that our reader takes and Pharo's refuses, or reads in another way. Metacello is the oracle."""

from pathlib import Path

import pytest

from st_analysis.analysis import Analysis
from st_sync.loading.syncer import Syncer
from tests.pharo.support import answer, need, stlive, write_baseline, write_class

SAME, MISFILED, REFUSED = "same", "misfiled", "refused"
THING, EXTENSION = "Thing@.class.st", "Point.extension.st"


def thing(keys="#category : 'P@'", header="{ #category : 'x' }\nThing@ class >> answer [ ", kind="Class"):
    pairs = ["#name : 'Thing@'", "#superclass : 'Object'" * (kind == "Class"), keys]
    return f"{kind} {{ {', '.join(filter(None, pairs))} }}\n\n{header}self yourself. ^ 42 ]\n"


def extension(metadata):
    return f"Extension {{ #name : 'Point' }}\n\n{metadata}\nPoint >> extra@ [ ^ 1 ]\n"


def with_protocol(protocol):
    return thing(header=f"{{ #category : '{protocol}' }}\nThing@ class >> answer [ ")


def case(outcome, code=None, text=None, file=THING, **more):
    """`code` is that of the one diagnostic. An `@` stands for a suffix that is the case's own."""
    files = {"package.st": "Package { #name : 'P@' }", THING: thing(), file: text} | more.get("files", {})
    return outcome, code, {name: each for name, each in files.items() if each is not None}


CASES = {
    "plain": case(SAME, text=thing()),
    "tag in the category": case(SAME, text=thing("#category : 'P@-Core'")),
    "only a package": case(SAME, text=thing("#package : 'P@'")),
    "a package hides the category": case(SAME, text=thing("#category : 'Q', #package : 'P@'")),
    "a tag needs a package": case(SAME, text=thing("#category : 'P@-One', #tag : 'Two'")),
    "other case": case(SAME, text=thing("#category : 'p@-Core'")),
    "own package as protocol": case(SAME, text=with_protocol("*P@")),
    "extension of its own class": case(
        SAME, None, extension("{ #category : '*P@' }").replace("Point", "Thing@"), "Thing@.extension.st"
    ),
    "extension": case(SAME, None, extension("{ #category : '*p@-more' }"), EXTENSION),
    "package.st of another name": case(SAME, "wrong-package", "Package { #name : 'Q' }", "package.st"),
    "category of a neighbour": case(
        SAME,
        "wrong-package",
        thing("#category : 'P@-Tests'"),
        files={"../P@-Tests/package.st": "Package { #name : 'P@-Tests' }"},
    ),
    "package as tag": case(SAME, "wrong-package", thing("#category : 'P@-Tests', #package : 'P@-Tests'")),
    "plain extension": case(MISFILED, "wrong-protocol", extension("{ #category : 'x' }"), EXTENSION),
    "extension without protocol": case(MISFILED, "wrong-protocol", extension(""), EXTENSION),
    "extension for another": case(MISFILED, "wrong-protocol", extension("{ #category : '*Q@' }"), EXTENSION),
    "other package as protocol": case(MISFILED, "wrong-protocol", with_protocol("*Q@")),
    "another class's method": case(MISFILED, "misplaced-method", thing() + "Point >> extra@ [ ^ 1 ]"),
    "other category": case(REFUSED, "wrong-package", thing("#category : 'Q'")),
    "shorter category": case(REFUSED, "wrong-package", thing("#category : 'P'")),
    "other package": case(REFUSED, "wrong-package", thing("#category : 'P@', #package : 'Q'")),
    "no category": case(REFUSED, "wrong-package", thing("")),
    "trait": case(REFUSED, "wrong-package", thing("#category : 'Q'", kind="Trait")),
    "no package.st": case(REFUSED, "no-package-file", None, "package.st"),
    "class in package.st": case(REFUSED, "wrong-file", thing(), "package.st", files={THING: None}),
    "second package file": case(REFUSED, "wrong-file", "Package { #name : 'P@' }", "other.st"),
    "word at the bracket": case(REFUSED, "method-header", thing(header="Thing@ class >> answer [")),
    "tab before the side": case(REFUSED, "method-header", thing(header="Thing@\tclass >> answer [ ")),
    "bracket in a comment": case(REFUSED, "method-header", thing(header='Thing@ class >> answer "[" [ ')),
    "brace in a protocol": case(REFUSED, "unpaired-brace", with_protocol("}")),
    "trait's class variable": case(
        REFUSED,
        "trait-variable",
        thing("#category : 'P@', #classVars : [ 'Kept' ]", "Thing@ class >> answer [ Kept := 1. ", "Trait"),
    ),
}
WITHOUT_A_FIX = {
    *("another class's method", "class in package.st", "second package file"),
    *("bracket in a comment", "brace in a protocol", "trait's class variable"),
}


def suffix_of(name):
    return f"z{list(CASES).index(name)}z"


def write_case(root, name, sources="src"):
    suffix = suffix_of(name)
    folder = root / sources / f"P{suffix}"
    folder.mkdir(parents=True)
    for file, text in CASES[name][2].items():
        path = folder / file.replace("@", suffix)
        path.parent.mkdir(exist_ok=True)
        path.write_text(text.replace("@", suffix))
    return folder


def findings_in(folder):
    analysis = Analysis(folder.parent, ".")
    return analysis, [(path, each) for path in folder.iterdir() for each in analysis.diagnostics(path)]


def apply_first_fix(folder):
    analysis, [(path, finding)] = findings_in(folder)
    edits = analysis.fixes(path, finding.start)[0].edits
    for each, text in ({each: edits.result_for(each) for each in edits.originals} | edits.new_files).items():
        (folder / each).write_text(text)


@pytest.mark.parametrize("name", CASES)
def test_the_editor_flags_it_and_its_fix_leaves_nothing_to_flag(tmp_path, name):
    outcome, code, _ = CASES[name]
    folder = write_case(tmp_path, name)
    found = [(each.code, each.severity) for _, each in findings_in(folder)[1]]
    assert found == ([(code, "error" if outcome == REFUSED else "warning")] if code else [])
    if code and name not in WITHOUT_A_FIX:
        apply_first_fix(folder)
        assert findings_in(folder)[1] == []


def metacellos_outcome(workspace, sources, suffix, scheme="tonel"):
    write_baseline(workspace, sources, f"B{suffix}", f"spec package: 'P{suffix}'")
    return workspace.value(f"""
        [ | thing methods |
        Metacello new baseline: 'B{suffix}'; repository: '{scheme}://{workspace.root / sources}'; load.
        thing := Smalltalk at: #Thing{suffix}.
        methods := {{ thing class >> #answer. Point compiledMethodAt: #extra{suffix} ifAbsent: [ nil ] }}.
        thing answer = 42 ifFalse: [ Error signal ].
        (methods allSatisfy: [ :each | each isNil or: [ each package name = 'P{suffix}' ] ])
            ifTrue: [ #{SAME} ] ifFalse: [ #{MISFILED} ] ] on: Error, Warning do: [ :error | #{REFUSED} ]
    """)[1:]


def test_metacello_agrees(workspace):
    need(workspace, "Metacello", "TonelReader")
    found = {}
    for name in CASES:
        write_case(workspace.root, name, f"cases/{suffix_of(name)}")
        found[name] = metacellos_outcome(workspace, f"cases/{suffix_of(name)}", suffix_of(name))
    assert found == {name: each[0] for name, each in CASES.items()}


def test_metacello_loads_what_was_fixed(workspace):
    need(workspace, "Metacello", "TonelReader")
    for name in (name for name, each in CASES.items() if each[1] and name not in WITHOUT_A_FIX):
        apply_first_fix(write_case(workspace.root, name, f"cases/{suffix_of(name)}"))
        assert metacellos_outcome(workspace, f"cases/{suffix_of(name)}", suffix_of(name)) == SAME, name


def test_metacello_needs_the_properties_that_the_fix_creates(workspace):
    folder = write_case(workspace.root, "plain", "fixed")
    write_baseline(workspace, "fixed", "Bz0z", "spec package: 'Pz0z'")
    baseline = folder.with_name("BaselineOfBz0z")
    assert [each.code for _, each in findings_in(baseline)[1]] == ["no-properties"]
    apply_first_fix(baseline)
    assert findings_in(baseline)[1] == []
    need(workspace, "Metacello", "TonelReader", "MCFileTreeRepository")
    write_case(workspace.root, "only a package", "bare")
    assert metacellos_outcome(workspace, "bare", suffix_of("only a package"), "filetree") == REFUSED
    assert metacellos_outcome(workspace, "fixed", "z0z", "filetree") == SAME


def project_of(workspace, names):
    for name in names:
        write_case(workspace.root, name)
    packages = "; ".join(f"package: 'P{suffix_of(name)}'" for name in names)
    write_class(workspace, "src/Tests", "AllWellTest", "testGreen\nself assert: true", superclass="TestCase")
    write_baseline(workspace, "src", "All", f"spec {packages}; package: 'Tests'")


def test_what_metacello_loads_is_no_drift_and_passes(workspace):
    names = [name for name, each in CASES.items() if each[0] != REFUSED]
    project_of(workspace, names)
    workspace.write("src/Tests/package.st", "")  # Pharo does not read it.
    assert stlive(workspace, "test", "run")["verdict"] == "passed"
    warned = {
        Path(each.path).parent.name for each in Syncer(workspace.project, workspace.client).sync().problems
    }
    assert warned == {"Tests", *(f"P{suffix_of(name)}" for name in names if CASES[name][1])}
    assert stlive(workspace, "drift", "--all")["drift"] == []


def test_what_metacello_refuses_is_not_green_until_it_is_mended(workspace):
    """The image runs before the files come, as it does while they are written."""
    write_class(workspace, "src/Tests", "AllWellTest", "testGreen\nself assert: true", superclass="TestCase")
    stlive(workspace, "start")
    names = [name for name, each in CASES.items() if each[0] == REFUSED and name not in WITHOUT_A_FIX]
    folders = [write_case(workspace.root, name) for name in names]
    assert stlive(workspace, "test", "run")["verdict"] == "passed"
    assert "so Pharo refuses the package" in stlive(workspace, "drift")["warnings"][0]
    packages = "; ".join(f"package: '{each}'" for each in ["Tests", *(each.name for each in folders)])
    write_baseline(workspace, "src", "App", f"spec {packages}")
    for _ in range(2):  # The second answer comes from the image's cache.
        result = answer(workspace, "test", "run", code=1)["result"]
        found = [(each["kind"], Path(each["path"]).parent.name) for each in result["mismatches"]]
        assert (result["verdict"], sorted(found)) == (
            "unreliable",
            sorted(("unloadable", e.name) for e in folders),
        )
    assert stlive(workspace, "test", "run", "--accept", "unloadable")["verdict"] == "passed"
    for folder in folders:
        apply_first_fix(folder)
    assert stlive(workspace, "test", "run")["verdict"] == "passed"
    assert stlive(workspace, "drift", "--all")["drift"] == []
