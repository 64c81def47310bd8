"""`eval`."""

from typing import Annotated

from st_cli.answers.runs import (
    TIMEOUT_MS,
    Full,
    Record,
    Rested,
    Timeout,
    answer_of,
    options_for,
)
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell
from st_ops.running import evaluation


@command(
    "eval",
    "eval '3 + 4'",
    "eval 'cart := Cart new'",
    "eval --in obj-1a2b-7 'prices size'",
    "eval - < script.st",
    "eval --record 'Shop new checkout'",
)
def evaluate(
    shell: Shell,
    source: Annotated[str, "Smalltalk code; - reads standard input", Option(stdin=True)],
    *,
    in_: Annotated[str | None, "evaluate with this object as self", Option(metavar="REF")] = None,
    timeout: Timeout = TIMEOUT_MS,
    full: Full = False,
    no_session: Annotated[bool, "end a failed run, and ignore breakpoints"] = False,
    ui: Annotated[bool, "run as Morphic's process, as code that opens or changes windows should"] = False,
    record: Record = False,
) -> Rested:
    """Evaluate Smalltalk code in the image.

    Starts the image if need be, and brings it up to the files. Assigning an undeclared name makes a
    playground variable that lasts. An error, a timeout or Ctrl-C leaves a session for `stlive debug`.
    """
    options = options_for(timeout, full, record=record and not no_session)
    ran = evaluation.evaluate(
        shell.image, source, options, receiver=in_, keep_session=not no_session, in_ui=ui
    )
    answer = answer_of(shell.image, ran, full)
    if options.record_mb and ran.value is not None and answer.hint is None:
        answer.hint = "The record has ended with the run. To look back at it, end the code with `self halt`."
    return answer
