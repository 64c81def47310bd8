"""Moves a class, or one method, to another package."""

import os

from st_analysis.index.summary import classes_named_in
from st_analysis.model.targets import receiver_of
from st_analysis.refactoring.change import Change, Refusal
from st_analysis.refactoring.definitions import (
    add_methods,
    copy_of,
    own_protocol,
    package_properties,
    place_method,
    set_properties,
    set_protocol,
    take_out,
)
from st_analysis.refactoring.packages import (
    check_loads_first,
    check_sees,
    check_sees_classes,
    check_target,
    check_users,
    package_folder,
    package_of,
    package_of_class,
)
from st_analysis.refactoring.project import ClassFile, MethodFile, Project, sound_file, sound_method
from st_analysis.refactoring.uses import references_to, sends_of, sends_that_may_run
from st_source.syntax.nodes import Message
from st_source.tonel.patch import find_method


def move_method(project: Project, method: MethodFile, package: str) -> Change:
    """As an extension, unless the package is its class's own."""
    old, name, start = (
        package_of(project, method.document.path),
        method.behavior.name,
        method.method.header_start,
    )
    package_folder(project, package)
    if package == old:
        raise method.refusal(f"{method.label} is in {package} already.")
    if method.behavior.is_class_side and method.method.selector == "initialize":
        raise method.refusal(f"{method.label} runs when its package loads, and would run at another time.")
    check_target(project, old, package)
    home = package_of_class(project, name)
    if package != home:
        check_sees(project, name, method.document, start, package)
        check_loads_first(project, home, package, method.document, start)
    check_sees_classes(project, method.code.tree, method.document, package)
    users = [each.place for each in sends_that_may_run(project, method) if not each.is_in(method)]
    if project.codebase.lookup(method.behavior, method.method.selector, is_super=True):
        users.append((method.document, start))  # without it, the old package would run the inherited one
    check_users(project, old, package, users)
    change = Change(f"Move {method.label} to {package}")
    place_method(project, change.edits, copy_of(method, method.behavior), package, method.document)
    take_out(change.edits, [method])
    return change


def move_class(project: Project, name: str, package: str, tag: str | None = None) -> Change:
    """The methods that the package has added to it become its own."""
    file, folder = project.class_file(name), package_folder(project, package)
    document, definition = file.document, file.definition
    old = package_of(project, document.path)
    if tag is not None and not (tag.strip() and tag.isprintable() and not set(tag) & set("{}")):
        raise Refusal(f"{tag!r} cannot be a tag.")
    if package == old and tag is None:
        raise Refusal(f"{name} is in {package} already.", document, definition.span[0])
    change = Change(f"Move {name} to {package}")
    set_properties(change.edits, file, package_properties(definition, package, tag))
    if package == old:
        return change
    _check_class_may_move(project, file, old, package)
    for method in (each for each in file.tonel.methods if each.protocol.startswith("*")):
        set_protocol(change.edits, file, method, own_protocol(project, method.selector))
    for path in (each for each in project.codebase.paths_of(name) if os.path.dirname(each) == folder):
        extension = project.read(path)
        methods = [
            sound_method(extension, extension.code_of(each)) for each in sound_file(extension).tonel.methods
        ]
        copies = [copy_of(each, each.behavior) for each in methods if each.behavior.name == name]
        for copy in copies:
            if find_method(file.tonel, name, copy.is_class_side, copy.selector):
                raise Refusal(
                    f"This file replaces #{copy.selector} of {name}. Remove one of the two first.", extension
                )
            copy.protocol = own_protocol(project, copy.selector)
        add_methods(change.edits, file, copies)
        take_out(change.edits, [each for each in methods if each.behavior.name == name])
    change.edits.moves[document.path] = os.path.join(folder, os.path.basename(document.path))
    return change


def _check_class_may_move(project: Project, file: ClassFile, old: str, new: str) -> None:
    document, name, codebase = file.document, file.definition.name, project.codebase
    if name.startswith("Manifest"):
        raise Refusal(f"{name} describes the package that it is in.", document, file.definition.span[0])
    check_target(project, old, new)
    for needed, offset in classes_named_in(file.definition):
        check_sees(project, needed, document, offset, new)
        check_loads_first(project, package_of_class(project, needed), new, document, offset)
    for code in document.all_code():
        check_sees_classes(project, code.tree, document, new, apart_from=name)
    users = [each.place for each in references_to(project, name) if each.document.path != document.path]
    for path, (offset, _) in codebase.global_references(name):
        other = project.read(path)
        if other.tonel and other.method_at(offset) is None:  # a subclass, a user of the trait, an extension
            users.append((other, offset))
            check_loads_first(project, new, package_of(project, path), other, offset)
    check_users(project, old, new, users)
    family = codebase.family(name) | {*codebase.lineage(name)}
    for use in (
        each for selector in ("package", "packageName", "category") for each in sends_of(project, selector)
    ):
        receiver = (
            receiver_of(codebase, use.code, use.node.receiver) if isinstance(use.node, Message) else None
        )
        if receiver and receiver.behavior.is_class_side and receiver.behavior.name in family:
            raise use.refusal(f"This asks for the package of {name}, which would be another.")
