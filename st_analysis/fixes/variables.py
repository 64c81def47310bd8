"""Fixes for variables: declare one, remove one, mend its spelling, give it accessors, or make it a class."""

import os
import re
from collections.abc import Iterator

from st_analysis.edits import Edits
from st_analysis.fixes.offer import Offer, Scene, close_spellings, search_keys
from st_analysis.fixes.packages import folder_under_test
from st_analysis.index.summary import Behavior
from st_analysis.model.codebase import VariableInfo
from st_analysis.model.document import Code, Document
from st_analysis.model.targets import Target
from st_source.positions import line_end_of
from st_source.syntax.lexer import CONSTANTS, PSEUDO_VARIABLES
from st_source.syntax.nodes import Assignment, Block, Literal, Method, Sequence, Span, Variable, path_to, walk
from st_source.syntax.scopes import Local
from st_source.tonel import patch
from st_source.tonel.reader import read_tonel
from st_source.tonel.writer import MethodText, Style, file_text

_SEARCH_LIMIT = 100
_BLANKS = re.compile(r"\s*")
_STATEMENT_END = re.compile(r"[ \t]*\.\s*")


def fix_unknown_name(scene: Scene, target: Target) -> Iterator[Offer]:
    codebase, code, name = scene.codebase, target.code, target.meaning.name
    is_capitalised = name[0].isupper()
    if name in PSEUDO_VARIABLES or codebase.is_global(name) or (is_capitalised and not scene.may_guess):
        return
    if code and not code.method and not scene.may_guess:  # a playground variable
        return
    is_assigned = bool(code and target.node in code.scopes.assigned)
    locals_ = code.scopes.visible_at(target.span[0]) if code else []
    names = [local.name for local in locals_ if not (is_assigned and local.is_argument)]
    names += codebase.variables(code.behavior) if code and code.behavior else []
    globals_ = [each for key in search_keys(name) for each in codebase.search_globals(key, _SEARCH_LIMIT)]
    if not is_assigned:
        names += [*PSEUDO_VARIABLES, *CONSTANTS, *globals_] if code else globals_
    elif is_capitalised:
        names += [each for each in globals_ if not codebase.class_named(each)]
    for spelling in close_spellings(name, names):
        yield Offer(f"Change to '{spelling}'", Edits().replace(scene.document, target.span, spelling))
    if code and isinstance(target.node, Variable) and not is_capitalised:
        yield from _declare_temporary(scene, code, name)
    if is_capitalised and not is_assigned:
        yield from _create_class(scene, name, target)
    if code and code.behavior and isinstance(target.node, Variable):
        yield from _declare_in_class(scene, code.behavior, name)


def _declare_temporary(scene: Scene, code: Code, name: str) -> Iterator[Offer]:
    """In the innermost block around all its uses, unless that would lose its value between two runs."""
    if code.tree.errors:
        return
    uses = [each for each in code.scopes.free if each.name == name]
    first = uses[0]
    path = path_to(code.tree, first.start)
    is_set_first = any(
        isinstance(node, Assignment)
        and node.variable is first
        and not any(first.start < u.start < node.end for u in uses)
        for node in path
    )
    blocks = [n for n in path if isinstance(n, Block) and n.start < first.start and uses[-1].end < n.end]
    owner: Block | Method = blocks[-1] if blocks and is_set_first else code.tree
    document, body = scene.document, owner.body
    if body.bars:
        at = body.temporaries[-1].end if body.temporaries else body.bars[0] + 1
        text = f" {name}" if document.text[at] != "|" else f" {name} "
    else:
        at = body.statements[0].outer_start
        before = document.text[document.lines.starts[document.lines.line_of(at)] : at]
        text = f"| {name} |" + (" " if before.strip() else line_end_of(document.text, at) + before)
    yield Offer(f"Declare temporary '{name}'", Edits().replace(document, (at, at), text))


def _declare_in_class(scene: Scene, behavior: Behavior, name: str) -> Iterator[Offer]:
    home = scene.editable_home(behavior.name)
    if home is None or home.tonel is None or (definition := home.tonel.definition) is None:
        return
    role, key = ("class slot", "classInstVars") if behavior.is_class_side else ("slot", "instVars")
    if name[0].isupper():
        role, key = "class variable", "classVars"
    heirs = (behavior._replace(name=each) for each in scene.codebase.family(behavior.name))
    if (definition.kind, key) == ("Trait", "classVars") or any(
        name in scene.codebase.variables(h) for h in heirs
    ):
        return
    properties = patch.properties_in(definition)
    properties[key] = [*properties.get(key, ()), name]
    text = patch.put_definition(home.tonel, definition.kind, properties)
    yield Offer(f"Declare {role} '{name}' in {behavior.name}", Edits().rewrite(home, text))


def _create_class(scene: Scene, name: str, target: Target) -> Iterator[Offer]:
    """Beside the file that names it; for a script, in the project's first package.

    What a test's code names more likely belongs to the package under test, so that comes first.
    """
    neighbour = scene.document
    if neighbour.path not in scene.codebase.index.files:
        paths = [each for each in scene.codebase.index.files if "BaselineOf" not in each]
        neighbour = scene.read(min(paths)) if paths else neighbour
    if neighbour.tonel is None or not scene.can_create_files:
        return
    own = scene.document.tonel.definition if scene.document.tonel else None
    compositions = [own.values[key] for key in ("traits", "classTraits") if key in own.values] if own else []
    kind = "Trait" if any(each.start < target.span[0] < each.end for each in compositions) else "Class"
    pools = own.values.get("pools") if own else None
    superclass = "SharedPool" if pools and pools.start < target.span[0] < pools.end else "Object"
    style = Style.of(neighbour.tonel)
    under_test = folder_under_test(scene.codebase, scene.document) if target.code else None
    for folder in dict.fromkeys(filter(None, [under_test, os.path.dirname(neighbour.path)])):
        package, path = os.path.basename(folder), os.path.join(folder, f"{name}.{kind.lower()}.st")
        properties = {"name": name, "superclass": superclass, "category": package}
        properties |= {"package": package} if style.version >= 3 else {}
        if os.path.isdir(folder) and not os.path.exists(path):
            text = file_text(kind, properties, "", [], style)
            yield Offer(f"Create {kind.lower()} {name} in {package}", Edits().create(path, text))


def remove_unused(scene: Scene, code: Code, local: Local) -> Iterator[Offer]:
    """What was assigned to it is still evaluated, unless that can have no effect."""
    body, document = local.owner.body, scene.document
    if local.reads or local.declaration not in body.temporaries or not body.bars or code.tree.errors:
        return
    edits, declaration = Edits(), local.declaration
    is_alone = len(body.temporaries) == 1 and '"' not in document.text[slice(*body.bars)]
    edits.replace(
        document, _with_blanks(document, body.bars if is_alone else (declaration.start, declaration.end)), ""
    )
    inner = {s for node in walk(local.owner) if isinstance(node, Sequence) for s in node.statements[:-1]}
    for node in walk(local.owner):
        if isinstance(node, Assignment) and node.variable in local.writes:
            period = _STATEMENT_END.match(document.text, node.end)
            is_idle = node in inner and isinstance(node.value, Literal | Variable) and not node.parentheses
            end = period.end() if is_idle and period else node.value.outer_start
            comments = [c for c in code.tree.comments if node.start < c.start < end]
            kept = "".join(document.text[each.start : each.end] + " " for each in comments)
            edits.replace(document, (node.start, end), kept)
    yield Offer(f"Remove unused '{local.name}'", edits)


def _with_blanks(document: Document, span: Span) -> Span:
    blanks = _BLANKS.match(document.text, span[1])
    return span[0], blanks.end() if blanks else span[1]


def create_accessors(scene: Scene, variable: VariableInfo) -> Iterator[Offer]:
    """Those that the class does not understand yet: an accessor must not override a method by accident."""
    home = scene.editable_home(variable.owner)
    if home is None:
        return
    name, behavior = variable.name, Behavior(variable.owner, variable.kind != "slot")
    getter = name[0].lower() + name[1:]
    argument = "aValue" if name == "anObject" else "anObject"
    sources = {
        getter: f"{getter}\r\r\t^ {name}",
        f"{getter}:": f"{getter}: {argument}\r\r\t{name} := {argument}",
    }
    missing = [selector for selector in sources if not scene.codebase.lookup(behavior, selector)]
    text = home.text
    for selector in missing:
        method = MethodText(*behavior, selector, "accessing", sources[selector])
        text = patch.put_method(read_tonel(text), method)
    if missing:
        title = f"Create accessor{'s' * (len(missing) > 1)} #{' and #'.join(missing)}"
        yield Offer(title, Edits().rewrite(home, text), is_refactoring=True)
