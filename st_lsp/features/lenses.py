"""Above a method, how many senders it has; above tests and examples, buttons to run and debug them."""

from collections.abc import Iterator

from lsprotocol import types
from msgspec import Raw

from st_analysis.index.summary import method_info
from st_analysis.model.examples import ARROW, examples_of, target_of
from st_analysis.model.sunit import is_test, is_test_class
from st_analysis.navigation.reaching import senders_reaching
from st_analysis.navigation.references import FileSearch, senders_of
from st_lsp.arguments import InProject
from st_lsp.document import EditorDocument
from st_lsp.listing import Listing, count_of
from st_lsp.registry import command, feature
from st_lsp.server import Server
from st_lsp.slices import in_slices
from st_lsp.wire import Location, Position
from st_lsp.workspace import Workspace
from st_source.syntax.nodes import Span

_MOST_NARROWED = 200  # senders, each of which is parsed for the count


@feature(types.TEXT_DOCUMENT_CODE_LENS, types.CodeLensOptions(resolve_provider=True))
async def lenses(server: Server, params: types.CodeLensParams) -> list[Raw]:
    workspace, document = server.open(params.text_document.uri)
    await workspace.indexer.ready(params.work_done_token)
    if workspace.documents.is_left_out(document.path):
        return []
    return await in_slices(lambda: server.encoded(_lenses(workspace, document)))


def _lenses(workspace: Workspace, document: EditorDocument) -> Iterator[types.CodeLens]:
    definition = document.tonel.definition if document.tonel else None
    has_tests = definition is not None and is_test_class(workspace.codebase, definition.name)
    if definition and has_tests:
        yield from _test_lenses(
            workspace, document.uri, document.range(*definition.span), definition.name, "tests"
        )
    for method in document.methods:
        where = document.range(*method.name_span)
        if has_tests and is_test(method):
            yield from _test_lenses(
                workspace, document.uri, where, f"{method.class_name}>>{method.selector}", "test"
            )
        else:
            yield types.CodeLens(where, data=[document.uri, method.selector, False])
            if workspace.codebase.has_namesake(method):
                yield types.CodeLens(where, data=[document.uri, method.selector, True])
    yield from _example_lenses(workspace, document)


@feature(types.CODE_LENS_RESOLVE)
async def resolve(server: Server, lens: types.CodeLens) -> types.CodeLens:
    """Senders are counted only for the lenses that come into view."""
    if lens.command is None and lens.data:
        uri, selector, is_narrowed = lens.data
        workspace, document = server.open(uri)
        await workspace.indexer.ready()
        count = await count_of(workspace, workspace.codebase, senders_of(workspace.codebase, selector))
        title = f"{count:,} sender{'s' * (count != 1)}"
        if is_narrowed and count <= _MOST_NARROWED:
            search = _search(workspace, document, lens.range.start, is_narrowed=True)
            title = f"{await count_of(workspace, workspace.codebase, search) if search else 0} may reach this"
        elif is_narrowed:
            title = "those that may reach this"
        if "stlive.showSenders" in server.editor.options.client_commands:
            lens.command = types.Command(
                title, "stlive.showSenders", arguments=[uri, lens.range.start, is_narrowed]
            )
        else:
            lens.command = types.Command(title, "")
    return lens


class _Senders(InProject):
    position: Position
    narrowed: bool = False


@command("stlive.senders")
async def senders(server: Server, asked: _Senders) -> list[Location]:
    """What a lens has counted: those in the files, for the method around the position."""
    workspace, document = server.open(asked.uri)
    await workspace.indexer.ready()
    position = types.Position(asked.position.line, asked.position.character)
    if (search := _search(workspace, document, position, is_narrowed=asked.narrowed)) is None:
        return []
    listing = Listing[Location](workspace, document.path, "senders", None)
    return await listing.of_search(workspace.codebase, search, workspace.documents.location, _none_in_image)


async def _none_in_image() -> list[Location]:
    return []


def _search(
    workspace: Workspace, document: EditorDocument, position: types.Position, *, is_narrowed: bool
) -> FileSearch[Span] | None:
    if (method := document.method_at(document.offset(position))) is None:
        return None
    if not is_narrowed:
        return senders_of(workspace.codebase, method.selector)
    workspace.learner.catch_up()
    return senders_reaching(workspace.codebase, workspace.documents.get, method_info(method, document.path))


def _example_lenses(workspace: Workspace, document: EditorDocument) -> Iterator[types.CodeLens]:
    """Above each method that has examples in its comments, and above its class."""
    counts = {code: n for code in document.all_code(ARROW) if (n := len(examples_of(code)))}
    definition = document.tonel.definition if document.tonel else None
    if counts and definition and definition.kind != "Extension":
        where, target = document.range(*definition.span), f"{definition.name}[examples]"
        yield from _test_lenses(workspace, document.uri, where, target, "examples")
    for code, number in counts.items():
        assert code.method is not None
        where = document.range(code.method.pattern_start, code.method.pattern_start)
        noun = "example" if number == 1 else f"{number} examples"
        yield from _test_lenses(workspace, document.uri, where, target_of(code), noun)


def _test_lenses(
    workspace: Workspace, uri: str, where: types.Range, test: str, noun: str
) -> Iterator[types.CodeLens]:
    where = types.Range(where.start, where.start)
    yield types.CodeLens(
        where, types.Command(f"Run {noun}", "stlive.runTest", arguments=[{"uri": uri, "test": test}])
    )
    options = workspace.editor.options
    if "stlive.debugTest" in options.client_commands:
        cwd = workspace.launch_folder
        launch = {"type": "pharo", "request": "launch", "name": test, "cwd": cwd, "test": test}
        chosen = {"instance": options.instance, "runtime": options.runtime, "accept": options.accept}
        arguments = [launch | {name: value for name, value in chosen.items() if value}]
        yield types.CodeLens(where, types.Command(f"Debug {noun}", "stlive.debugTest", arguments=arguments))
