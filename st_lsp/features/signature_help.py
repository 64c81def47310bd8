"""The keywords and argument names of the keyword message that is being written."""

from lsprotocol import types

from st_analysis.completion.describing import comment_of
from st_analysis.index.summary import MethodInfo
from st_analysis.model.codebase import Codebase
from st_analysis.model.document import Code, Document
from st_analysis.model.inference import Inference
from st_lsp.markup import markup_of, new_description
from st_lsp.registry import feature
from st_lsp.server import Server
from st_lsp.workspace import Workspace
from st_source.positions import width
from st_source.syntax.lexer import selector_parts
from st_source.syntax.nodes import Block, Message, path_to

_MOST_SIGNATURES = 8


@feature(
    types.TEXT_DOCUMENT_SIGNATURE_HELP,
    types.SignatureHelpOptions(trigger_characters=[":"], retrigger_characters=[" ", "."]),
)
async def signature_help(server: Server, params: types.SignatureHelpParams) -> types.SignatureHelp | None:
    workspace, document = server.open(params.text_document.uri)
    offset = document.offset(params.position)
    code = document.code_at(offset)
    message = _keyword_message_at(document, code, offset) if code else None
    if code is None or message is None:
        return None
    codebase = workspace.informed_codebase_for(document)
    methods = await workspace.in_slices(lambda: _candidates(codebase, document, code, message))
    signatures = [await _signature(workspace, method) for method in methods]
    active = sum(start < offset for start, _ in message.parts) - 1
    return types.SignatureHelp(signatures, 0, active) if signatures else None


def _keyword_message_at(document: Document, code: Code, offset: int) -> Message | None:
    """The innermost. Inside a block, the message that takes the block is no longer of interest."""
    while offset and document.text[offset - 1].isspace():
        offset -= 1
    for node in reversed(path_to(code.tree, offset)):
        if isinstance(node, Message) and node.selector.endswith(":") and node.parts[0][0] < offset:
            return node
        if isinstance(node, Block) and node.start < offset <= node.body.end:
            break
    return None


def _candidates(codebase: Codebase, document: Document, code: Code, message: Message) -> list[MethodInfo]:
    """One method for each selector that begins with the keywords so far, shortest first."""
    typed = message.selector
    if receiver := Inference(codebase, document).receiver(code, message.receiver):
        understood = codebase.understood(receiver.behavior, receiver.is_super)
        if selectors := sorted((each for each in understood if each.startswith(typed)), key=len):
            return [understood[each] for each in selectors[:_MOST_SIGNATURES]]
    selectors = [
        each for each in codebase.search_selectors(typed, _MOST_SIGNATURES) if each.startswith(typed)
    ]
    return [method for each in selectors for method in codebase.implementors(each)[:1]]


async def _signature(workspace: Workspace, method: MethodInfo) -> types.SignatureInformation:
    editor, code = workspace.editor, await workspace.mirror.code_of(method)
    keywords = selector_parts(method.selector)
    names = [each.name for each in code.tree.parameters] if code else []
    label, parameters = f"{method.behavior} >>", []
    for keyword, name in zip(keywords, names + ["…"] * len(keywords), strict=False):
        start = width(label, editor.encoding) + 1
        label += f" {keyword} {name}"
        parameters.append(types.ParameterInformation((start, width(label, editor.encoding))))
    text = new_description(
        editor.capability("text_document.signature_help.signature_information.documentation_format")
    )
    text.prose(comment_of(code) if code else "")
    return types.SignatureInformation(label, markup_of(text) if text else None, parameters)
