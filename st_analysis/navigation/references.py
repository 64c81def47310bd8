"""The places in the files that refer to a name."""

from st_analysis.index.summary import Behavior
from st_analysis.model.codebase import Codebase, Use
from st_analysis.model.document import Document
from st_analysis.model.targets import Meaning, occurrences


def uses_in(codebase: Codebase, document: Document, meaning: Meaning, *, with_declaration: bool) -> list[Use]:
    if meaning.name.partition(":")[0] not in document.text:
        return []
    found = occurrences(codebase, document, meaning)
    return [Use(document.path, e.parts[0]) for e in found if with_declaration or not e.is_declaration]


def uses_of_global(codebase: Codebase, name: str) -> list[Use]:
    """Symbols count too, since `Smalltalk at: #Cart` is a reference like any other."""
    uses = codebase.global_references(name)
    hidden = {path for path in {use.path for use in uses} if _has_own_variable(codebase, path, name)}
    return sorted([use for use in uses if use.path not in hidden] + codebase.senders(name))


def _has_own_variable(codebase: Codebase, path: str, name: str) -> bool:
    """Whether, in this file, the name means a class or pool variable."""
    if name not in codebase.index.shared_variables and path not in codebase.buffers:
        return False
    methods = (codebase.buffers.get(path) or codebase.index.files[path]).methods
    return bool(methods) and name in codebase.variables(Behavior(methods[0].class_name))
