"""What the name under the cursor is: comments, slots, source, and the classes of its values."""

from collections.abc import Iterator

from lsprotocol import types

from st_analysis.completion.describing import Description, describe_class, describe_method, role_of
from st_analysis.index.summary import MethodInfo
from st_analysis.model.codebase import Codebase, VariableInfo
from st_analysis.model.inference import Inference
from st_analysis.model.targets import Global, Selector, Target
from st_analysis.navigation.types import spelled, types_of
from st_lsp.document import EditorDocument
from st_lsp.markup import markup_of, new_description
from st_lsp.registry import feature
from st_lsp.server import Server
from st_lsp.workspace import Workspace
from st_source.syntax.nodes import Block, Message, Method
from st_source.syntax.scopes import Local

_MOST_CLASSES_NAMED = 8
_PSEUDO_VARIABLES = {
    "self": "The receiver.",
    "super": "The receiver, with the search for methods starting in the superclass.",
    "thisContext": "The running method or block.",
    "thisProcess": "The running process.",
}


@feature(types.TEXT_DOCUMENT_HOVER)
async def hover(server: Server, params: types.HoverParams) -> types.Hover | None:
    workspace, document, target = server.target(params.text_document.uri, params.position)
    if target is None:
        return None
    text = new_description(server.editor.capability("text_document.hover.content_format"))
    match target.meaning:
        case Local() as local:
            role = "argument" if local.is_argument else "temporary"
            text.code(local.name)
            text.prose(f"block {role}" if isinstance(local.owner, Block) else role)
        case VariableInfo() as variable:
            text.code(variable.name)
            text.prose(role_of(variable))
            await workspace.observations.look_at_instances(document)
        case Global(name):
            await _describe_global(workspace, document, target, name, text)
        case Selector(name):
            await _describe_selector(workspace, document, target, name, text)
    is_global = isinstance(target.meaning, Global) and target.meaning.name[0].isupper()
    if (text or isinstance(target.node, Method)) and not is_global:
        codebase = workspace.informed_codebase_for(document)
        for line in await workspace.briefly(lambda: list(_types(codebase, document, target))):
            text.prose(line)
    return types.Hover(markup_of(text), document.range(*target.span)) if text else None


def _types(codebase: Codebase, document: EditorDocument, target: Target) -> Iterator[str]:
    if target.code and isinstance(target.node, Message):
        receivers = Inference(codebase, document).seen_at(target.code, target.node)
        if receivers:
            yield _listed("Receivers seen", [str(each.behavior) for each in receivers])
    found = types_of(codebase, document, target)
    is_answer = isinstance(target.meaning, Selector)
    if found.seen:
        yield _listed("Results seen" if is_answer else "Seen", found.seen)
    covered = {name for each in found.seen for name in codebase.lineage(each)}
    likely = [each for each in found.likely if spelled([each], 1) not in covered]
    if likely and target.meaning not in (Global("self"), Global("super")):
        yield _listed("Probably" + " also" * bool(found.seen) + " answers" * is_answer, likely)


def _listed(title: str, classes: list[str]) -> str:
    return f"{title}: {spelled(classes, _MOST_CLASSES_NAMED)}"


async def _describe_global(
    workspace: Workspace, document: EditorDocument, target: Target, name: str, text: Description
) -> None:
    codebase = workspace.codebase_for(document)
    library = codebase.library
    if name in _PSEUDO_VARIABLES:
        behavior = target.code.behavior if target.code and name in ("self", "super") else None
        text.code(f'{name} "{behavior}"' if behavior else name)
        text.prose(_PSEUDO_VARIABLES[name])
    elif info := codebase.class_named(name):
        describe_class(codebase, info, await workspace.mirror.home_of(info), text)
    elif name in library.globals or name in library.playground:
        text.code(name)
        text.prose("global variable" if name in library.globals else "playground variable")


async def _describe_selector(
    workspace: Workspace, document: EditorDocument, target: Target, selector: str, text: Description
) -> None:
    codebase, code = workspace.codebase_for(document), target.code
    ran: list[MethodInfo] = []
    if code and isinstance(target.node, Message):
        inference = Inference(workspace.informed_codebase_for(document), document)
        send = target.node
        methods, ran = await workspace.briefly(
            lambda: (inference.methods(code, send), inference.ran_at(code, send))
        )
        methods = ran + [each for each in methods if each not in ran]
    elif code and code.behavior and isinstance(target.node, Method):
        overridden = codebase.lookup(code.behavior, selector, is_super=True)
        methods = [overridden] if overridden else []
        text.prose("Overrides:" if overridden else "")
    else:
        methods = codebase.implementors(selector)
        if not methods:  # as in `Smalltalk at: #Cart`
            await _describe_global(workspace, document, target, selector, text)
    if methods:
        # Of many, the most general is the likeliest to explain what the message means.
        shown = min(
            ran or methods[:200], key=lambda each: (not each.path, len(codebase.lineage(each.class_name)))
        )
        describe_method(shown, await workspace.mirror.code_of(shown), text)
        text.prose(_also_in([each for each in methods if each is not shown]))


def _also_in(methods: list[MethodInfo]) -> str:
    names = sorted(str(method.behavior) for method in methods)
    more = f" and {len(names) - _MOST_CLASSES_NAMED} more" if len(names) > _MOST_CLASSES_NAMED else ""
    return f"Also in {', '.join(names[:_MOST_CLASSES_NAMED])}{more}" if names else ""
