"""Setting breakpoints: in files, by method name, and on objects."""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import TypeVar

from msgspec.structs import replace

from pharo_server.errors import StliveError
from st_dap.adapter import Adapter
from st_dap.breakpoints import Maker, Wanted
from st_dap.buffers import Buffer
from st_dap.protocol import Breakpoint, Dap, Place, Source
from st_dap.routing import handles
from st_dap.settings import Launch
from st_ops.code.places import code_at
from st_ops.debugging.breakpoints import BreakpointSpec, data_label, data_target
from st_ops.debugging.conditions import with_conditions
from st_source.syntax.lexer import is_selector

_METHOD_NAME = re.compile(r"\s*(\w+)(\s+class(?:Side)?)?\s*>>\s*#?(\S+)\s*")


class Conditional(Dap, kw_only=True):
    condition: str = ""
    hit_condition: str = ""
    log_message: str = ""


C = TypeVar("C", bound=Conditional)


class SourceBreakpoint(Conditional):
    line: int
    column: int | None = None


class FunctionBreakpoint(Conditional):
    name: str


class DataBreakpoint(Conditional):
    data_id: str
    access_type: str = "write"


class SetBreakpoints(Dap):
    source: Source
    breakpoints: list[SourceBreakpoint] | None = None
    lines: list[int] = []
    text: str | None = None


class SetFunctionBreakpoints(Dap):
    breakpoints: list[FunctionBreakpoint]


class SetDataBreakpoints(Dap):
    breakpoints: list[DataBreakpoint]


class BreakpointsBody(Dap):
    breakpoints: list[Breakpoint]


class Locations(Dap):
    source: Source
    line: int
    column: int | None = None
    end_line: int | None = None
    end_column: int | None = None
    text: str | None = None


class LocationsBody(Dap):
    breakpoints: list[Place]


class DataInfo(Dap):
    name: str
    variables_reference: int | None = None
    frame_id: int | None = None


class DataInfoBody(Dap):
    data_id: str | None
    description: str
    access_types: list[str] = []


@handles("setBreakpoints", SetBreakpoints)
def set_breakpoints(adapter: Adapter, request: SetBreakpoints) -> Dap:
    spelling = adapter.spelling
    buffer = cache(partial(_open, adapter, request.source, request.text))

    def find(each: SourceBreakpoint) -> Wanted:
        line = each.line + spelling.line_shift - 1
        column = None if each.column is None else each.column + spelling.column_shift - 1
        adapter.breakpoints.note_buffer(group, buffer())
        target = adapter.debuggee.target
        expression = target.expression if isinstance(target, Launch) else None
        if expression and (
            found := buffer().in_expression(expression, line, column, adapter.debuggee.places)
        ):
            return Wanted(found.spec)
        found = buffer().file.at(line, column)
        return Wanted(found.spec, buffer().place_of(found, spelling) if buffer().is_unsaved else None)

    asked = (
        [SourceBreakpoint(line) for line in request.lines]
        if request.breakpoints is None
        else request.breakpoints
    )
    group = "file " + str(spelling.path_from(request.source.path or "").resolve())
    answer = _replace(adapter, group, find, asked)
    answer.breakpoints = [  # Helix would move one without a line to the top of the file.
        replace(made, line=each.line) if made.line is None else made
        for made, each in zip(answer.breakpoints, asked, strict=True)
    ]
    return answer


@handles("setFunctionBreakpoints", SetFunctionBreakpoints)
def set_function_breakpoints(adapter: Adapter, request: SetFunctionBreakpoints) -> Dap:
    def find(each: FunctionBreakpoint) -> Wanted:
        name = _METHOD_NAME.fullmatch(each.name)
        if name is None or not is_selector(name[3]):
            raise StliveError("bad_request", "Name a method as Cart>>total or Cart class>>new.")
        return Wanted(BreakpointSpec(class_name=name[1], class_side=bool(name[2]), selector=name[3]))

    return _replace(adapter, "functions", find, request.breakpoints)


@handles("setDataBreakpoints", SetDataBreakpoints)
def set_data_breakpoints(adapter: Adapter, request: SetDataBreakpoints) -> Dap:
    def find(each: DataBreakpoint) -> Wanted:
        ref, _, slot = each.data_id.partition(" ")
        if not ref or each.access_type != "write":
            raise StliveError(
                "bad_request", "Use a dataId from dataBreakpointInfo, and the access type write."
            )
        return Wanted(BreakpointSpec(object=ref, slot=slot or None))

    return _replace(adapter, "data", find, request.breakpoints)


@handles("dataBreakpointInfo", DataInfo)
def data_breakpoint_info(adapter: Adapter, request: DataInfo) -> Dap:
    debuggee = adapter.debuggee
    container = debuggee.ref(request.variables_reference) if request.variables_reference else None
    frame = debuggee.ref(request.frame_id) if request.frame_id else None
    found = data_target(debuggee.image, request.name, container=container, frame=frame)
    if found is None:
        return DataInfoBody(None, "Only a slot, or an object that can change, can have a data breakpoint.")
    description = data_label(found.slot, found.object.print)
    return DataInfoBody(f"{found.object.ref} {found.slot or ''}".rstrip(), description, ["write"])


@handles("breakpointLocations", Locations)
def breakpoint_locations(adapter: Adapter, request: Locations) -> Dap:
    spelling = adapter.spelling
    file = _open(adapter, request.source, request.text).file

    def offset(line: int, column: int | None, default: int) -> int:
        column = default if column is None else column + spelling.column_shift - 1
        return file.lines.offset(line + spelling.line_shift - 1, column)

    end_line = request.line if request.end_line is None else request.end_line
    start, end = offset(request.line, request.column, 0), offset(end_line, request.end_column, 1 << 30)
    places = []
    for statement in file.between(start, end):
        (line, column), (last_line, last_column) = (file.lines.position(each) for each in statement.span)
        places.append(spelling.place(None, line + 1, column + 1, last_line + 1, last_column + 1))
    return LocationsBody(places)


def _open(adapter: Adapter, source: Source, text: str | None) -> Buffer:
    if source.path is None:
        raise StliveError("bad_request", "The source has no path.")
    if adapter.token is not None and adapter.connected is None:
        raise StliveError("unauthorized", "Over TCP, files are read only after launch or attach.")
    path = adapter.spelling.path_from(source.path)
    snippet = code_at(adapter.connected.image, str(path)) if adapter.connected else None
    return Buffer(source, path, text, snippet.script if snippet else None)


def _replace(adapter: Adapter, group: str, find: Callable[[C], Wanted], asked: list[C]) -> BreakpointsBody:
    makers: list[Maker] = [partial(_with_conditions, find, each) for each in asked]
    return BreakpointsBody(adapter.breakpoints.replace(group, makers))


def _with_conditions(find: Callable[[C], Wanted], asked: C) -> Wanted:
    spec, place = find(asked)
    spec = with_conditions(spec, condition=asked.condition, hit=asked.hit_condition, log=asked.log_message)
    return Wanted(spec, place)
