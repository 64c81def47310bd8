"""Puts the code of a method in the place of one send of it."""

from st_analysis.edits import Edits
from st_analysis.index.summary import Behavior, MethodInfo
from st_analysis.model.document import Code, Document
from st_analysis.model.examples import examples_of
from st_analysis.model.targets import Selector, Target, meaning_of, possible_methods, receiver_of
from st_analysis.refactoring.change import Change
from st_analysis.refactoring.code import flow, layout
from st_analysis.refactoring.code.effects import Effects, Order
from st_analysis.refactoring.code.moving import check_hoisting, obstacle_to_delaying
from st_analysis.refactoring.code.tree import Tree, is_named
from st_analysis.refactoring.expressions.early_returns import with_comments, without_returns
from st_analysis.refactoring.expressions.naming import name_for
from st_analysis.refactoring.names import catches_unknown_messages, free_variable_name
from st_analysis.refactoring.packages import check_sees_classes, package_of
from st_analysis.refactoring.project import MethodFile, Project
from st_analysis.refactoring.signatures.receivers import Receivers
from st_source.syntax.lexer import tokenize
from st_source.syntax.nodes import (
    Assignment,
    Block,
    Cascade,
    Expression,
    Message,
    Node,
    Return,
    Span,
    Statement,
    Variable,
    walk,
)
from st_source.syntax.parser import parse_method, parse_script
from st_source.syntax.precedence import PRIMARY, level_of
from st_source.syntax.scopes import Local


def inline_send(project: Project, tree: Tree, send: Message) -> Change:
    target = method_run_by(project, tree, send)
    change = Change(f"Inline the send of #{send.selector}")
    _check_meaning(project, tree, send, target)
    _Inlining(project, tree, send, target).write(change.edits)
    return change


def method_run_by(project: Project, tree: Tree, send: Message) -> MethodFile:
    """Refuses unless it is always the same one, and the project's."""
    codebase, selector = project.codebase, send.selector
    if isinstance(tree.parents[send], Cascade) and send is not getattr(tree.parents[send], "receiver", None):
        raise tree.refusal(f"#{selector} is sent in a cascade. Split that first.", send)
    methods = possible_methods(codebase, Target(Selector(selector), send.parts[0], tree.code, send), selector)
    receiver = receiver_of(codebase, tree.code, send.receiver)
    if receiver and receiver.may_be_heir:
        heirs = (
            receiver.behavior._replace(name=each) for each in sorted(codebase.family(receiver.behavior.name))
        )
        methods = [*methods, *filter(None, (codebase.lookup(each, selector) for each in heirs))]
    elif receiver is None and len(methods) > 1:
        methods = _by_assignments(project, tree, send) or methods
    distinct = list({(each.key, each.path): each for each in methods}.values())
    if len(distinct) > 1:
        raise tree.refusal(f"This send may run {distinct[0]} or {distinct[1]}.", send)
    if not distinct or not distinct[0].path:
        raise tree.refusal(f"No file of the project has the method that this #{selector} runs.", send)
    if receiver is None and not codebase.library.is_pharo:
        reason = f"Until Pharo has run once, it is not known whether its library has #{selector} too."
        raise tree.refusal(reason, send)
    is_understood = receiver and codebase.lookup(receiver.behavior, selector, receiver.is_super)
    if not is_understood and (catcher := catches_unknown_messages(project, receiver and receiver.behavior)):
        raise tree.refusal(f"This send may end in {catcher}.", send)
    if not (
        receiver or codebase.lookup(Behavior("Object"), selector) or _by_assignments(project, tree, send)
    ):
        reason = f"The receiver's class is not known. One that lacks #{selector} would no longer fail here."
        raise tree.refusal(reason, send)
    return project.method_file(distinct[0])


def _by_assignments(project: Project, tree: Tree, send: Message) -> list[MethodInfo]:
    """What it runs if all values of the receiver are known. Empty too if `nil` would understand it."""
    receivers = Receivers(project)
    if any(project.codebase.lookup(Behavior(each), send.selector) for each in ("UndefinedObject", "Object")):
        return []
    found = [
        receivers.methods_run(e, send.selector) for e in receivers.classes_of(tree.code, send.receiver) or ()
    ]
    return [method for each in found for method in each] if all(found) else []


def _check_meaning(project: Project, tree: Tree, send: Message, target: MethodFile) -> None:
    """That each name in the method would mean the same at the send."""
    codebase, callee = project.codebase, Tree.of(target)
    if (target.document.path, target.code.tree.start) == (tree.document.path, tree.root.start):
        raise tree.refusal(f"#{send.selector} sends itself here.", send)
    for pragma in callee.root.pragmas:
        if pragma.selector.startswith(("primitive", "compilerOptions", "compiler:")):
            raise callee.refusal(f"<{pragma.selector}> works only in a method of its own.", pragma)
    callee.check_movable(callee.root.body.statements)
    is_own = is_named(send.receiver, "self", "super")
    for node in walk(callee.root.body):
        if is_named(node, "super") and not (is_own and tree.behavior == callee.behavior):
            raise callee.refusal(f"super would mean another class in {tree.behavior}.", node)
    visible = {each.name for each in tree.code.scopes.visible_at(send.start)}
    for variable in callee.code.scopes.free:
        meaning = meaning_of(codebase, callee.code, variable)
        if "slot" in getattr(meaning, "kind", "") and not is_own:
            raise callee.refusal(
                f"Only the receiver's own methods can use its slot '{variable.name}'.", variable
            )
        if variable.name in visible or meaning != meaning_of(codebase, tree.code, variable):
            raise tree.refusal(
                f"{target.label} uses '{variable.name}', which means something else here.", send
            )
        if variable.name[0].islower() and not is_own:
            raise callee.refusal(f"Only the receiver's own methods can use '{variable.name}'.", variable)
    if tree.document.path != target.document.path:
        check_sees_classes(project, callee.root, target.document, package_of(project, tree.document.path))


class _Inlining:
    """The method is first rewritten to fit the place, and parsed again. Then its variables are replaced."""

    def __init__(self, project: Project, tree: Tree, send: Message, target: MethodFile) -> None:
        self.project, self.tree, self.send, self.order = project, tree, send, Order(project)
        self.sequence, self.statement = tree.statement_of(send)
        self.is_returned = isinstance(self.statement, Return) and self.statement.value is send
        self.needs_value = not self.is_returned and flow.is_value_used(tree, send)
        self.callee = self._fitted(Tree.of(target))
        self.statements = self.callee.root.body.statements
        self.texts: dict[Node, tuple[str, int]] = {}
        """For variables of the callee, the fragment that takes their place, and its precedence."""
        self.given: dict[Node, Effects] = {}
        self.declared: list[str] = []
        self.taken = tree.names_in_use(self.sequence)
        self.callee_names = {each.name for each in walk(self.callee.root) if isinstance(each, Variable)}

    def _fitted(self, method: Tree) -> Tree:
        root, body = method.root, method.root.body
        method.comments = [each for each in root.comments if each not in examples_of(method.code)]
        if not self.is_returned:
            code = without_returns(method, body.statements, root.start, root.end, self.needs_value)
        else:
            ends_method = self.sequence is self.tree.root.body and is_named(
                self.send.receiver, "self", "super"
            )
            is_complete = ends_method or flow.always_returns(body.statements)
            code = with_comments(
                method, body.statements, root.start, root.end, "" if is_complete else "^ self"
            )
        pattern = " ".join(f"with: {each.name}" for each in root.parameters) or "method"
        text = f"{pattern}\n| {' '.join(each.name for each in body.temporaries)} |\n{code}"
        rewritten = Code(parse_method(text), None)
        rewritten.behavior = method.behavior
        return Tree(Document(method.document.path, text), rewritten)

    def write(self, edits: Edits) -> None:
        tree, send = self.tree, self.send
        bindings, hoisted, kept = self._bind_operands()
        result = self._name_locals()
        statements, value = self.statements, None
        if self.needs_value:
            *statements, value = statements
        hoisted.add(self.order.effects(self.callee, statements, self.given))
        check_hoisting(self.order, tree, send, hoisted)
        layout.declare(edits, tree, self.sequence, self.declared)
        whole = self.statement if self.is_returned or result else send
        lead = layout.leading_remarks(tree, tree.comments_in(whole.start, whole.end, outside=kept)) + bindings
        body = self.callee.root.body
        start, end = body.bars[1] if body.bars else 0, len(self.callee.text)
        if value is None:
            self._replace_statement(edits, lead + self._fragment((start, end)).strip())
        elif result:
            is_needed = flow.is_value_used(tree, self.statement) and not self._sets(statements[-1], value)
            last = value if is_needed else statements[-1]
            after = layout.remarks(self.callee, self.callee.comments_in(last.outer_end, end))
            self._replace_statement(edits, lead + self._fragment((start, last.outer_end)).strip() + after)
        else:
            if lead := lead + self._fragment((start, value.outer_start)).lstrip():
                layout.put_before(edits, tree, self.statement, lead)
            text, level = self.texts.get(value) or (self._fragment((value.start, value.end)), level_of(value))
            comments = self.callee.comments_in(value.outer_start, end, outside=[(value.start, value.end)])
            span, text = layout.in_place_of(tree, send, text + layout.remarks(self.callee, comments), level)
            edits.replace(tree.document, span, text)

    def _sets(self, statement: Statement, variable: Node) -> bool:
        return isinstance(statement, Assignment) and self.callee.local(
            statement.variable
        ) is self.callee.local(variable)

    def _replace_statement(self, edits: Edits, fragment: str) -> None:
        tree, span = self.tree, self.statement.outer_span
        kept = tree.comments_in(*span, outside=[(self.statement.start, self.statement.end)])
        fragment = layout.leading_remarks(tree, kept) + fragment
        tokens = tokenize(fragment)[0][:-1]
        if tokens and tokens[-1].kind == ".":
            fragment = fragment[: tokens[-1].start] + fragment[tokens[-1].end :]
        if not tokens:
            layout.remove_statement(edits, tree, self.statement, fragment.strip())
            return
        is_single = len(parse_script(fragment).body.statements) == 1
        indent = (
            None
            if is_single or layout.begins_line(tree, span[0])
            else layout.statement_indent(tree, self.sequence)
        )
        edits.replace(tree.document, span, layout.fitted(tree, span, fragment.rstrip(), indent))

    def _bind_operands(self) -> tuple[str, Effects, list[Span]]:
        """Each operand takes the place of its parameter where that changes no order, else goes first.

        Answers the statements that go first, their effects, and the spans of the code that is carried over.
        """
        tree, callee, order = self.tree, self.callee, self.order
        operands: list[tuple[Expression, list[Variable], str]] = []
        if not is_named(self.send.receiver, "self", "super"):
            selves = [
                each for each in walk(callee.root) if isinstance(each, Variable) and each.name == "self"
            ]
            operands.append((self.send.receiver, selves, name_for(self.send.receiver)))
        for argument, parameter in zip(self.send.arguments, callee.root.parameters, strict=True):
            operands.append((argument, callee.code.scopes.bindings[parameter].reads, parameter.name))
        lines, first, kept = "", Effects(), []
        assigned = {tree.local(each) for each in walk(self.send) if each in tree.code.scopes.assigned}
        for operand, reads, name in reversed(operands):
            effects, fragment = order.effects(tree, [operand]), layout.value_fragment(tree, operand)
            if not reads and not effects.does_something:
                continue
            kept.append((operand.start, operand.end))
            is_block = isinstance(operand, Block)
            if (
                reads
                and assigned.isdisjoint(effects.reads)
                and order.commute(effects, first)
                and not obstacle_to_delaying(
                    order, callee, effects, reads, callee.root.body, 0, is_block=is_block, given=self.given
                )
            ):
                self.texts |= dict.fromkeys(reads, (fragment, level_of(operand)))
                self.given |= dict.fromkeys(reads, effects)
                continue
            first.add(effects)
            if reads:
                name = self._declare(name, is_the_callees=operand is not self.send.receiver)
                self.texts |= dict.fromkeys(reads, (name, PRIMARY))
            lines = f"{name} := " * bool(reads) + f"{fragment}.\n" + lines
        return lines, first, kept

    def _free_name(self, name: str, taken: set[str], *, is_the_callees: bool = True) -> str:
        others = self.callee_names - {name} if is_the_callees else self.callee_names
        name = free_variable_name(self.project, self.tree.behavior, name, taken | others)
        self.callee_names.add(name)
        return name

    def _declare(self, name: str, *, is_the_callees: bool = True) -> str:
        name = self._free_name(name, self.taken | {*self.declared}, is_the_callees=is_the_callees)
        self.declared.append(name)
        return name

    def _name_locals(self) -> bool:
        """Answers whether the callee's code now assigns the caller's variable, so that no value is left."""
        callee, has_result = self.callee, False
        around = {each.name for each in self.tree.code.scopes.visible_at(self.send.start)}
        around |= {each.name for each in walk(self.send) if isinstance(each, Variable)}
        result = self._result_variable()
        for local in callee.code.scopes.locals:
            if local.owner is not callee.root:
                continue
            if local.is_argument or not (local.reads or local.writes):
                continue
            if result and local is callee.local(self.statements[-1]) and self._can_share(local, result):
                name, has_result = result.name, True
            else:
                name = local.name if self._can_reuse(local, result) else self._declare(local.name)
            self.texts |= dict.fromkeys(local.occurrences, (name, PRIMARY))
        for local in callee.code.scopes.locals:
            if local.owner is not callee.root:
                name = self._free_name(local.name, around | {*self.declared})
                self.texts |= dict.fromkeys(local.occurrences, (name, PRIMARY))
        return has_result

    def _result_variable(self) -> Local | None:
        is_assigned = isinstance(self.statement, Assignment) and self.statement.value is self.send
        return (
            self.tree.local(self.statement.variable)
            if isinstance(self.statement, Assignment) and is_assigned
            else None
        )

    def _can_share(self, local: Local, variable: Local) -> bool:
        """Whether the callee's temporary can be the caller's, whose present value nothing needs."""
        setting = flow.Setting(self.callee, local, self.statements)
        return not (
            setting.early_read
            or flow.is_watched(self.tree, variable)
            or any(flow.may_run_later(self.callee, each, self.callee.root) for each in local.occurrences)
            or any(self.tree.local(each) is variable for each in walk(self.send))
        )

    def _can_reuse(self, local: Local, result: Local | None) -> bool:
        """Whether the caller has a temporary of that name, and is done with it."""
        visible = self.tree.code.scopes.visible_at(self.send.start)
        same = next((each for each in visible if each.name == local.name and not each.is_argument), None)
        if same is None or same is result or not self._can_share(local, same):
            return False
        in_statement = any(self.tree.local(each) is same for each in walk(self.statement))
        is_read_later = not self.is_returned and flow.may_be_read_after(self.tree, same, [self.statement])
        return not (in_statement or is_read_later)

    def _fragment(self, span: Span) -> str:
        """That part of the callee, with its variables replaced."""
        callee, pieces, done = self.callee, [], span[0]
        for node in sorted(self.texts, key=lambda each: each.start):
            fragment, level = self.texts[node]
            if span[0] <= node.start < span[1] and fragment != getattr(node, "name", None):
                (start, end), text = layout.in_place_of(callee, node, fragment, level)
                pieces += [callee.text[done:start], text]
                done = end
        return "".join(pieces) + callee.text[done : span[1]]
