"""What the doctor tries in a scratch image. Each trial raises unless it gets the right result."""

from collections.abc import Callable

from msgspec.structs import replace

from pharo_server.errors import StliveError
from pharo_server.wire.messages.breakpoints import BreakpointSpec
from pharo_server.wire.messages.editor import Critiques
from st_ops import objects, views, windows
from st_ops.code.seen_types import types_in
from st_ops.coverage.model import CoverageWanted
from st_ops.debugging import breakpoints, moves, past, sessions
from st_ops.doctor.scratch import Scratch
from st_ops.profiling.profiler import ProfileOptions, profile_source
from st_ops.running.evaluation import Program, evaluate
from st_ops.running.execution import Ran, RunOptions
from st_ops.testing.runner import run_tests
from st_sync.loading import dependencies

Trial = Callable[[Scratch], None]

_OPTIONS = RunOptions()


def _expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        raise StliveError("unhealthy", f"{what}: expected {wanted}, got {found}")


def _outcome(ran: Ran) -> str:
    """The printed value, or why there is none."""
    if ran.value is not None:
        return ran.value.print
    stop = ran.session.stop
    if stop is None:
        return "no value"
    if stop.reason == "pause":  # By Ctrl-C, which an operation does not pass on.
        raise KeyboardInterrupt
    return f"{stop.type}: {stop.message or ''}" if stop.reason == "exception" else stop.reason


def _run(scratch: Scratch, source: str, wanted: str, options: RunOptions = _OPTIONS) -> Ran:
    ran = evaluate(scratch.image, source, options)
    _expect(source, _outcome(ran), wanted)
    return ran


def _top_frame(scratch: Scratch, ran: Ran) -> str:
    frame = sessions.frame_at(scratch.image, ran.session.id, None)
    if frame is None:
        raise StliveError("unhealthy", "a stopped run has no frame")
    return frame.ref


def _in_frame(scratch: Scratch, ran: Ran, source: str, wanted: str) -> None:
    found = evaluate(scratch.image, source, _OPTIONS, frame=_top_frame(scratch, ran), keep_session=False)
    _expect(f"{source} in a stopped frame", _outcome(found), wanted)


def _new_till(scratch: Scratch) -> str:
    value = _run(scratch, "watched := SampleTill new", "a SampleTill").value
    return (value and value.ref) or ""


# The core. Each goes on from the state that the one before has left.


def _load(scratch: Scratch) -> None:
    _expect("problems in loading", [each.message for each in scratch.image.prepare().errors], [])
    _run(scratch, "till := SampleTill new. till add: 21", "42")


def _crash(scratch: Scratch) -> None:
    ran = evaluate(scratch.image, "till half", _OPTIONS)
    _expect("a division by zero", _outcome(ran).partition(":")[0], "ZeroDivide")
    _in_frame(scratch, ran, "total", "42")
    report = run_tests(scratch.image, [], keep_sessions=False)
    _expect("tests that passed and failed", (report.passed, report.failed), (1, 1))


def _step(scratch: Scratch) -> None:
    image = scratch.image
    breakpoints.add(image, BreakpointSpec("SampleTill", selector="add:"))
    ran = _run(scratch, "SampleTill new add: 4", "breakpoint")
    breakpoints.remove(image, None)
    ran = moves.step(image, ran.session.id, "over", _OPTIONS, just_my_code=True)
    _in_frame(scratch, ran, "{ doubled. total }", "#(8 0)")
    _expect("the resumed run", _outcome(moves.resume(image, ran.session.id, _OPTIONS)), "8")


def _fix(scratch: Scratch) -> None:
    crashed = sessions.newest(scratch.image)
    scratch.edit("total / 0", "total / 2")
    scratch.edit("[ 'total' ]", "[ 'owner', 'total' ]")
    _expect("the rerun", _outcome(moves.rerun(scratch.image, crashed, _OPTIONS)), "21")
    _expect("the tests", run_tests(scratch.image, []).verdict, "passed")


def _snapshot(scratch: Scratch) -> None:
    scratch.stop(save=True)
    scratch.start()
    _run(scratch, "till half", "21")


LOOP: dict[str, Trial] = {"load": _load, "crash": _crash, "step": _step, "fix": _fix, "snapshot": _snapshot}


# The features. Each starts from the snapshot's state, or from what other features' trials have made of it.


def _recording(scratch: Scratch) -> None:
    image = scratch.image
    source = "| one | one := SampleTill new. one add: 1; add: 2. one halt"
    ran = evaluate(image, source, replace(_OPTIONS, record_mb=16))
    _expect("a recorded run", _outcome(ran), "halt")
    subject = past.Subject(["one", "total"], _top_frame(scratch, ran))
    changes = past.history(image, ran.session.id, subject, 0, 10).changes
    _expect("the history of a slot", [each.value for each in changes[:2]], ["6", "2"])
    _in_frame(scratch, moves.go_to(image, ran.session.id, changes[0].moment, _OPTIONS), "doubled", "4")
    moves.terminate(image, ran.session.id)


def _affected_tests(scratch: Scratch) -> None:
    first = run_tests(scratch.image, [], only_affected=True)
    _expect("tests that passed, now or in an earlier run", first.passed + (first.left_out or 0), 2)
    scratch.edit("anAmount * 2", "0 + anAmount * 2")
    report = run_tests(scratch.image, [], only_affected=True)
    _expect("tests that passed and were left out", (report.passed, report.left_out), (1, 1))


def _coverage(scratch: Scratch) -> None:
    coverage = run_tests(scratch.image, ["SampleTillTest>>testAdding"], coverage=CoverageWanted()).coverage
    counts = {each.label: each.count for each in coverage.methods} if coverage else {}
    _expect("calls", (counts.get("SampleTill>>#add:"), counts.get("SampleTill>>#half")), (1, 0))


def _profiling(scratch: Scratch) -> None:
    program = Program("SampleTill new countFor: 500", None, [])
    profile = profile_source(scratch.image, program, _OPTIONS, ProfileOptions())
    _expect("a busy method is found", any("countFor:" in each.label for each in profile.methods), True)


def _object_breakpoints(scratch: Scratch) -> None:
    breakpoints.add(scratch.image, BreakpointSpec(object=_new_till(scratch)))
    ran = _run(scratch, "watched add: 5", "breakpoint")
    breakpoints.remove(scratch.image, None)
    _expect("the resumed run", _outcome(moves.resume(scratch.image, ran.session.id, _OPTIONS)), "10")


def _types(scratch: Scratch) -> None:
    run_tests(scratch.image, [])
    found = types_in(scratch.image, "SampleTill", False, "add:")
    _expect("the classes of an argument", found.arguments, {"anAmount": ["SmallInteger"]})


def _baselines(scratch: Scratch) -> None:
    request = dependencies.load_request(
        "SampleOther", f"tonel://{scratch.root / 'other'}", [], str(scratch.root / "src")
    )
    _expect("the failure of a load", dependencies.failure_of(scratch.image.call(request)), None)
    _run(scratch, "SampleOther new", "a SampleOther")


def _iceberg(scratch: Scratch) -> None:
    """Left to itself, Iceberg deletes a package's folder before it writes it."""

    (scratch.root / ".project").write_text("{ 'srcDirectory' : 'src' }", encoding="utf-8")
    folder = str(scratch.root).replace("'", "''")
    _run(scratch, f"git := IceLibgitRepository new location: '{folder}' asFileReference. git init. 1", "1")
    with (scratch.root / ".git/config").open("a", encoding="utf-8") as config:
        config.write("[user]\nname = Sample\nemail = sample@example.invalid\n")
    commit = "git workingCopy commitWithMessage: '{}'. git headCommit comment"
    _run(scratch, "git register. git workingCopy refreshProject; addPackageNamed: 'Sample'. 1", "1")
    _run(scratch, commit.format("One"), "'One'")
    note = scratch.root / "src/Sample/note.txt"
    note.write_text("kept", encoding="utf-8")
    _run(scratch, "SampleTill compile: 'noted ^ 1'. " + commit.format("Two"), "'Two'")
    _expect("a file outlasts a commit", note.exists(), True)


def _critiques(scratch: Scratch) -> None:
    _expect("an unused slot is criticised", bool(scratch.image.call(Critiques("SampleTill"))), True)


def _windows(scratch: Scratch) -> None:
    ran = evaluate(scratch.image, "(SystemWindow labelled: 'Sample') openInWorld. 1", _OPTIONS, in_ui=True)
    _expect("opening a window", _outcome(ran), "1")
    titles = [each.title for each in windows.list_windows(scratch.image)]
    _expect("the window is listed", "Sample" in titles, True)


def _views(scratch: Scratch) -> None:
    view = views.view_titled(scratch.image, _new_till(scratch), "Total")
    _expect(
        "a view's lines", [views.shown_text(each) for each in objects.parts(scratch.image, view).items], ["0"]
    )


FEATURES: dict[str, Trial] = {
    "recording": _recording,
    "affected-tests": _affected_tests,
    "coverage": _coverage,
    "profiling": _profiling,
    "object-breakpoints": _object_breakpoints,
    "types": _types,
    "baselines": _baselines,
    "iceberg": _iceberg,
    "critiques": _critiques,
    "windows": _windows,
    "views": _views,
}
