"""The classes that an expression's value can have, where the project's text leaves no doubt.

Unlike `Inference`, this does not guess: a variable counts only if every assignment to it is known. It takes
for granted that `new` makes an instance, and that no reflection writes a slot.
"""

from collections.abc import Iterable

from st_analysis.index.summary import Behavior, MethodInfo
from st_analysis.model.codebase import VariableInfo
from st_analysis.model.document import Code
from st_analysis.model.inference import ANSWERS, CONSTRUCTORS
from st_analysis.model.targets import Global, Receiver, meaning_of, receiver_of
from st_analysis.refactoring.project import Project
from st_analysis.usage.sources import LITERAL_CLASSES
from st_source.syntax import nodes
from st_source.syntax.nodes import Node, walk
from st_source.syntax.scopes import Local

_MOST_STEPS = 12

Classes = frozenset[Receiver] | None
"""None if they are not known. `nil` is left out, since it stands for no value yet."""


def _instance(name: str) -> Classes:
    return frozenset([Receiver(Behavior(name), may_be_heir=True)])


def _union(parts: Iterable[Classes]) -> Classes:
    found: set[Receiver] = set()
    for each in parts:
        if each is None:
            return None
        found |= each
    return frozenset(found)


class Receivers:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._codebase = project.codebase
        self._known: dict[object, Classes] = {}
        self._methods: dict[tuple[Receiver, str], list[MethodInfo]] = {}

    def classes_of(self, code: Code, node: Node, steps: int = _MOST_STEPS) -> Classes:
        if not steps:
            return None
        match node:
            case nodes.CascadeReceiver(target=inner) | nodes.Assignment(value=inner):
                return self.classes_of(code, inner, steps - 1)
            case nodes.Cascade(messages=[*_, last]):
                return self.classes_of(code, last, steps - 1)
            case nodes.Literal(kind=kind):
                return (
                    frozenset() if kind == "nil" else frozenset([Receiver(Behavior(LITERAL_CLASSES[kind]))])
                )
            case nodes.Block():
                return _instance("BlockClosure")
            case nodes.BraceArray() | nodes.LiteralArray():
                return _instance("ByteArray" if getattr(node, "is_bytes", False) else "Array")
            case nodes.Variable() | nodes.Message() if certain := receiver_of(self._codebase, code, node):
                return frozenset([certain])
            case nodes.Variable():
                return self._variable(code, node, steps - 1)
            case nodes.Message():
                return self._answer(code, node, steps - 1)
        return None

    def methods_run(self, receiver: Receiver, selector: str) -> list[MethodInfo]:
        """Empty if the class is not known to understand it."""
        if (receiver, selector) not in self._methods:
            self._methods[receiver, selector] = self._look_up(receiver, selector)
        return self._methods[receiver, selector]

    def _look_up(self, receiver: Receiver, selector: str) -> list[MethodInfo]:
        codebase, behavior = self._codebase, receiver.behavior
        owner = codebase.class_named(behavior.name)
        if owner and owner.is_trait and not (receiver.is_super or receiver.may_be_heir):
            return list(filter(None, [codebase.lookup(behavior, selector)]))
        if owner and owner.is_trait:
            users = (behavior._replace(name=each) for each in sorted(codebase.family(owner.name)))
            return [found for each in users if (found := codebase.lookup(each, selector, receiver.is_super))]
        methods = list(filter(None, [codebase.lookup(behavior, selector, receiver.is_super)]))
        if receiver.may_be_heir and owner and owner.path:
            heirs = (
                behavior._replace(name=each) for each in sorted(codebase.family(owner.name) - {owner.name})
            )
            return methods + [found for each in heirs if (found := codebase.lookup(each, selector))]
        for method in codebase.implementors(selector) if receiver.may_be_heir else ():
            if method.is_class_side == behavior.is_class_side:
                methods += [method] * codebase.descends_from(method.class_name, behavior.name)
        return methods

    def _variable(self, code: Code, variable: nodes.Variable, steps: int) -> Classes:
        meaning = meaning_of(self._codebase, code, variable)
        if isinstance(meaning, Global) and variable.name[0].isupper():
            is_other_global = (
                variable.name in self._codebase.library.globals or self._codebase.library.is_pharo
            )
            return None if is_other_global else frozenset([Receiver(Behavior(variable.name, True))])
        if isinstance(meaning, Local) and meaning.is_argument:
            return None
        if isinstance(meaning, Global) and code.method:
            return None
        key = meaning if isinstance(meaning, VariableInfo | Local) else (code, meaning)
        if key not in self._known:
            self._known[key] = None  # for a variable whose value depends on itself
            places = self._code_that_sees(meaning) if isinstance(meaning, VariableInfo) else [code]
            values = [
                self.classes_of(place, node.value, steps)
                for place in places
                for node in walk(place.tree)
                if isinstance(node, nodes.Assignment)
                and node.variable.name == variable.name
                and meaning_of(self._codebase, place, node.variable) == meaning
            ]
            self._known[key] = _union(values) or None
        return self._known[key]

    def _code_that_sees(self, variable: VariableInfo) -> list[Code]:
        """None at all for a variable that the library's code, or a pool's sharers, may assign too."""
        codebase, owner = self._codebase, self._codebase.class_named(variable.owner)
        if (
            not (owner and owner.path)
            or variable.kind == "pool variable"
            or "SharedPool" in codebase.lineage(owner.name)
        ):
            return []
        paths = {path for name in codebase.family(owner.name) for path in codebase.paths_of(name)}
        return [
            code
            for path in sorted(paths)
            for code in self._project.read(path).all_code(holding=variable.name)
        ]

    def _answer(self, code: Code, send: nodes.Message, steps: int) -> Classes:
        selector = send.selector
        if selector in ANSWERS and not any(each.path for each in self._codebase.implementors(selector)):
            return _instance(ANSWERS[selector])
        receivers = self.classes_of(code, send.receiver, steps)
        return _union(self._answer_of(each, selector, steps) for each in receivers) if receivers else None

    def _answer_of(self, receiver: Receiver, selector: str, steps: int) -> Classes:
        itself, methods = receiver._replace(is_super=False), self.methods_run(receiver, selector)
        if receiver.is_super:
            itself = itself._replace(may_be_heir=True)
        own = [self._returned(each, itself, steps) for each in methods if each.path]
        if methods and len(own) == len(methods):
            return _union(own)
        name, is_class_side = receiver.behavior
        owner = self._codebase.class_named(name)
        if is_class_side and selector in CONSTRUCTORS:
            may_be_heir = itself.may_be_heir or not (owner and owner.path)
            return _union([*own, frozenset([Receiver(Behavior(name), may_be_heir=may_be_heir)])])
        return _union([*own, frozenset([itself])]) if selector in ("yourself", "copy") else None

    def _returned(self, method: MethodInfo, receiver: Receiver, steps: int) -> Classes:
        key = (method.key, receiver)
        if key not in self._known:
            self._known[key] = None
            code = self._project.read(method.path).code_for(method)
            if code is None or code.tree.errors or code.tree.pragmas:
                return None
            values = [each.value for each in walk(code.tree) if isinstance(each, nodes.Return)]
            parts = [self.classes_of(code, each, steps) for each in values]
            last = code.tree.body.statements[-1:]
            if not (last and isinstance(last[0], nodes.Return)):
                is_abstract = last and getattr(last[0], "selector", "") == "subclassResponsibility"
                parts.append(frozenset() if is_abstract else frozenset([receiver]))
            self._known[key] = _union(parts)
        return self._known[key]
