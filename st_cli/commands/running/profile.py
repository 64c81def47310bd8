"""`profile`."""

from pathlib import Path
from typing import Annotated

from st_cli.answers.envelope import usage_error
from st_cli.answers.profile import Profiled
from st_cli.answers.runs import TIMEOUT_MS, Accept, options_for
from st_cli.inputs.source import source_from
from st_cli.inputs.targets import resolved
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell
from st_ops.profiling import profiler
from st_ops.profiling.shares import Order
from st_ops.running.evaluation import Program


@command(
    "profile",
    "profile '1 to: 100000 do: [ :n | n printString ]' --text",
    "profile --test 'CartTest>>testTotalAddsPrices' --output cart.cpuprofile",
    "profile --process proc-1a2b-7 --seconds 10",
    "profile --seconds 10 --output service.speedscope.json",
)
def profile(
    shell: Shell,
    source: Annotated[str | None, "Smalltalk code; - reads standard input", Option(stdin=True)] = None,
    *,
    file: Annotated[str | None, "profile this script", Option(metavar="FILE")] = None,
    test: Annotated[
        list[str] | None,
        "profile these tests: a package, a class, Class>>selector, a path or a pattern",
        Option(metavar="TARGET"),
    ] = None,
    process: Annotated[
        str | None, "sample this running process, and those that it forks", Option(metavar="ID")
    ] = None,
    seconds: Annotated[
        float | None,
        f"how long to sample a process (default: {profiler.DEFAULT_SECONDS}); "
        "without one, all of the application's are sampled",
        Option(metavar="N"),
    ] = None,
    output: Annotated[
        str | None,
        "also write NAME.json for speedscope, or NAME.cpuprofile for VS Code",
        Option(metavar="FILE"),
    ] = None,
    sort: Annotated[Order, "what makes a method or a line hot"] = "own",
    limit: Annotated[int, "answer at most this many methods, and as many lines"] = 20,
    timeout: Annotated[
        int | None,
        f"end the source (default: {TIMEOUT_MS}) or each test after this long; 0 never does",
        Option(metavar="MS"),
    ] = None,
    accept: Accept = None,
) -> Profiled:
    """Find where source, tests or running processes spend their time.

    It samples those processes alone. Time in the library is also charged to your line that caused it.
    Code that fails, times out or gets Ctrl-C is ended, and still gives its profile.
    """
    is_source, is_service = source is not None or file is not None, process is not None or seconds is not None
    if [is_source, bool(test), is_service].count(True) != 1:
        raise usage_error("Give one thing to profile: source, --file, --test, or --process with --seconds.")
    if is_service and timeout is not None:
        raise usage_error("--timeout is for source and tests. A process is sampled for --seconds.")
    path = None if output is None else shell.path(output)
    options = profiler.ProfileOptions(limit=limit, order=sort, output=Path(path) if path else None)
    if test:
        shell.interrupt_on_sigterm()  # so that no fresh image is left behind
        targets = resolved(shell, test)
        found = profiler.profile_tests(shell.image, targets, options, timeout_ms=timeout, accept=accept or ())
    elif is_service:
        found = profiler.profile_processes(shell.image, process, seconds, options)
    else:
        program = Program(source_from(shell, source, file), file and shell.path(file), [])
        run = options_for(TIMEOUT_MS if timeout is None else timeout, full=False, accept=accept)
        found = profiler.profile_source(shell.image, program, run, options)
    return Profiled.of(shell.image, found, path)
