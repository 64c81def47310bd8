"""Evaluate, print and inspect a selection. Variables that it assigns last as long as the image."""

from collections.abc import Iterator

from lsprotocol import types
from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.wire.messages.objects import Parts, PartsPage
from pharo_server.wire.messages.runs import Evaluation, Outcome, Run, Value
from st_lsp.document import EditorDocument
from st_lsp.registry import code_actions, command
from st_lsp.server import Server
from st_lsp.workspace import Workspace
from st_source.positions import line_end_of, to_cr, with_line_ends
from st_source.syntax.nodes import Span

_PRINT_LIMIT = 2000
_ACTIONS = {"stlive.evaluate": "Do it", "stlive.print": "Print it", "stlive.inspect": "Inspect it"}


class Selection(Struct):
    uri: str
    range: types.Range | None = None
    """Empty for the cursor's line; None for the whole of a script."""
    quiet: bool = False
    """The client presents the answer itself."""
    ref: str | None = None
    """For inspecting: an object from an earlier answer, in place of a selection."""
    offset: int = 0
    limit: int = 100


class Failure(Struct, omit_defaults=True):
    type: str
    message: str
    session: str | None = None


class Result(Struct, omit_defaults=True):
    ok: bool
    value: Value | None = None
    output: str = ""
    error: Failure | None = None
    parts: PartsPage | None = None


@command("stlive.evaluate")
async def evaluate(server: Server, selection: Selection) -> Result:
    workspace, document = server.open(selection.uri)
    result = await _evaluate(workspace, document, selection)
    if result.value and not selection.quiet:
        server.editor.tell(_printed(result.value))
    return result


@command("stlive.print")
async def print_it(server: Server, selection: Selection) -> Result:
    """The value goes in as a comment, so that the text stays valid code."""
    workspace, document = server.open(selection.uri)
    result = await _evaluate(workspace, document, selection)
    if result.value and not selection.quiet:
        if workspace.documents.get(document.path).text != document.text or workspace.documents.is_mirrored(
            document.path
        ):
            server.editor.tell(_printed(result.value))  # there is no telling where it belongs now
        else:
            end = _selected(document, selection)[1]
            comment = with_line_ends(_printed(result.value).replace('"', '""'), line_end_of(document.text))
            edit = types.WorkspaceEdit(
                {document.uri: [types.TextEdit(document.range(end, end), f' "{comment}"')]}
            )
            await server.workspace_apply_edit_async(types.ApplyWorkspaceEditParams(edit, "Print it"))
    return result


@command("stlive.inspect")
async def inspect(server: Server, selection: Selection) -> Result:
    workspace, document = server.open(selection.uri)
    result = Result(True) if selection.ref else await _evaluate(workspace, document, selection)
    if ref := selection.ref or (result.value and result.value.ref):
        result.parts = await workspace.image.ask(Parts(ref, offset=selection.offset, limit=selection.limit))
    if result.ok and not selection.quiet:
        await workspace.show("inspector.txt", "\n".join(_inspector_lines(result)) + "\n")
    return result


@code_actions
def playground_actions(server: Server, params: types.CodeActionParams) -> Iterator[types.CodeAction]:
    """These give the commands to an editor that has no keys for them."""
    _, document = server.open(params.text_document.uri)
    if document.tonel is None or params.range.start != params.range.end:
        argument = {"uri": document.uri, "range": params.range}
        for name, title in _ACTIONS.items():
            yield types.CodeAction(
                title, "source.stlive", command=types.Command(title, name, arguments=[argument])
            )


def _selected(document: EditorDocument, selection: Selection) -> Span:
    start, end = (
        document.span(selection.range) if selection.range else (document.lines.starts[0], len(document.text))
    )
    if start == end:
        start, end = document.lines.line_span(document.lines.line_of(start))
    return start, start + len(document.text[start:end].rstrip())


async def _evaluate(workspace: Workspace, document: EditorDocument, selection: Selection) -> Result:
    editor = workspace.editor
    start, end = _selected(document, selection)
    if not document.text[start:end].strip():
        raise StliveError("bad_request", "There is nothing to evaluate here. Select some code first.")
    await workspace.image.start()
    operation = Evaluation(to_cr(document.text[start:end]), receiver=await _receiver(workspace, document))
    try:
        result = _result_of(await workspace.image.run(Run(operation, print_limit=_PRINT_LIMIT), "Evaluating"))
    except StliveError as error:
        if error.code != "compile_error":
            raise
        result = Result(False, error=Failure("CompileError", str(error)))
    await workspace.image.refresh_names()  # a new playground variable or global is announced to nobody
    workspace.publisher.publish_all()
    if result.output:
        editor.log(result.output)
    if (failure := result.error) and not selection.quiet:
        hint = (
            f" It is suspended as {failure.session}: attach the debugger to look." if failure.session else ""
        )
        editor.tell(f"{failure.type}: {failure.message.rstrip('.')}.{hint}", types.MessageType.Error)
    return result


async def _receiver(workspace: Workspace, document: EditorDocument) -> str | None:
    """In a class's file `self` is that class, as in Pharo's browser."""
    definition = document.tonel.definition if document.tonel else None
    if definition is None or definition.name not in workspace.codebase.library.classes:
        return None
    value = (await workspace.image.ask(Run(Evaluation(definition.name), quiet=True))).session.value
    return value.ref if value else None


def _result_of(outcome: Outcome) -> Result:
    session, stop = outcome.session, outcome.session.stop
    if session.value:
        return Result(True, session.value, outcome.output)
    kept = session.id if session.state == "suspended" else None
    kind = (stop.type or stop.reason.capitalize()) if stop else "Ended"
    message = (stop and stop.message) or "The evaluation stopped before it had a value"
    return Result(False, None, outcome.output, Failure(kind, message, kept))


def _printed(value: Value) -> str:
    return with_line_ends(value.print, "\n") + "…" * value.cut


def _inspector_lines(result: Result) -> Iterator[str]:
    if result.value:
        yield f"{result.value.class_name}: {_printed(result.value)}\n"
    if page := result.parts:
        parts = page.named + page.items
        width = min(max((len(part.name) for part in parts), default=0), 30)
        yield from (f"{part.name:<{width}}  {' '.join(_printed(part.value).splitlines())}" for part in parts)
        if page.total is not None and page.total > len(page.items):
            yield f"… {len(page.items):,} of {page.total:,} items"
