"""Watchers, and git at work under them."""

import subprocess

from st_sync.loading.cache import CachedReport, fingerprint_of
from tests.pharo.support import eventually
from tests.sync.bench import tonel
from tests.systems import HAS_LINKS, needs_git

A = "P/A.class.st"


def git(bench, *arguments, check=True):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", *identity, *arguments], cwd=bench.workspace.root, check=check, capture_output=True)


def commit(bench):
    git(bench, "add", "--all")
    git(bench, "commit", "--message", "Work")


def fingerprint(bench):
    return fingerprint_of(bench.project.folder, str(bench.sources), bench.syncer.scan())


def compiled(label):
    return lambda report: label in report.compiled


def test_every_way_of_saving_goes_live(bench, tmp_path):
    with bench.watching() as until:
        bench.put("A", "x | ^ 1")  # not even the source folder was there
        until(compiled("A>>#x"))
        bench.write("P/.tmp", tonel("A", "x | ^ 2")).replace(bench.sources / A)
        until(compiled("A>>#x"))
        assert bench.value("kept := A new. kept x") == "2"
        (bench.sources / A).rename(bench.sources / (A + "~"))
        bench.put("A", "x | ^ 3")
        until(compiled("A>>#x"))
        linked = bench.sources / "Linked"
        linked.symlink_to(tmp_path) if HAS_LINKS else linked.mkdir()
        for number in (4, 5):
            (linked.resolve() / "B.class.st").write_text(tonel("B", f"y | ^ {number}"))
            until(compiled("B>>#y"))
        assert bench.value("kept x + B new y") == "8"
        bench.put("A")
        until(lambda report: report.removed == ["A>>#x"])


def test_a_file_that_is_renamed_in_case_only_is_not_there_twice(bench):
    path = bench.put("Url", "x | ^ 1")
    bench.load()
    path.unlink()
    bench.put("URL", "x | ^ 2")
    assert bench.syncer.sync_files(["P/Url.class.st", "P/URL.class.st"]).problems == []
    assert bench.load().problems == []
    assert (bench.value("URL new x"), bench.has("Url")) == ("2", False)


def test_two_watchers_compile_a_change_once_and_both_tell(bench):
    counting = "class initialize | Runs := (Runs ifNil: [ 0 ]) + {}"
    with bench.watching() as first, bench.watching() as second:
        for step in (1, 10, 100):
            bench.put("A", counting.format(step), classVars=["Runs"])
            first(compiled("A class>>#initialize"))
            second(compiled("A class>>#initialize"))
            bench.load()
    assert bench.value("A classVarNamed: #Runs") == "111"


def test_a_save_repeats_the_problems_that_a_watcher_had_from_the_cache(bench):
    bench.put("A", "x | ^ 1")
    spec = bench.workspace.write(".smalltalk.ston", "SmalltalkCISpec {")
    try:
        eventually(lambda: bench.sync().problems and bench.client.call(CachedReport(fingerprint(bench))))
        with bench.watching() as until:
            bench.put("A", "x | ^ 2")
            assert [each.path for each in until(compiled("A>>#x"))[-1].problems] == [str(spec)]
    finally:
        spec.unlink()


def test_drift_is_reported_as_it_comes_and_goes(bench):
    bench.put("A", "x | ^ 1")
    with bench.watching() as until:
        bench.compile("A", "x | ^ 2")
        until(lambda report: [each.state for each in report.drift] == ["image_ahead"])
        bench.save()
        assert not any(each.changed for each in until(lambda report: not report.drift))


@needs_git
def test_a_big_checkout_costs_no_object_its_class_and_no_edit(bench):
    git(bench, "init", "--initial-branch", "one")
    for branch, offset in (("one", 0), ("two", 1000)):
        git(bench, "checkout", "-B", branch)
        for number in range(500):
            bench.put(f"C{number}", f"x | ^ {number + offset}", package=f"P{number % 5}")
        commit(bench)
    with bench.watching() as until:
        bench.value(
            "kept := (0 to: 498 by: 2) collect: [ :n | (Smalltalk at: ('C' , n printString) asSymbol) new ]"
        )
        bench.compile("C1", "x | ^ #mine")
        git(bench, "checkout", "one")
        done, removed = set(), []
        until(
            lambda report: removed.extend(report.removed) or done.update(report.compiled) or len(done) == 499
        )
    assert (removed, bench.drift(), bench.value("C1 new x")) == ([], {"C1>>#x": "conflict"}, "#mine")
    assert bench.value("kept inject: 0 into: [ :sum :each | sum + each x ]") == str(sum(range(0, 500, 2)))
    bench.value("kept := nil")


@needs_git
def test_removals_wait_for_a_rebase_to_end(bench):
    git(bench, "init", "--initial-branch", "main")
    bench.put("A", "x | ^ 1", "old | ^ 0")
    commit(bench)
    git(bench, "branch", "topic")
    bench.put("A", "x | ^ 2", "old | ^ 0")
    commit(bench)
    git(bench, "checkout", "topic")
    bench.put("A", "x | ^ 3")
    commit(bench)
    bench.put("Later", "y | ^ 4")
    commit(bench)
    with bench.watching() as until:
        bench.value("later := Later identityHash")
        git(bench, "rebase", "main", check=False)
        seen = until(lambda report: report.errors and any("git's rebase" in e.message for e in report.drift))
        assert ("merge conflict" in seen[-1].errors[0].message, bench.value("Later new y")) == (True, "4")
        bench.put("A", "x | ^ 5")
        git(bench, "add", "--all")
        git(bench, "-c", "core.editor=true", "rebase", "--continue")
        until(lambda report: not report.drift and not report.errors)
    assert (
        bench.value("{ A new x. Later identityHash = later. A includesSelector: #old }") == "#(5 true false)"
    )
