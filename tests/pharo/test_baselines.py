"""Baselines: read from the file on every runtime, and loaded by Metacello where there is one."""

import pytest

from pharo_server.install import server_code
from st_sync.model.baseline import read_baseline
from tests.pharo.support import answer, need, printed, stlive, write_baseline, write_class
from tests.support import Workspace
from tests.sync.bench import extension

DEPENDENCY = "spec baseline: 'Lib' with: [ spec repository: 'tonel://{}' ]. "


@pytest.mark.parametrize(
    ("body", "packages", "dependencies"),
    [
        ("spec package: 'B' with: [ spec requires: #(A) ]; package: #A", ["A", "B"], []),
        (
            "spec package: 'A'; package: 'X'; group: 'default' with: { 'Core' }; group: 'Core' with: 'A'",
            ["A"],
            [],
        ),
        (
            "spec package: 'A'; package: 'T'; group: 'default' with: #(A); group: 'Tests' with: #(T)",
            ["A", "T"],
            [],
        ),
        ("self json: spec. spec package: 'A' with: [ spec requires: 'Json' ]", ["A"], ["Json"]),
        ("self json: spec. spec package: 'A'; group: 'default' with: #(A)", ["A"], []),
        ("spec package: 'A'. spec for: #gemstone do: [ spec package: 'G' ]", ["A"], []),
        ("spec package: 'A'. spec for: #( #'pharo6.x' #'pharo7.x' ) do: [ spec package: 'Old' ]", ["A"], []),
        (
            "spec package: 'A' with: [ spec requires: 'B' ]; package: 'B' with: [ spec requires: 'A' ]",
            ["B", "A"],
            [],
        ),
        ("#(A B) do: [ :each | spec package: each ]", None, []),
        ("spec package: 'A'; package: (", None, []),
    ],
)
def test_reading(tmp_path, body, packages, dependencies):
    project = Workspace(tmp_path, "embedded")
    helper = "json: spec\nspec baseline: 'Json' with: [ spec repository: 'tonel://json' ]"
    write_baseline(project, "src", "App", body, helper)
    baseline = read_baseline(tmp_path / "src", None)
    assert (baseline.packages(), baseline.needed_dependencies()) == (packages, dependencies)


def test_the_servers_baseline_names_all_its_packages():
    named = read_baseline(server_code.SOURCES, None).packages()
    assert sorted(named) == [each.name for each in server_code.packages("pharo")]


def write_library(workspace):
    write_baseline(
        workspace, "../lib", "Lib", "spec package: 'Lib'; package: 'Lib-More'; group: 'default' with: #(Lib)"
    )
    write_class(workspace, "../lib/Lib", "LibBase", "divide: n\n^ 12 / n")
    write_class(workspace, "../lib/Lib-More", "LibOrphan", superclass="NoSuchClass")
    return workspace.root.parent / "lib"


def test_a_start_loads_the_baselines_packages_in_its_order_and_leaves_the_others(workspace):
    body = "spec package: 'Alpha' with: [ spec requires: 'Zeta' ]; package: 'Zeta'"
    write_baseline(workspace, "src", "App", body)
    write_class(workspace, "src/Zeta", "Zeta", "class initialize\nSmalltalk at: #Seen put: 'zeta'")
    write_class(
        workspace,
        "src/Alpha",
        "Alpha",
        "class initialize\nSmalltalk at: #Seen put: (Smalltalk at: #Seen) , ' alpha'",
    )
    write_class(workspace, "src/Other", "Other", superclass="OnlyOnGemStone")
    assert "problems" not in answer(workspace, "start").get("sync", {})
    assert printed(workspace, "Smalltalk at: #Seen") == "'zeta alpha'"
    write_class(workspace, "src/Other", "Other", "class answer\n^ 42")
    assert printed(workspace, "Smalltalk globals includesKey: #Other") == "false"
    write_baseline(workspace, "src", "App", body + "; package: 'Other'")
    assert printed(workspace, "Other answer") == "42"


def test_the_embedded_runtime_points_to_init(tmp_path):
    with Workspace(tmp_path / "project", "embedded") as workspace:
        write_baseline(workspace, "src", "App", DEPENDENCY.format("lib") + "spec package: 'App'")
        write_class(workspace, "src/App", "App")
        assert stlive(workspace, "start", "--gui", code=1)["code"] == "unsupported"
        [problem] = answer(workspace, "start")["sync"]["problems"]
        assert "depends on Lib" in problem and "stlive init" in problem
        for words in (["load"], ["ui", "windows"], ["eval", "--ui", "1"], ["image", "export", "a.image"]):
            error = stlive(workspace, *words, code=1)
            assert error["code"] == "unsupported" and "stlive init" in error["message"]


def test_a_start_loads_dependencies_as_framework_and_runs_the_post_load(workspace):
    need(workspace, "Metacello")
    body = DEPENDENCY.format(write_library(workspace))
    body += "spec postLoadDoIt: #done; package: 'App' with: [ spec requires: 'Lib' ]"
    write_baseline(workspace, "src", "App", body, "done\nSmalltalk at: #Done put: true")
    write_class(workspace, "src/App", "App", "run\n^ self divide: 0", superclass="LibBase")
    started = answer(workspace, "start")
    assert "Loaded -> Lib" in started["stderr"] and "problems" not in started.get("sync", {})
    assert printed(workspace, "Smalltalk at: #Done") == "true"
    error = stlive(workspace, "eval", "App new run", code=1)
    assert error["first_application_frame"]["label"] == "App>>#run"
    write_baseline(workspace, "src", "App", body.replace("' ]. ", "'; loads: #(Lib) ]. "), "done\n^ 1")
    assert "Run `stlive load`" in answer(workspace, "start")["sync"]["problems"][0]
    printed(workspace, "App compile: 'mine ^ 1'")
    assert "App>>#mine" in stlive(workspace, "load", code=1)["message"]
    stlive(workspace, "load", "--force")
    assert "problems" not in answer(workspace, "start").get("sync", {})


def test_a_dependency_that_does_not_load_leaves_the_projects_own_code_working(workspace):
    need(workspace, "Metacello")
    write_baseline(
        workspace, "src", "App", DEPENDENCY.format(workspace.root.parent / "lib") + "spec package: 'App'"
    )
    write_class(workspace, "src/App", "App", "class answer\n^ 42")
    assert "could not load App" in answer(workspace, "start")["sync"]["problems"][0]
    assert printed(workspace, "App answer") == "42"
    write_library(workspace)
    assert "Lib" in stlive(workspace, "load")["packages"]
    assert "problems" not in answer(workspace, "start").get("sync", {})


def test_load_takes_groups_and_reports_warnings_and_failures(workspace):
    need(workspace, "Metacello")
    write_library(workspace)
    loaded = stlive(workspace, "load", "Lib", "--repository", "tonel://../lib")
    assert (loaded["packages"], loaded["warnings"]) == (["BaselineOfLib", "Lib"], [])
    more = stlive(workspace, "load", "Lib", "--repository", "../lib", "--group", "Lib-More")
    assert "NoSuchClass" in " ".join(more["warnings"])
    error = stlive(workspace, "load", "Lib", "--repository", "../lib", "--group", "Nope", code=1)
    assert error["code"] == "load_failed" and "Nope" in error["message"]
    assert stlive(workspace, "load", "Lib", "--repository", "../nowhere", code=1)["code"] == "not_found"
    assert stlive(workspace, "load", "Lib", code=2)["code"] == "usage"


def test_what_lacked_a_dependency_loads_with_it_and_a_reset_keeps_the_local_copy(workspace):
    need(workspace, "Metacello")
    library = write_library(workspace)
    write_class(workspace, "src/App", "App", superclass="LibBase")
    assert "LibBase" in answer(workspace, "start")["sync"]["problems"][0]
    stlive(workspace, "load", "Lib", "--repository", "../lib")
    assert printed(workspace, "App new divide: 4") == "3"
    write_baseline(
        workspace, "src", "App", DEPENDENCY.format(library.with_name("absent")) + "spec package: 'App'"
    )
    assert "problems" not in answer(workspace, "image", "reset").get("sync", {})
    assert printed(workspace, "App new divide: 4") == "3"
    library.rename(library.with_name("moved"))
    assert "`stlive load Lib --forget`" in answer(workspace, "image", "reset")["sync"]["problems"][0]
    assert "--forget" in str(answer(workspace, "start")["sync"])
    stlive(workspace, "load", "Lib", "--forget")
    assert "--forget" not in str(answer(workspace, "start").get("sync"))
    assert "--forget" not in str(answer(workspace, "image", "reset")["sync"])


def test_load_is_not_refused_for_code_that_a_failed_start_left_out(workspace):
    need(workspace, "Metacello")
    body = (
        DEPENDENCY.format(workspace.root.parent / "lib")
        + "spec package: 'App' with: [ spec requires: 'Lib' ]"
    )
    write_baseline(workspace, "src", "App", body)
    write_class(workspace, "src/App", "App", superclass="LibBase")
    assert "run `stlive load`" in answer(workspace, "start")["sync"]["problems"][0]
    write_library(workspace)
    stlive(workspace, "load")
    assert (printed(workspace, "App new divide: 4"), stlive(workspace, "drift")["total"]) == ("3", 0)


def test_what_metacello_has_loaded_is_in_step(workspace):
    need(workspace, "Metacello", "SystemDictionary", "RBProgramNodeVisitor")
    write_baseline(workspace, "src", "App", "spec package: 'Core'; package: 'Core-Tests'")
    write_class(workspace, "src/Core", "Walker", "colour\n^ #white", superclass="RBProgramNodeVisitor")
    for package in ("Core", "Core-Tests"):
        write_class(workspace, f"src/{package}", "Check")
    for name, source in (
        ("SystemDictionary", "probe | ^ 1"),
        ("Walker", "colour | ^ #red"),
        ("Bag", "sortedCounts | ^ 2"),
    ):
        workspace.write(f"src/Core-Tests/{name}.extension.st", extension(name, source, package="Core-Tests"))
    assert "problems" not in answer(workspace, "image", "reset", "--discard").get("sync", {})
    [warning] = stlive(workspace, "drift")["warnings"]
    assert "Core-Tests/Check.class.st, which counts" in warning
    assert stlive(workspace, "save", "--all")["files"] == []
    source = "{ Smalltalk globals probe. Walker new colour. Bag new sortedCounts }"
    assert printed(workspace, source) == "#(1 #red 2)"
    for name in ("Walker", "Bag"):
        (workspace.root / f"src/Core-Tests/{name}.extension.st").unlink()
    assert printed(workspace, source) == "#(1 #white #())"


def test_a_test_run_tries_a_failed_baseline_again(workspace):
    need(workspace, "Metacello")
    body = DEPENDENCY.format(workspace.root.parent / "lib") + "spec package: 'App'"
    write_baseline(workspace, "src", "App", body)
    test = "testDivides\nself assert: (LibBase new divide: 4) equals: 3"
    write_class(workspace, "src/App", "AppTest", test, superclass="TestCase")
    assert "could not load App" in stlive(workspace, "test", "run", "--no-session", code=1)["message"]
    write_library(workspace)
    assert stlive(workspace, "test", "run")["verdict"] == "passed"


def test_dependencies_clone_over_https_unless_the_user_prefers_ssh(workspace):
    """An image without Iceberg gets a stand-in for its one setting."""

    def after_restart(protocol):
        env = workspace.env | {"STLIVE_GIT_PROTOCOL": protocol}
        stlive(workspace, "image", "restart", env=env)
        return printed(workspace, "Iceberg remoteTypeSelector")

    need(workspace)
    workspace.value(
        """Smalltalk globals at: #Iceberg ifAbsent: [
            (Object << #Iceberg sharedVariables: { #Type }; package: 'Iceberg') install class
                compile: 'remoteTypeSelector ^ Type ifNil: [ #scpUrl ]';
                compile: 'remoteTypeSelector: aSymbol Type := aSymbol' ]"""
    )
    assert [after_restart(""), after_restart("ssh")] == ["#httpsUrl", "#scpUrl"]
    workspace.value("Iceberg remoteTypeSelector: #httpsUrl")
    assert after_restart("ssh") == "#httpsUrl", "what was chosen in the image stands"


def test_an_unknown_git_protocol_is_refused(workspace):
    error = stlive(workspace, "start", code=2, env=workspace.env | {"STLIVE_GIT_PROTOCOL": "ftp"})
    assert error["message"] == "STLIVE_GIT_PROTOCOL is 'ftp'. Give https or ssh, or unset it."
