"""Evaluate, print and inspect a selection. Variables that it assigns last as long as the image."""

from collections.abc import Iterator

from lsprotocol import types
from msgspec import Struct

from pharo_server.errors import StliveError
from st_analysis.diagnostics.checks import Finding
from st_lsp.document import EditorDocument
from st_lsp.editor import Editor
from st_lsp.registry import code_actions, command
from st_lsp.server import Server
from st_lsp.wire import Range
from st_lsp.workspace import Workspace
from st_ops import objects
from st_ops.data import Value
from st_ops.errors import CompileError
from st_ops.running import evaluation
from st_ops.running.execution import Ran, RunOptions
from st_ops.testing.results import MismatchResult, mismatch_result
from st_source.positions import line_end_of, with_line_ends
from st_source.syntax.nodes import Span

_PRINT_LIMIT = 2000
_ACTIONS = {"stlive.evaluate": "Do it", "stlive.print": "Print it", "stlive.inspect": "Inspect it"}


class Selection(Struct):
    uri: str
    range: types.Range | None = None
    """Empty for the cursor's line; None for the whole of a script."""
    quiet: bool = False
    """The client presents the answer itself."""
    accept: list[str] | None = None
    ref: str | None = None
    """For inspecting: an object from an earlier answer, in place of a selection."""
    offset: int = 0
    limit: int = 100


class Failure(Struct, omit_defaults=True):
    """`headline` is the line to show. `range` is the place of a compile error."""

    type: str
    message: str
    headline: str
    session: str | None = None
    range: Range | None = None


class Insertion(Struct, rename="camel"):
    range: Range
    new_text: str


class Result(Struct, omit_defaults=True):
    """`text` is the value to show. `objection` says that the code ran in an image that is not the files'."""

    ok: bool
    value: Value | None = None
    text: str | None = None
    output: str = ""
    warnings: list[str] = []
    error: Failure | None = None
    runtime: str | None = None
    mismatches: list[MismatchResult] = []
    objection: str | None = None
    edit: Insertion | None = None
    parts: objects.PartsPage | None = None


@command("stlive.evaluate")
async def evaluate(server: Server, selection: Selection) -> Result:
    workspace, document = server.open(selection.uri)
    result = await _evaluate(workspace, document, selection)
    if result.text is not None and not selection.quiet:
        server.editor.tell(result.text)
    return result


@command("stlive.print")
async def print_it(server: Server, selection: Selection) -> Result:
    """The value goes in as a comment, so that the text stays valid code."""
    workspace, document = server.open(selection.uri)
    result = await _evaluate(workspace, document, selection)
    if result.text is None:
        return result
    documents, end = workspace.documents, _selected(document, selection)[1]
    if documents.get(document.path).text != document.text or documents.is_mirrored(document.path):
        if not selection.quiet:
            server.editor.tell(result.text)  # It has no place: the text has changed, or is read-only.
        return result
    comment = with_line_ends(result.text.replace('"', '""'), line_end_of(document.text))
    result.edit = Insertion(document.location(end, end).range, f' "{comment}"')
    if not selection.quiet:
        edit = types.TextEdit(document.range(end, end), result.edit.new_text)
        params = types.ApplyWorkspaceEditParams(types.WorkspaceEdit({document.uri: [edit]}), "Print it")
        await server.workspace_apply_edit_async(params)
    return result


@command("stlive.inspect")
async def inspect(server: Server, selection: Selection) -> Result:
    workspace, document = server.open(selection.uri)
    result = Result(True) if selection.ref else await _evaluate(workspace, document, selection)
    if ref := selection.ref or (result.value and result.value.ref):
        result.parts = await workspace.image.call(
            lambda image: objects.parts(image, ref, offset=selection.offset, limit=selection.limit)
        )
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
    source = document.text[start:end]
    if not source.strip():
        raise StliveError("bad_request", "There is nothing to evaluate here. Select some code first.")
    accept = editor.options.accept if selection.accept is None else selection.accept
    options = RunOptions(print_limit=_PRINT_LIMIT, accept=tuple(accept))
    definition = document.tonel.definition if document.tonel else None
    in_class = definition.name if definition else None
    finding = None
    try:
        ran = await workspace.image.run(
            lambda image: evaluation.evaluate(image, source, options, in_class=in_class), "Evaluating"
        )
        result = _result_of(ran)
    except CompileError as error:
        span = document.word_at(min(start + error.offset, end))
        finding = Finding(*span, "compile-error", error.message, "error", "image")
        result = Result(False, error=_compile_failure(error, document.location(*span).range))
    await workspace.image.refresh_names()  # a new playground variable or global is announced to nobody
    workspace.publisher.set_compile_error(document, finding)
    workspace.publisher.publish_all()
    if result.output:
        editor.log(result.output)
    if not selection.quiet:
        _tell_problems(editor, result)
    return result


def _result_of(ran: Ran) -> Result:
    result = Result(
        ok=ran.value is not None,
        value=ran.value,
        text=_printed(ran.value) if ran.value else None,
        output=ran.output,
        warnings=ran.warnings,
        runtime=ran.basis.runtime,
        mismatches=[mismatch_result(each) for each in ran.basis.mismatches],
        objection=ran.basis.objection(),
    )
    if ran.value is None:
        cause = ran.why_no_value()
        result.error = Failure(cause.type, cause.message, cause.headline, ran.kept_session)
    return result


def _compile_failure(error: CompileError, where: Range) -> Failure:
    headline = f"CompileError at line {where.start.line + 1}: {error.message}"
    return Failure("CompileError", error.message, headline, range=where)


def _tell_problems(editor: Editor, result: Result) -> None:
    for warning in filter(None, [result.objection, *result.warnings]):
        editor.warn(warning)
    if failure := result.error:
        hint = (
            f" It is suspended as {failure.session}: attach the debugger to look." if failure.session else ""
        )
        editor.tell(f"{failure.headline.rstrip('.')}.{hint}", types.MessageType.Error)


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
