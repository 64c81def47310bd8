"""The `st-lsp` command."""

import argparse
import gc
import logging
import os
import sys
from importlib.metadata import version

_SWITCH_SECONDS = 0.001  # how long a busy thread may keep the one that reads requests waiting


def main() -> None:
    our_version = version("stlive")
    parser = argparse.ArgumentParser(
        prog="st-lsp", description="A language server for Pharo code in Tonel files, on stdin and stdout."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {our_version}")
    parser.add_argument("--stdio", action="store_true", help="the default; accepted because editors pass it")
    parser.add_argument("--clientProcessId", help=argparse.SUPPRESS)
    parser.add_argument("--verbose", action="store_true", help="log every message to stderr")
    arguments = parser.parse_args()
    logging.basicConfig(level=logging.INFO if arguments.verbose else logging.WARNING, stream=sys.stderr)
    if sys.stdin.isatty():
        print(
            "st-lsp speaks LSP on stdin and stdout: start it from an editor. Ctrl-D quits.", file=sys.stderr
        )

    gc.disable()  # importing lsprotocol makes many objects and no garbage
    from st_lsp.assembly import make_server

    server = make_server(our_version)
    gc.freeze()
    gc.enable()
    sys.setswitchinterval(_SWITCH_SECONDS)
    server.serve()
    # Threads may still wait on an image, and freeing a large index object by object takes a while.
    sys.stderr.flush()
    os._exit(0 if server.is_shut_down else 1)
