"""`eval`."""

from typing import Annotated

from pharo_server.wire.messages.runs import Evaluation, Run
from st_cli.catalog import Option, command
from st_cli.outcomes import TIMEOUT_MS, Full, Ran, Timeout, execute
from st_cli.shell import Shell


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
) -> Ran:
    """Evaluate Smalltalk code in the image.

    Starts the image if need be, and brings it up to the files. Assigning an undeclared name makes a
    playground variable that lasts. An error, a timeout or Ctrl-C leaves a session for `stlive debug`.
    """
    client, operation = shell.image(), Evaluation(source, receiver=in_)
    if ui:
        from pharo_server.wire.messages.pharo import UiEvaluation, require_pharo

        require_pharo(client, "windows")
        operation = UiEvaluation(source, receiver=in_)
    return execute(shell, Run(operation, quiet=no_session), timeout, full, source)
