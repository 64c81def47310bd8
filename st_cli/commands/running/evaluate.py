"""`eval`."""

from typing import Annotated

from st_cli.answers.runs import (
    TIMEOUT_MS,
    Full,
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
) -> Rested:
    """Evaluate Smalltalk code in the image.

    Starts the image if need be, and brings it up to the files. Assigning an undeclared name makes a
    playground variable that lasts. An error, a timeout or Ctrl-C leaves a session for `stlive debug`.
    """
    options = options_for(timeout, full)
    ran = evaluation.evaluate(
        shell.image, source, options, receiver=in_, keep_session=not no_session, in_ui=ui
    )
    return answer_of(shell.image, ran, full)
