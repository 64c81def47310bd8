"""What there is to run: a project's tests, and the thing at the cursor. From the files, without an image."""

from lsprotocol import types
from msgspec import Struct

from st_analysis.model.sunit import is_test, is_test_class, suites
from st_lsp.arguments import InProject
from st_lsp.registry import command
from st_lsp.server import Server
from st_lsp.wire import Location


class Cursor(Struct):
    uri: str
    position: types.Position


class TestMethod(Struct):
    selector: str
    location: Location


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
    return [
        TestClass(
            definition.name,
            definition.package,
            location(definition.path, definition.name_span),
            [TestMethod(selector, location(each.path, each.name_span)) for selector, each in tests.items()],
        )
        for definition, tests in suites(workspace.codebase)
    ]


@command("stlive.runnableAt")
async def runnable_at(server: Server, cursor: Cursor) -> Runnable:
    workspace, document = server.open(cursor.uri)
    root = workspace.root
    if document.is_script:
        is_file = cursor.uri.startswith("file:")
        return Runnable(root, program=document.path) if is_file else Runnable(root, expression=document.text)
    if document.tonel is None or workspace.documents.is_left_out(document.path):
        return Runnable(root)
    await workspace.indexer.ready()
    offset = document.offset(cursor.position)
    method = next((each for each in document.methods if each.start <= offset <= each.end), None)
    name = document.tonel.definition.name if document.tonel.definition else ""
    if is_test_class(workspace.codebase, name):
        return Runnable(root, test=f"{name}>>{method.selector}" if method and is_test(method) else name)
    if method and method.selector.isidentifier():
        receiver = name if method.is_class_side else f"{name} new"
        return Runnable(root, suggestion=f"{receiver} {method.selector}")
    return Runnable(root)
