"""The `stlive` command. Agents call it hundreds of times, so each import on the way to an answer counts."""

import os
import sys
import time
from typing import Any

from pharo_server.errors import StliveError
from st_cli.answers import FAILED, OK, USAGE, Answer, Exit, usage_error
from st_cli.arguments import CommandLine
from st_cli.shell import Shell

_HELP = ("-h", "--help")


def main() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # The caller has closed it.
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    try:
        code = run(sys.argv[1:])
        sys.stdout.flush()
    except BrokenPipeError:
        code = FAILED
    except OSError as error:
        print(f"stlive: the answer cannot be written: {error.strerror}.", file=sys.stderr)
        code = FAILED
    sys.stderr.flush()
    # Taking the interpreter down in good order lasts longer than most requests.
    os._exit(code)


def run(words: list[str]) -> int:
    started = time.monotonic()
    line = CommandLine([each.encode(errors="replace").decode() for each in words])
    shell = _shell_for(line)
    command = line.command()
    arguments: dict[str, Any] = {}
    try:
        if _explain(line):
            return OK if words else USAGE
        if command is None:
            from st_cli.help import unknown

            raise unknown(line.words)
        if not all(map(_is_text, words)):
            raise usage_error("An argument is not valid UTF-8. Convert it first.")
        arguments = line.arguments_for(command)
        answer = shell.perform(command.function, arguments)
    except Exit as ending:
        answer = Answer(None, None, exit_code=ending.code)
    except StliveError as error:
        answer = Answer(None, error)
    except KeyboardInterrupt:
        answer = Answer(
            None, StliveError("interrupted", "Interrupted. `stlive status` says what still runs.")
        )
    _show(answer, line)
    shell.record(command.name if command else "", arguments, answer, started)
    return answer.exit_code


def _shell_for(line: CommandLine) -> Shell:
    log = None
    if line.log:
        from st_cli.call_log import CallLog

        log = CallLog(line.log, line.tag, line.instance)
    return Shell(
        line.folder, line.instance, sync=line.sync, emit=lambda each: _show(Answer(each, None), line), log=log
    )


def _is_text(word: str) -> bool:
    return word.encode(errors="replace").decode() == word


def _explain(line: CommandLine) -> bool:
    """Print the help or the version, if that is what was asked for."""
    words = line.words[: line.words.index("--")] if "--" in line.words else line.words
    if words == ["--version"]:
        from importlib.metadata import version

        print(f"stlive {version('stlive')}")
        return True
    if words and words[0] != "help" and not any(each in _HELP for each in words):
        return False
    from st_cli.help import help_for

    line.words = [each for each in words if each not in (*_HELP, "help")]
    print(help_for(line.words, line.command()))
    return True


def _show(answer: Answer, line: CommandLine) -> None:
    """A command that has neither a result nor an error has used standard output itself."""
    if answer.result is None and answer.error is None:
        return
    if line.text or (answer.error is not None and answer.error.code == "usage" and sys.stdout.isatty()):
        output, notes = (f"{each}\n".encode() if each else b"" for each in answer.text())
    else:
        output, notes = answer.json(line.pretty) + b"\n", b""
    for stream, data in ((sys.stdout, output), (sys.stderr, notes)):
        stream.flush()
        stream.buffer.write(data)
        stream.buffer.flush()
