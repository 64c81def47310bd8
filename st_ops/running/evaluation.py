"""Evaluating and assigning."""

from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.wire.messages.runs import Assignment, Check, Evaluation, Operation, Put, Run
from st_ops.errors import placed
from st_ops.image import Image
from st_ops.running.execution import Ran, RunOptions, execute

_READERS = ("at:", "basicAt:", "instVarNamed:")


class Program(Struct):
    """An expression, or the script that is in the file `path`, with `args` as a variable.

    `in_class` and `frame` are as for `evaluate`.
    """

    source: str
    path: str | None
    args: list[str]
    in_class: str | None = None
    frame: str | None = None


def evaluate(
    image: Image,
    source: str,
    options: RunOptions,
    *,
    receiver: str | None = None,
    in_class: str | None = None,
    frame: str | None = None,
    keep_session: bool = True,
    in_ui: bool = False,
) -> Ran:
    """Evaluate on its own, with the object `receiver` as self, or in a `frame`.

    Otherwise self is `in_class` if the image has that class, as in Pharo's browser.
    Without `keep_session`, breakpoints are ignored and a failure ends the run. `in_ui` runs as Morphic's
    process.
    """
    report = image.prepare_running() if frame else image.prepare()
    if receiver is None and frame is None:
        receiver = _reference_to_class(image, in_class)
    operation = Evaluation(source, receiver=receiver, frame=frame)
    if in_ui:
        from pharo_server.wire.messages.pharo import UiEvaluation

        image.require_pharo("windows")
        operation = UiEvaluation(source, receiver=receiver)
    return execute(image, Run(operation, quiet=not keep_session), options, report, source)


def peek(image: Image, source: str, options: RunOptions, *, frame: str | None, may_assign: bool) -> Ran:
    """For what a front evaluates unasked, as for a hover. It loads nothing, and leaves no session."""
    if not may_assign:
        from st_source.syntax import nodes
        from st_source.syntax.parser import parse_script

        if any(isinstance(each, nodes.Assignment) for each in nodes.walk(parse_script(source))):
            raise StliveError("unsupported", "A hover does not assign. Use the debug console.")
    return execute(image, Run(Evaluation(source, frame=frame), quiet=True), options, image.report, source)


def assign_part(image: Image, container: str, name: str, source: str, options: RunOptions) -> Ran:
    """Give the value of `source` to a slot, an element or a frame's variable."""
    return _assign(image, Assignment(source, container, name), options, source)


def assign_to(image: Image, target: str, source: str, options: RunOptions, *, frame: str | None) -> Ran:
    """Give the value of `source` to what the expression `target` reads."""
    from st_source.syntax import nodes
    from st_source.syntax.parser import parse_script

    tree = parse_script(target)
    match [] if tree.errors else tree.body.statements:
        case [nodes.Variable(name=name)]:
            return _assign(image, Assignment(source, name=name, frame=frame), options, source)
        case [nodes.Message(receiver=holder, selector=selector, arguments=[key])] if selector in _READERS:
            put = Put(source, target[holder.start : holder.end], selector, target[key.start : key.end], frame)
            return _assign(image, put, options, None)
    raise StliveError(
        "read_only", "Only a variable, or a send of at:, basicAt: or instVarNamed:, can be assigned."
    )


def check_program(image: Image, program: Program) -> None:
    """Refuses what `launch_program` would refuse, and runs nothing."""
    try:
        image.call(Check(evaluation_of(image, program)))
    except StliveError as error:
        raise placed(error, program.source) from None


def launch_program(
    image: Image, program: Program, options: RunOptions, *, stop_on_entry: bool, keep_alive: bool
) -> Ran:
    report = image.prepare()
    request = Run(evaluation_of(image, program), keep_alive=keep_alive, stop_on_entry=stop_on_entry)
    return execute(image, request, options, report, program.source)


def evaluation_of(image: Image, program: Program) -> Evaluation:
    receiver = None if program.frame else _reference_to_class(image, program.in_class)
    return Evaluation(program.source, program.path, program.args, receiver=receiver, frame=program.frame)


def _reference_to_class(image: Image, name: str | None) -> str | None:
    if name is None:
        return None
    from pharo_server.wire.messages.sync import Read

    if not name.isidentifier() or image.call(Read([name]))[0].text is None:
        return None
    value = image.call(Run(Evaluation(name), quiet=True)).session.value
    return value.ref if value else None


def _assign(image: Image, operation: Operation, options: RunOptions, source: str | None) -> Ran:
    return execute(image, Run(operation, quiet=True), options, image.prepare_running(), source)
