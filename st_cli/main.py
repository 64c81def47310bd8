"""The `stlive` command. Agents call it hundreds of times, so each import on the way to an answer counts."""

import gc
import io
import os
import sys
from typing import cast


def main() -> None:
    gc.disable()  # Imports make many objects and no garbage. `run` turns it on for the command itself.
    from pharo_server.errors import is_broken_pipe
    from st_cli.answers.envelope import FAILED
    from st_cli.call import run

    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # The caller has closed it.
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        # Answers are UTF-8 with LF everywhere. A pipe on Windows would get the local code page.
        cast(io.TextIOWrapper, stream).reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    try:
        code = run(sys.argv[1:])
        sys.stdout.flush()
    except OSError as error:
        if not is_broken_pipe(error):
            print(f"stlive: the answer cannot be written: {error.strerror}.", file=sys.stderr)
        code = FAILED
    sys.stderr.flush()
    # Taking the interpreter down in good order lasts longer than most requests.
    os._exit(code)
