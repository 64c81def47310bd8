"""Takes each request to its handler, in its turn, and makes a response of whatever comes of it.

Requests keep their order on the lane. A load of the files can hold the lane for long, so `cancel` is handled
as it is read, and `threads` and `disconnect` overtake. An evaluation leaves the lane when it is done,
or has run for a moment.
"""

import traceback
from collections.abc import Callable
from concurrent.futures import wait
from functools import partial
from typing import Any

import msgspec

from pharo_server.errors import StliveError
from st_dap.adapter import Adapter
from st_dap.open_requests import OpenRequest
from st_dap.protocol import Dap, Request
from st_dap.requests import (
    breakpoints,
    evaluate,
    exceptions,
    execution,
    lifecycle,
    past,
    repair,
    stack,
    variables,
)
from st_dap.routing import ROUTES, Later, Turn
from st_ops.cancellation import cancelled
from st_ops.task import Task

_HEAD_START_SECONDS = 0.1

# Importing these registers their handlers.
FEATURES = (breakpoints, evaluate, exceptions, execution, lifecycle, past, repair, stack, variables)


def receive(adapter: Adapter, request: Request) -> None:
    """For the thread that reads requests. It never waits for the lane or for the image."""
    work, route = _work_for(adapter, request), ROUTES.get(request.command)
    match route.turn if route else Turn.IN_ORDER:
        case Turn.IN_ORDER:
            adapter.lane.post(work)
        case Turn.MAY_OVERTAKE:
            adapter.lane.post_or_overtake(work)
        case Turn.AT_ONCE:
            work()


def handle(adapter: Adapter, request: Request) -> None:
    """Now, for the lane's own thread."""
    _work_for(adapter, request)()


def _work_for(adapter: Adapter, request: Request) -> Callable[[], None]:
    entry = adapter.open_requests.add(request)
    return partial(_answer, adapter, entry, partial(_call_handler, adapter, entry))


def _call_handler(adapter: Adapter, entry: OpenRequest) -> Dap | Later[Any]:
    request = entry.request
    route = ROUTES.get(request.command)
    if route is None:
        raise StliveError("unsupported", f"This adapter has no request {request.command!r}.")
    try:
        arguments = msgspec.convert(_without_nulls(request.arguments or {}), route.arguments)
    except msgspec.ValidationError as error:
        raise StliveError("bad_request", f"The arguments of {request.command} are wrong: {error}.") from error
    with entry.cancellation.scope():
        return route.handler(adapter, arguments)


def _answer(adapter: Adapter, entry: OpenRequest, compute: Callable[[], Dap | Later[Any]]) -> None:
    answer: Dap | Later[Any] | StliveError
    with adapter.conversation.answering():
        try:
            answer = compute()
        except StliveError as error:
            answer = error
        except Exception as error:  # A fault in one request must not end the session.
            traceback.print_exc()
            answer = StliveError("internal_error", f"st-dap failed on {entry.request.command}: {error!r}")
        if isinstance(answer, Later):
            _defer(adapter, entry, answer)
        else:
            adapter.open_requests.answer(entry, answer)


def _defer(adapter: Adapter, entry: OpenRequest, later: Later[Any]) -> None:
    def finish() -> Dap:
        if entry.cancellation.is_cancelled:
            raise cancelled()
        return later.finish(task.future.result())

    task = Task(later.operation, entry.cancellation)
    task.future.add_done_callback(lambda _: adapter.lane.post(partial(_answer, adapter, entry, finish)))
    task.wait_until_under_way()  # Or the next request could resume the frame that it is to run in.
    # Pharo's processes take turns whenever a request comes, so a later evaluation could overtake this one.
    wait([task.future], _HEAD_START_SECONDS)


def _without_nulls(value: object) -> object:
    """Some clients send null for an optional field."""
    if isinstance(value, dict):
        return {key: _without_nulls(each) for key, each in value.items() if each is not None}
    if isinstance(value, list):
        return [_without_nulls(each) for each in value]
    return value
