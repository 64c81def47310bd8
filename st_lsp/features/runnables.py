"""What there is to run: a project's tests, and the thing at the cursor. None of this starts an image."""

import contextlib

from lsprotocol import types
from msgspec import Struct

from pharo_server.errors import StliveError
from st_analysis.model import examples
from st_analysis.model.sunit import is_parametrised, is_test, is_test_class, suites
from st_analysis.pacing import paced
from st_lsp.arguments import InProject
from st_lsp.registry import command
from st_lsp.server import Server
from st_lsp.wire import Location
from st_lsp.workspace import Workspace
from st_ops.testing.runner import CaseName, parameter_cases

_CASES_SECONDS = 3


class Cursor(Struct):
    uri: str
    position: types.Position


class TestMethod(Struct, omit_defaults=True):
    """`cases` is None unless a running image has named the test's parameter cases."""

    selector: str
    location: Location
    cases: list[CaseName] | None = None


class TestClass(Struct):
    name: str
    package: str
    location: Location
    tests: list[TestMethod]


class Runnable(Struct, omit_defaults=True):
    """`test`, `program` and `expression` are launch arguments. `suggestion` is for the user to edit."""

    cwd: str
    test: str | None = None
    program: str | None = None
    expression: str | None = None
    suggestion: str | None = None


@command("stlive.listTests")
async def list_tests(server: Server, place: InProject) -> list[TestClass]:
    workspace = place.workspace(server)
    await workspace.indexer.ready()
    location = workspace.documents.location

    def find() -> tuple[list[TestClass], list[TestClass]]:
        classes = [
            TestClass(
                definition.name,
                definition.package,
                location(definition.path, definition.name_span),
                [TestMethod(name, location(each.path, each.name_span)) for name, each in tests.items()],
            )
            for definition, tests in paced(suites(workspace.codebase))
        ]
        return classes, [each for each in paced(classes) if is_parametrised(workspace.codebase, each.name)]

    classes, parametrised = await workspace.in_slices(find)
    await _add_cases(workspace, parametrised)
    return classes


async def _add_cases(workspace: Workspace, classes: list[TestClass]) -> None:
    if not (classes and workspace.image.connection):
        return
    names = [each.name for each in classes]
    with contextlib.suppress(StliveError):  # The tests are listed even if the image is slow or gone.
        cases = await workspace.image.call(lambda image: parameter_cases(image, names), _CASES_SECONDS)
        for each in classes:
            for test in each.tests:
                test.cases = cases.get((each.name, test.selector))


@command("stlive.runnableAt")
async def runnable_at(server: Server, cursor: Cursor) -> Runnable:
    workspace, document = server.open(cursor.uri)
    root = workspace.launch_folder
    if document.is_script:
        is_file = cursor.uri.startswith("file:")
        return Runnable(root, program=document.path) if is_file else Runnable(root, expression=document.text)
    if document.tonel is None or workspace.documents.is_left_out(document.path):
        return Runnable(root)
    await workspace.indexer.ready()
    offset = document.offset(cursor.position)
    if (code := document.code_at(offset)) and (example := examples.target_at(code, offset)):
        return Runnable(root, test=example)
    method = next((each for each in document.methods if each.start <= offset <= each.end), None)
    name = document.tonel.definition.name if document.tonel.definition else ""
    if is_test_class(workspace.codebase, name):
        return Runnable(root, test=f"{name}>>{method.selector}" if method and is_test(method) else name)
    if method and method.selector.isidentifier():
        receiver = name if method.is_class_side else f"{name} new"
        return Runnable(root, suggestion=f"{receiver} {method.selector}")
    return Runnable(root)
