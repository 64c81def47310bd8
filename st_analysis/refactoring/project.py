"""What every refactoring is given: the project's code, and ways to find a part of it or else refuse."""

import os
from collections.abc import Callable
from typing import NamedTuple

from st_analysis.index.scan import SourceFolder
from st_analysis.index.summary import Behavior, MethodInfo
from st_analysis.model.codebase import Codebase, VariableInfo
from st_analysis.model.document import Code, Document, Reader
from st_analysis.refactoring.change import Refusal
from st_source.tonel.definition import TypeDefinition
from st_source.tonel.reader import TonelFile, TonelMethod


class ClassFile(NamedTuple):
    """A sound Tonel file."""

    document: Document
    tonel: TonelFile
    definition: TypeDefinition


class MethodFile(NamedTuple):
    """A method that parses, in its file."""

    document: Document
    code: Code
    method: TonelMethod

    @property
    def behavior(self) -> Behavior:
        return Behavior(self.method.class_name, self.method.is_class_side)

    @property
    def label(self) -> str:
        return f"{self.behavior}>>#{self.method.selector}"

    def refusal(self, reason: str, offset: int | None = None) -> Refusal:
        return Refusal(reason, self.document, self.method.header_start if offset is None else offset)


class LoadPlan(NamedTuple):
    """What the baseline says of the project's packages."""

    order: list[str]
    """Empty if they load together."""
    needs: dict[str, set[str]]
    """For each package, itself and those that it requires, directly or not."""
    loaded: set[str]
    """Those that a start loads."""

    def requires(self, package: str, other: str) -> bool:
        return package == other or other in self.needs.get(package, ())


class Project(NamedTuple):
    codebase: Codebase
    read: Reader
    root: str
    sources: SourceFolder
    load_plan: Callable[[], LoadPlan | None] = lambda: None
    """None without a baseline that can be read: then all packages are loaded."""

    def relative(self, path: str) -> str:
        return path.removeprefix(os.path.join(self.root, "")).replace(os.sep, "/")

    def place(self, document: Document, offset: int) -> str:
        return f"{self.relative(document.path)}:{document.lines.line_of(offset) + 1}"

    def explain(self, refusal: Refusal) -> str:
        """The place and the reason."""
        place = f"{self.relative(refusal.path)}:{refusal.line}: " if refusal.path else ""
        return place + refusal.reason

    def class_file(self, name: str) -> ClassFile:
        paths = [each.path for each in self.codebase.definitions_of(name) if each.path]
        if not paths:
            raise Refusal(f"No file of the project defines {name}. Only the project's own code is changed.")
        if len(paths) > 1:
            one, other, *_ = map(self.relative, paths)
            raise Refusal(f"{name} is defined in both {one} and {other}. Change each by hand.")
        return sound_file(self.read(paths[0]))

    def method_named(self, behavior: Behavior, selector: str) -> MethodFile:
        found = [e for e in self.codebase.implementors(selector) if e.behavior == behavior and e.path]
        if not found:
            inherited = self.codebase.lookup(behavior, selector)
            hint = f" It has {inherited}." if inherited and inherited.behavior != behavior else ""
            raise Refusal(f"No file of the project defines {behavior}>>#{selector}.{hint}")
        if len(found) > 1:
            reason = f"{found[0]} is defined here and in {self.relative(found[0].path)}. Remove one first."
            raise Refusal(reason, self.read(found[1].path), found[1].pattern_start)
        return self.method_file(found[0])

    def method_file(self, method: MethodInfo) -> MethodFile:
        document = self.read(method.path)
        code = document.code_for(method)
        if code is None:
            raise Refusal(f"{self.relative(method.path)} has just changed. Try again.")
        return sound_method(document, code)

    def variable_named(self, behavior: Behavior, name: str) -> VariableInfo:
        """One that the class itself declares."""
        definition = self.class_file(behavior.name)
        variable = self.codebase.variables(behavior).get(name)
        if variable is None or variable.owner != behavior.name:
            hint = f" It has it from {variable.owner}." if variable else ""
            reason = f"{behavior} declares no variable '{name}'.{hint}"
            raise Refusal(reason, definition.document, definition.definition.span[0])
        return variable


def sound_file(document: Document) -> ClassFile:
    tonel = document.tonel
    if tonel is None:
        raise Refusal("This is not a Tonel file.", document)
    if tonel.errors or tonel.definition is None:
        fault = tonel.errors[0]
        raise Refusal(f"This file does not parse ({fault.message}). Mend it first.", document, fault.start)
    return ClassFile(document, tonel, tonel.definition)


def check_sound(document: Document, code: Code) -> None:
    if fault := next(iter(code.tree.errors), code.method and code.method.error):
        raise Refusal(f"This code does not parse ({fault.message}). Mend it first.", document, fault.start)


def sound_method(document: Document, code: Code) -> MethodFile:
    if code.method is None:
        raise Refusal("This is a script, and has no class. Move the code into a method first.", document)
    check_sound(document, code)
    return MethodFile(document, code, code.method)
