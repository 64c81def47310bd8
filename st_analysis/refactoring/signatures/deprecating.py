"""Deprecates a method, with a rule by which Pharo and the quick fix rewrite its senders."""

from st_analysis.index.summary import method_info
from st_analysis.refactoring.change import Change, NewName
from st_analysis.refactoring.code.layout import put_before
from st_analysis.refactoring.code.tree import Tree
from st_analysis.refactoring.project import MethodFile, Project
from st_analysis.refactoring.signatures.parameters import Signature
from st_analysis.refactoring.signatures.survey import check_free, survey
from st_analysis.renaming.selectors import new_selector, write_selector
from st_source.patterns.deprecations import deprecation_in
from st_source.positions import line_end_of
from st_source.syntax.nodes import Message, walk
from st_source.tonel.writer import MethodText, Style


def deprecate(project: Project, method: MethodFile, typed: str) -> Change:
    """If the class does not understand the new selector yet, the code moves there and the old forwards."""
    old = method.method.selector
    new = new_selector(old, typed)
    if new == old:
        raise method.refusal("Name the selector that is to be used instead.")
    if deprecation_in(method.code.tree):
        raise method.refusal(f"{method.label} is deprecated already.")
    change = Change(f"Deprecate #{old} in favour of #{new}")
    if project.codebase.lookup(method.behavior, new):
        _mark(project, change, method, new)
    else:
        _move_and_forward(project, change, method, new)
    return change


def _deprecation(method: MethodFile, new: str) -> str:
    holes = [f"`@{each.name}" for each in method.code.tree.parameters]
    receiver = "`@receiver" if "`@receiver" not in holes else "`@theReceiver"
    before, after = (Signature(each, []).send(receiver, holes) for each in (method.method.selector, new))
    return f"self\n\tdeprecated: 'Use #{new} instead.'\n\ttransformWith: '{before}' -> '{after}'.\n"


def _mark(project: Project, change: Change, method: MethodFile, new: str) -> None:
    """The body stays, since nothing shows that the other method does the same."""
    successor = project.codebase.lookup(method.behavior, new)
    for node in walk(project.method_file(successor).code.tree) if successor and successor.path else ():
        if isinstance(node, Message) and node.selector == method.method.selector:
            raise method.refusal(
                f"{successor} sends #{node.selector}, and the rule would make it send itself."
            )
    statements = method.code.tree.body.statements
    if not statements:
        raise method.refusal(f"{method.label} is empty. Make it send #{new} first.")
    put_before(change.edits, Tree.of(method), statements[0], _deprecation(method, new))


def _move_and_forward(project: Project, change: Change, method: MethodFile, new: str) -> None:
    """A send in doubt can stay as it is, and so can one that nobody sees: the old selector still works."""
    old, codebase = method.method.selector, project.codebase
    found = survey(project, change, old, [method_info(method.method, method.document.path)])
    check_free(project, found.implementors, new)
    change.withdrawn.clear()
    sure = [each for each in found.sites if not each.doubt]
    for each in found.methods:
        if each.code.tree.pragmas and not each.code.tree.pragmas[0].selector.startswith(
            ("ignore", "primitive")
        ):
            change.warnings.append(f"The pragma of {each.label} moves to #{new}.")
    if left := len(found.sites) - len(sure):
        change.warnings.append(
            f"{left} more place(s) may mean #{old}. They stay, and get the deprecation's warning."
        )
    write_selector(project, change, found._replace(sites=sure, doubt=None), new)
    for each in found.methods:
        inherited = codebase.lookup(each.behavior, old, is_super=True)
        if not (inherited and inherited.path):
            _add_forwarder(change, each, new)
    change.new_name = (
        NewName(method.document.path, method.code.tree.parts[0], 0)
        if new[0].isalpha() == old[0].isalpha()
        else None
    )


def _add_forwarder(change: Change, method: MethodFile, new: str) -> None:
    """Right after the renamed method."""
    file, names = method.document.tonel, [each.name for each in method.code.tree.parameters]
    assert file and file.definition
    old = method.method
    body = _deprecation(method, new) + "^ " + Signature(new, []).send("self", names)
    source = Signature(old.selector, []).send("", names) + "\n\n\t" + body.replace("\n", "\n\t")
    protocol = old.protocol if old.protocol.startswith("*") else "deprecated"
    style = Style(Style.of(file).version, line_end_of(file.text, old.end))
    forwarder = MethodText(
        old.class_name, old.is_class_side, old.selector, protocol, source.replace("\n", "\r")
    )
    change.edits.insert(
        method.document, old.end, style.line_end * 2 + forwarder.text(file.definition.kind, style)
    )
