"""One call, from its command line to its printed answer."""

import gc
import sys
import time
from typing import Any

from pharo_server.errors import StliveError
from st_cli.answers.envelope import Answer, Exit, usage_error
from st_cli.line.common_options import CommonOptions
from st_cli.line.parsing import find_command, parse
from st_cli.shell import Shell


def run(words: list[str]) -> int:
    started = time.monotonic()
    options = CommonOptions([_as_text(each) for each in words])
    shell = _shell_for(options)
    arguments: dict[str, Any] = {}
    try:
        if words != [_as_text(each) for each in words]:
            raise usage_error("An argument is not valid UTF-8. Convert it first.")
        options.check()
        command, arguments = parse(options.words)
        gc.freeze()
        gc.enable()
        answer = shell.perform(command.function, arguments)
    except Exit as ending:
        answer = Answer(None, None, exit_code=ending.code)
    except StliveError as error:
        answer = Answer(None, error)
    except KeyboardInterrupt:
        answer = Answer(
            None, StliveError("interrupted", "Interrupted. `stlive status` says what still runs.")
        )
    _show(answer, options)
    named = find_command(options.words)
    shell.record(named.name if named else "", arguments, answer, started)
    return answer.exit_code


def _shell_for(options: CommonOptions) -> Shell:
    log = None
    if options.log:
        from st_cli.answers.call_log import CallLog

        log = CallLog(options.log, options.tag, options.instance)
    return Shell(
        options.folder,
        options.instance,
        sync=options.sync,
        emit=lambda each: _show(Answer(each, None), options),
        log=log,
    )


def _as_text(word: str) -> str:
    return word.encode(errors="replace").decode()


def _show(answer: Answer, options: CommonOptions) -> None:
    """A command that has neither a result nor an error has used standard output itself."""
    if answer.result is None and answer.error is None:
        return
    if options.text or (answer.error is not None and answer.error.code == "usage" and sys.stdout.isatty()):
        output, notes = (f"{each}\n".encode() if each else b"" for each in answer.text())
        if answer.result is not None and answer.result.is_fragment():
            output = output.removesuffix(b"\n")
    else:
        output, notes = answer.json(options.pretty) + b"\n", b""
    for stream, data in ((sys.stdout, output), (sys.stderr, notes)):
        stream.flush()
        stream.buffer.write(data)
        stream.buffer.flush()
