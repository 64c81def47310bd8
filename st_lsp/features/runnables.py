"""What there is to run: a project's tests, and the thing at the cursor. From the files, without an image."""

from lsprotocol import types
from msgspec import Struct

from st_lsp.codebase import Codebase
from st_lsp.features.lenses import is_test, is_test_class
from st_lsp.features.views import InProject
from st_lsp.index.summary import Behavior, MethodInfo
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
    await workspace.ready()
    codebase = workspace.codebase
    names = {*codebase.index.classes, *(b.definition.name for b in codebase.buffers.values() if b.definition)}
    found = []
    for name in sorted(names):
        definition = codebase.class_named(name)
        if not (definition and definition.path and is_test_class(codebase, name)):
            continue
        tests = [
            TestMethod(selector, workspace.location(method.path, method.name_span))
            for selector, method in sorted(_tests_of(codebase, name).items())
        ]
        if tests and not _is_abstract(codebase, name):
            location = workspace.location(definition.path, definition.name_span)
            found.append(TestClass(name, definition.package, location, tests))
    return found


@command("stlive.runnableAt")
async def runnable_at(server: Server, cursor: Cursor) -> Runnable:
    workspace, document = server.open(cursor.uri)
    root = workspace.root
    if document.tonel is None:
        is_file = cursor.uri.startswith("file:")
        return Runnable(root, program=document.path) if is_file else Runnable(root, expression=document.text)
    await workspace.ready()
    offset = document.offset(cursor.position)
    method = next((each for each in document.methods if each.start <= offset <= each.end), None)
    name = document.tonel.definition.name if document.tonel.definition else ""
    if is_test_class(workspace.codebase, name):
        return Runnable(root, test=f"{name}>>{method.selector}" if method and is_test(method) else name)
    if method and method.selector.isidentifier():
        receiver = name if method.is_class_side else f"{name} new"
        return Runnable(root, suggestion=f"{receiver} {method.selector}")
    return Runnable(root)


def _tests_of(codebase: Codebase, name: str) -> dict[str, MethodInfo]:
    """As in SUnit, a class inherits tests only from an abstract superclass, or if it has none of its own."""
    lineage = codebase.lineage(name)
    tests = _tests_in(codebase, name)
    if not tests or _is_abstract(codebase, lineage[1]):
        for each in lineage[1:]:
            tests = _tests_in(codebase, each) | tests
    return tests


def _tests_in(codebase: Codebase, name: str) -> dict[str, MethodInfo]:
    definition = codebase.class_named(name)
    methods = codebase.methods(Behavior(name)) if definition and definition.path else {}
    return {selector: method for selector, method in methods.items() if method.path and is_test(method)}


def _is_abstract(codebase: Codebase, name: str) -> bool:
    """Only the image can run `isAbstract`. A class that defines it and has subclasses nearly always is."""
    return "isAbstract" in codebase.own_methods(Behavior(name, True)) and bool(codebase.heirs(name))
