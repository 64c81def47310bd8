"""Evaluate, print, inspect and debug a selection. Variables that it assigns last as long as the image."""

from collections.abc import Iterator

from lsprotocol import types
from msgspec import Struct, field

from pharo_server.errors import StliveError
from pharo_server.project import Project
from st_analysis.diagnostics.checks import Finding
from st_lsp.document import EditorDocument
from st_lsp.editor import Editor
from st_lsp.registry import code_actions, command
from st_lsp.server import Server
from st_lsp.wire import Range
from st_lsp.workspace import Workspace
from st_ops import objects
from st_ops.data import Value
from st_ops.debugging.sessions import frame_numbered
from st_ops.errors import CompileError
from st_ops.image import Image
from st_ops.running import evaluation
from st_ops.running.execution import Ran, RunOptions
from st_ops.testing.results import MismatchResult, mismatch_result
from st_source.positions import line_end_of, with_line_ends
from st_source.syntax.nodes import Span

_PRINT_LIMIT = 2000
_ACTIONS = {
    "stlive.evaluate": "Do it",
    "stlive.print": "Print it",
    "stlive.inspect": "Inspect it",
    "stlive.profile": "Profile it",
}


class SelectedFrame(Struct):
    """A frame that the editor's debugger shows: its id in DAP, and two arguments of that debug session."""

    id: int
    cwd: str
    instance: str = "default"


class Selection(Struct):
    uri: str
    range: types.Range | None = None
    """Empty for the cursor's line; None for the whole of a script."""
    quiet: bool = False
    """The client presents the answer itself."""
    accept: list[str] | None = None
    frame: SelectedFrame | None = None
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
    in_frame: bool = field(default=False, name="inFrame")


class Launch(Struct, rename="camel", omit_defaults=True):
    """Arguments for st-dap."""

    cwd: str
    expression: str
    stop_on_entry: bool
    in_class: str | None = None
    frame_id: int | None = None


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
    documents, end = workspace.documents, selected_span(document, selection)[1]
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


@command("stlive.launchFor")
def launch_for(server: Server, selection: Selection) -> Launch:
    """Debug it: the same code and the same `self` as the other three have."""
    workspace, document = server.open(selection.uri)
    source = source_at(document, selected_span(document, selection))
    return Launch(
        workspace.launch_folder, source, True, class_of(document), _frame_id(workspace, selection.frame)
    )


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


def selected_span(document: EditorDocument, selection: Selection) -> Span:
    start, end = (
        document.span(selection.range) if selection.range else (document.lines.starts[0], len(document.text))
    )
    if start == end:
        start, end = document.lines.line_span(document.lines.line_of(start))
    return start, start + len(document.text[start:end].rstrip())


def source_at(document: EditorDocument, span: Span) -> str:
    source = document.text[slice(*span)]
    if not source.strip():
        raise StliveError("bad_request", "There is nothing to evaluate here. Select some code first.")
    return source


def class_of(document: EditorDocument) -> str | None:
    definition = document.tonel.definition if document.tonel else None
    return definition.name if definition else None


def _frame_id(workspace: Workspace, frame: SelectedFrame | None) -> int | None:
    """A debugger that has stopped in another project has no bearing on this one's code."""
    if frame is None or Project.around(frame.cwd).folder != workspace.root:
        return None
    if frame.instance != (own := workspace.editor.options.instance):
        raise StliveError(
            "bad_request",
            f"The selected frame is in the image '{frame.instance}', and this editor uses '{own}'. "
            "Evaluate in the debug console.",
        )
    return frame.id


async def _evaluate(workspace: Workspace, document: EditorDocument, selection: Selection) -> Result:
    editor = workspace.editor
    start, end = selected_span(document, selection)
    source, frame_id = source_at(document, (start, end)), _frame_id(workspace, selection.frame)
    accept = editor.options.accept if selection.accept is None else selection.accept
    options = RunOptions(print_limit=_PRINT_LIMIT, accept=tuple(accept))

    def run(image: Image) -> Ran:
        if frame_id is None:
            return evaluation.evaluate(image, source, options, in_class=class_of(document))
        frame = frame_numbered(image, frame_id)
        return evaluation.evaluate(image, source, options, frame=frame, keep_session=False)

    finding = None
    try:
        result = _result_of(await workspace.image.run(run, "Evaluating"))
    except CompileError as error:
        span = document.word_at(min(start + error.offset, end))
        finding = Finding(*span, "compile-error", error.message, "error", "image")
        result = Result(False, error=_compile_failure(error, document.location(*span).range))
    result.in_frame = frame_id is not None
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
