"""`python -m st_embedded`: starts an image, the way a Smalltalk VM does."""

from __future__ import annotations

import gc
import os
import sys
from typing import NoReturn

from st_embedded import classes, loader
from st_embedded.code import BlockCode, Closure, Context, Method, new_context
from st_embedded.compiler import compiled
from st_embedded.large_stack import RECURSION_LIMIT, run_on_large_stack
from st_embedded.memory import MEMORY
from st_embedded.objects import GLOBALS, Binding, Character, String, Symbol, Value, class_named, instantiate
from st_embedded.primitives.registry import load_primitives
from st_embedded.scheduler import SCHEDULER
from st_embedded.snapshot.format import LIBRARY, SnapshotError
from st_embedded.snapshot.reader import read_snapshot
from st_source.encoding import BOM
from st_source.positions import to_cr

USAGE = """\
usage: python -m st_embedded [--image FILE] [--load FOLDER]... (eval EXPRESSION | st FILE) [ARGUMENT]...

  --image FILE     start from this snapshot if it exists, and save to it
  --load FOLDER    add a Tonel package, or a folder of them, to the library: snapshots leave it out
  eval EXPRESSION  print the value of the expression, and exit
  st FILE          run the script, and exit once no process can run again"""

_USER_PRIORITY = 40


def main(arguments: list[str]) -> None:
    image: str | None = None
    folders: list[str] = []
    while len(arguments) > 1 and arguments[0] in ("--image", "--load"):
        option, value, *arguments = arguments
        if option == "--image":
            image = os.path.abspath(value)
        else:
            folders.append(value)
    if len(arguments) < 2 or arguments[0] not in ("eval", "st"):
        _fail(USAGE, 2)
    command, source, *rest = arguments
    try:
        if command == "st":
            source = to_cr(loader.read_text(source).removeprefix(BOM))
        _start(image, folders, rest)
    except (loader.LoadError, SnapshotError, OSError) as error:
        _fail(str(error), 1)
    _call("evaluateAndExit:" if command == "eval" else "runScript:", String(source.replace("\n", "\r")))
    SCHEDULER.run()
    if command == "eval":
        _fail("The expression waits for something that no process is left to do.", 1)


def _start(image: str | None, folders: list[str], arguments: list[str]) -> None:
    gc.disable()
    MEMORY.limit_bytes()
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.set_int_max_str_digits(0)
    load_primitives()
    classes.bootstrap()
    to_initialize = loader.install(*loader.read(loader.tonel_files([loader.LIBRARY])))
    for kind, name in (
        (String, "ByteString"),
        (Symbol, "ByteSymbol"),
        (Character, "Character"),
        (Binding, "LiteralVariable"),
        (Method, "CompiledMethod"),
        (BlockCode, "CompiledBlock"),
        (Closure, "FullBlockClosure"),
        (Context, "Context"),
    ):
        kind.cls = class_named(name)
    smalltalk = instantiate(
        "SmalltalkImage", imagePath=image and String(image), arguments=[*map(String, arguments)]
    )
    GLOBALS["Smalltalk"] = Binding("Smalltalk", smalltalk)
    _call("bootWith:", to_initialize)
    definitions, methods = loader.read(loader.tonel_files(folders))
    _call("initializeClasses:", loader.install(definitions, methods))
    LIBRARY.remember(stateless={each.name for each in definitions})
    if image is not None and os.path.exists(image):
        _call("resumeWith:", read_snapshot(image))
    gc.set_threshold(5_000, 10, 10)  # Closures make cycles all the time; this keeps each pause short.
    gc.enable()


def _call(selector: str, argument: Value) -> None:
    """Send a message to `Smalltalk` in a process of its own, and run until that has ended."""
    smalltalk = GLOBALS["Smalltalk"].value
    method = compiled(smalltalk.cls.methods["runAsProcess:with:"])
    context = new_context(method, (smalltalk, String(selector), argument), None)
    process = instantiate("Process", suspendedContext=context, priority=_USER_PRIORITY, name=String("Main"))
    SCHEDULER.resume(process)
    SCHEDULER.run(until=process)


def _fail(message: str, status: int) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(status)


if __name__ == "__main__":
    try:
        run_on_large_stack(lambda: main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
