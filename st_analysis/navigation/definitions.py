"""Where a name is defined. A class or method that only the image has comes without a path."""

from st_analysis.index.summary import ClassInfo, MethodInfo
from st_analysis.model.codebase import Codebase, Use, VariableInfo
from st_analysis.model.document import Document
from st_analysis.model.inference import Inference
from st_analysis.model.targets import Global, Selector, Target, occurrences, possible_methods
from st_source.syntax.nodes import Message, Variable


def defining_classes(codebase: Codebase, target: Target) -> list[ClassInfo]:
    """The class that a name means, or the one that declares a variable."""
    match target.meaning:
        case VariableInfo(owner=name):
            pass
        case Global(name):
            if name in ("self", "super") and target.code and target.code.behavior:
                name = [*codebase.lineage(target.code.behavior.name), ""][name == "super"]
        case Selector(name) if not possible_methods(codebase, target, name):
            pass  # as in `Smalltalk at: #Cart`
        case _:
            return []
    return list(codebase.definitions_of(name))


def defining_methods(codebase: Codebase, document: Document, target: Target) -> list[MethodInfo]:
    """All that a send may run; first those that it has run."""
    if not isinstance(target.meaning, Selector):
        return []
    methods = possible_methods(codebase, target, target.meaning.name)
    if len(methods) > 1 and target.code and isinstance(target.node, Message):
        ran = {each.key for each in Inference(codebase, document).ran_at(target.code, target.node)}
        return sorted(methods, key=lambda each: each.key not in ran) if ran else methods
    return methods


def declaration_in(codebase: Codebase, owner: Document, variable: VariableInfo) -> list[Use]:
    """`owner` is the file of one of the variable's `defining_classes`."""
    first = next(occurrences(codebase, owner, variable), None)
    return [Use(owner.path, first.parts[0])] if first and first.is_declaration else []


def is_defined_in(document: Document, target: Target) -> bool:
    """Whether the document can answer alone, without an index."""
    own = document.definition
    match target.meaning, target.node:
        case ((VariableInfo(owner=name) | Global(name)), _):
            return own is not None and own.name == name
        case Selector(name), Message(receiver=Variable(name="self")) if target.code:
            return any(
                each.behavior == target.code.behavior for each in document.methods_by_selector.get(name, ())
            )
    return False
