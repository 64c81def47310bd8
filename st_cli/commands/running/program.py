"""`run`: Smalltalk as a command-line program."""

import os
import signal
import sys
from typing import Annotated

from pharo_server.errors import StliveError
from st_cli.answers.envelope import FAILED, OK, TIMEOUT, Answer, Exit, usage_error
from st_cli.answers.refusals import for_shell
from st_cli.answers.runs import FULL_LIMIT, frame_row
from st_cli.answers.text import lines, table
from st_cli.commands.image.lifecycle import Runtime
from st_cli.inputs.source import source_from
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell
from st_ops.running.program import Ending, Script, run_program


@command(
    "run",
    "run --load src --eval 'Transcript showCr: args first' -- hello",
    "run --file report.st -- 2026",
    "run --eval '(Coupon percent: 25) applyTo: 80' --print",
)
def run(
    shell: Shell,
    args: Annotated[list[str] | None, "the program's arguments, after --; its variable args"] = None,
    *,
    eval_: Annotated[str | None, "the program; - reads stdin", Option(metavar="SOURCE", stdin=True)] = None,
    file: Annotated[str | None, "a script file instead"] = None,
    load: Annotated[str | None, "the Tonel packages (default: the project's)", Option(metavar="DIR")] = None,
    print_: Annotated[bool, "print the program's value at the end"] = False,
    timeout: Annotated[int, "end the program after this long; 0 never does", Option(metavar="MS")] = 0,
    runtime: Runtime = None,
) -> None:
    """Run a program in a fresh image, which is thrown away afterwards.

    Standard output is the program's alone: its Transcript and Stdio stdout. It lasts while processes that
    it forked do. The exit code is that of `Smalltalk exit:`, else 0, or 1 after an unhandled error.
    """
    try:
        source = source_from(shell, eval_, file)
        if load is not None and not os.path.isdir(shell.path(load)):
            raise usage_error(f"{load} is not a folder. Give the folder that holds the Tonel packages.")
        script = Script(
            source=source,
            path=file and shell.path(file),
            args=args or [],
            sources=load and shell.path(load),
            runtime=runtime,
            seconds=timeout / 1000 or None,
            print_limit=FULL_LIMIT if print_ else 1,
        )
        shell.interrupt_on_sigterm()
        code, last_words = _exit_for(run_program(shell.project, script, sys.stdout.buffer, sys.stderr.buffer))
    except StliveError as error:
        answer = Answer(None, for_shell(error))
        code, last_words = answer.exit_code, answer.text()[1]
    except KeyboardInterrupt:
        code, last_words = 128 + signal.SIGINT, ""
    if last_words and (print_ or code != OK):
        print(last_words, file=sys.stdout if code == OK else sys.stderr)
    raise Exit(code)


def _exit_for(ending: Ending) -> tuple[int, str]:
    """The exit code, and what is left to say."""
    trace = table((frame_row(each)[1:] for each in ending.frames), "  ")
    return {
        "returned": (OK, ending.value),
        "exited": (ending.exit_code, ""),
        "failed": (FAILED, lines(ending.cause.headline if ending.cause else None, trace)),
        "terminated": (FAILED, "error: The program's process was terminated."),
        "timeout": (TIMEOUT, "error: The program did not end in time. Raise --timeout."),
        "not_loaded": (FAILED, lines(*map(str, ending.problems))),
    }[ending.how]
