"""What running some code may read and change, and so whether two pieces of code may swap places.

A send is followed into the project's methods. Of the library's only a few everyday ones are known.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal as OneOf

from st_analysis.index.summary import MethodInfo
from st_analysis.model.targets import (
    Selector,
    Target,
    occurrences,
    paths_using,
    possible_methods,
    receiver_of,
)
from st_analysis.refactoring.change import Refusal
from st_analysis.refactoring.code import flow
from st_analysis.refactoring.code.tree import Tree, is_named
from st_analysis.refactoring.project import Project
from st_source.syntax.lexer import PSEUDO_VARIABLES
from st_source.syntax.nodes import (
    Assignment,
    Block,
    BraceArray,
    Literal,
    Message,
    Method,
    Node,
    Return,
    Variable,
)
from st_source.syntax.scopes import Local

_MAX_METHODS = 200  # followed from one piece of code; beyond that it may do anything

# These depend on no object's state, cannot fail, and change nothing.
_TIMELESS = {"==", "~~", "isNil", "notNil", "isNotNil", "class", "yourself", "ifNil:", "ifNotNil:"}
_TIMELESS |= {"ifNil:ifNotNil:", "ifNotNil:ifNil:"}
# These change nothing, and asked twice they give the same object.
_QUERIES = flow.CONDITIONALS | {
    *[
        "+",
        "-",
        "*",
        "/",
        "//",
        "\\\\",
        "%",
        "<",
        ">",
        "<=",
        ">=",
        "=",
        "~=",
        "&",
        "|",
        "not",
        "abs",
        "negated",
        "sqrt",
        "squared",
        "sign",
        "rounded",
        "truncated",
        "floor",
        "ceiling",
        "min:",
        "max:",
        "min",
        "max",
        "sum",
        "between:and:",
        "closeTo:",
        "rem:",
        "quo:",
        "raisedTo:",
        "sin",
        "cos",
        "tan",
        "arcTan",
        "ln",
        "log",
        "exp",
        "even",
        "odd",
        "isZero",
        "positive",
        "negative",
        "asInteger",
        "asFloat",
        "asNumber",
        "asSymbol",
        "asCharacter",
        "digitValue",
        "codePoint",
        "asciiValue",
        "bitAnd:",
        "bitOr:",
        "bitXor:",
        "bitShift:",
        "hash",
        "size",
        "isEmpty",
        "notEmpty",
        "isNotEmpty",
        "isEmptyOrNil",
        "at:",
        "at:ifAbsent:",
        "first",
        "second",
        "third",
        "last",
        "anyOne",
        "includes:",
        "includesKey:",
        "includesSubstring:",
        "indexOf:",
        "occurrencesOf:",
        "beginsWith:",
        "endsWith:",
        "detect:",
        "detect:ifNone:",
        "anySatisfy:",
        "allSatisfy:",
        "noneSatisfy:",
        "count:",
        "key",
        "x",
        "y",
        "name",
        "isKindOf:",
        "isMemberOf:",
        "respondsTo:",
        "isString",
        "isSymbol",
        "isNumber",
        "isInteger",
        "isFloat",
        "isArray",
        "isCollection",
        "isDictionary",
        "isCharacter",
        "isDigit",
        "isLetter",
        "isSeparator",
        "isVowel",
        "isUppercase",
        "isLowercase",
        "species",
        "pi",
    ]
}
# These change nothing, and may answer a new object each time.
_MAKERS = {
    *[
        ",",
        "@",
        "->",
        "to:",
        "copy",
        "copyFrom:to:",
        "copyWith:",
        "copyWithout:",
        "first:",
        "last:",
        "allButFirst",
        "allButLast",
        "allButFirst:",
        "reversed",
        "collect:",
        "select:",
        "reject:",
        "inject:into:",
        "sorted",
        "sorted:",
        "keys",
        "values",
        "associations",
        "asString",
        "printString",
        "asArray",
        "asOrderedCollection",
        "asSet",
        "asBag",
        "asDictionary",
        "asLowercase",
        "asUppercase",
        "trimBoth",
        "trimmed",
        "lines",
        "substrings:",
        "readStream",
        "writeStream",
    ]
}
_CONSTRUCTORS = {
    "new",
    "new:",
    "new:withAll:",
    "with:",
    "with:with:",
    "with:with:with:",
    "withAll:",
    "newFrom:",
}
_RUN_ANY_CODE = ("value", "cull:", "perform:", "instVar", "writeSlot", "become", "copyFrom:", "fork", "wait")
# A stream writes these. Only the two classes just answer them.
_BLANKS, _HAVE_BLANKS = ("cr", "lf", "crlf", "tab", "space"), ("Character", "String")
# By these the library runs the methods and blocks that were registered with it.
_NOTIFY = ("announce:", "changed", "trigger", "signal", "notify", "emit", "yield")
_ASSERT = ("assert:", "deny:")
_BEGIN_A_LIFE = ("initialize", "setUp")

Purity = OneOf["query", "maker", "action"]


@dataclass
class Effects:
    """A name in `reads` or `writes` is a slot's, a class variable's or a global's."""

    reads: set[Local | str] = field(default_factory=set)
    writes: set[Local | str] = field(default_factory=set)
    sends: list[tuple[Tree, Message]] = field(default_factory=list)
    acts: bool = False
    """A send may change something."""
    makes: bool = False
    """Its value may be a new object each time."""
    returns: bool = False
    reads_volatile: bool = False
    writes_watched: bool = False
    is_settled: bool = True
    """No variable that it reads changes ever again."""

    @property
    def does_something(self) -> bool:
        """Whether it matters that it runs. A query may fail."""
        return bool(self.sends or self.writes or self.returns)

    def add(self, other: "Effects") -> None:
        self.reads |= other.reads
        self.writes |= other.writes
        self.sends += other.sends
        self.acts |= other.acts
        self.makes |= other.makes
        self.returns |= other.returns
        self.reads_volatile |= other.reads_volatile
        self.writes_watched |= other.writes_watched
        self.is_settled &= other.is_settled


@dataclass
class Reach:
    """What some sends may come to run."""

    methods: set[tuple[str, bool, str]] = field(default_factory=set)
    writes: set[str] = field(default_factory=set)
    is_open: bool = False
    """They may run code that cannot be followed: a stored block, or a library method that calls back."""


class Order:
    """Answers for one state of the project."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._codebase = project.codebase
        self._trees: dict[tuple[str, int], Tree | None] = {}
        self._purities: dict[Tree, Purity] = {}

    def effects(self, tree: Tree, nodes: Iterable[Node], given: Mapping[Node, Effects] = {}) -> Effects:
        """`given` has the effects of expressions that will take the place of some nodes."""
        found = self._surface(tree, nodes, given)
        for place, send in found.sends:
            purity = self._purity(place, send)
            found.acts |= purity == "action"
            found.makes |= purity != "query"
            if found.acts:
                break
        return found

    def commute(self, one: Effects, other: Effects) -> bool:
        return not (self._disturbs(one, other) or self._disturbs(other, one))

    def stays(self, tree: Tree, variable: Variable, during: Effects) -> bool:
        """Whether the variable has the same value after that code."""
        reading = Effects()
        self._note_read(reading, tree, variable)
        return self.commute(reading, during)

    def _disturbs(self, one: Effects, other: Effects) -> bool:
        if one.writes & (other.reads | other.writes) or (one.returns and other.does_something):
            return True
        if one.sends and other.writes_watched:
            return True
        if not one.acts:
            return False
        names = [each for each in other.reads if isinstance(each, str)]
        return bool(other.sends) or other.reads_volatile or self._may_change(one, names)

    def _surface(self, tree: Tree, nodes: Iterable[Node], given: Mapping[Node, Effects] = {}) -> Effects:
        """Without a look into the sends."""
        found, roots = Effects(), list(nodes)
        pending = roots[::-1]
        while pending:
            node = pending.pop()
            found.makes |= isinstance(node, Block | BraceArray) and not _is_run_here(tree, node)
            found.returns |= isinstance(node, Return)
            if node in given:
                found.add(given[node])
            elif isinstance(node, Variable):
                self._note_variable(found, tree, node)
            elif isinstance(node, Message) and (node.selector not in _TIMELESS or _runs_unknown_block(node)):
                found.sends.append((tree, node))
            is_only_made = isinstance(node, Block) and (
                node in roots or isinstance(tree.parents[node], Assignment)
            )
            found.makes |= is_only_made
            pending += [] if is_only_made else node.children()
        return found

    def _note_variable(self, found: Effects, tree: Tree, variable: Variable) -> None:
        local, name = tree.local(variable), variable.name
        if variable in tree.code.scopes.assigned:
            found.writes.add(local or name)
            found.writes_watched |= local is None or flow.is_watched(tree, local)
        elif not local or local.declaration is not variable:
            self._note_read(found, tree, variable)

    def _note_read(self, found: Effects, tree: Tree, variable: Variable) -> None:
        local, name = tree.local(variable), variable.name
        if local:
            found.reads.add(local)
            found.reads_volatile |= flow.is_volatile(tree, local)
            found.is_settled &= flow.is_settled(tree, local, variable)
        elif name not in PSEUDO_VARIABLES and not self._is_class(tree, name):
            found.reads.add(name)
            found.is_settled = False

    def _is_class(self, tree: Tree, name: str) -> bool:
        """Or another global, which is hardly ever assigned."""
        return name[0].isupper() and name not in self._codebase.variables(tree.behavior)

    def _methods(self, tree: Tree, send: Message) -> tuple[list[MethodInfo], bool]:
        """The project's methods that it may run, and whether it may run one of the library."""
        codebase, target = self._codebase, Target(Selector(send.selector), send.parts[0], tree.code, send)
        methods = possible_methods(codebase, target, send.selector)
        own = [each for each in methods if each.path]
        is_sure = codebase.library.is_pharo or receiver_of(codebase, tree.code, send.receiver) is not None
        return own, not (own and is_sure and len(own) == len(methods))

    def _tree_of(self, method: MethodInfo) -> Tree | None:
        key = method.path, method.start
        if key not in self._trees:
            try:
                self._trees[key] = Tree.of(self._project.method_file(method))
            except Refusal:
                self._trees[key] = None
        return self._trees[key]

    def _purity(self, tree: Tree, send: Message) -> Purity:
        own, reaches_library = self._methods(tree, send)
        found: set[Purity] = {"action"} if _runs_unknown_block(send) else set()
        if reaches_library:
            receiver = send.receiver
            is_library_class = isinstance(receiver, Variable) and self._is_class(tree, receiver.name)
            is_library_class &= isinstance(receiver, Variable) and not self._codebase.paths_of(receiver.name)
            is_maker = send.selector in _MAKERS or (is_library_class and send.selector in _CONSTRUCTORS)
            found.add("query" if _is_query(send) else "maker" if is_maker else "action")
        for method in own:
            if "action" not in found:
                found.add(self._purity_of(self._tree_of(method)))
        return "action" if "action" in found else "maker" if "maker" in found else "query"

    def _purity_of(self, method: Tree | None) -> Purity:
        """A method that is met again while it is being judged counts as an action."""
        if method is None or method.root.pragmas or len(self._purities) > _MAX_METHODS:
            return "action"
        if method not in self._purities:
            self._purities[method] = "action"
            statements = method.root.body.statements
            if is_abstract(method.root):
                self._purities[method] = "query"
            elif not any(isinstance(each, str) for each in self._surface(method, statements).writes):
                found = self.effects(method, statements)
                self._purities[method] = "action" if found.acts else "maker" if found.makes else "query"
        return self._purities[method]

    def reach(self, effects: Effects) -> Reach:
        found, pending = Reach(), list(effects.sends)
        while pending and len(found.methods) <= _MAX_METHODS:
            tree, send = pending.pop()
            own, reaches_library = self._methods(tree, send)
            runs_any = send.selector.startswith(_RUN_ANY_CODE) and not isinstance(send.receiver, Block)
            found.is_open |= reaches_library and (runs_any or _runs_unknown_block(send) or _calls_back(send))
            for method in (each for each in own if each.key not in found.methods):
                found.methods.add(method.key)
                if (callee := self._tree_of(method)) is None:
                    found.is_open = True
                    continue
                inner = self._surface(callee, callee.root.body.statements)
                found.writes.update(each for each in inner.writes if isinstance(each, str))
                pending += inner.sends
        found.is_open |= bool(pending)
        return found

    def _may_change(self, effects: Effects, names: list[str]) -> bool:
        if not names:
            return False
        reach = self.reach(effects)
        if reach.writes.intersection(names):
            return True
        trees = {tree.behavior: tree for tree, _ in effects.sends}.values()
        return reach.is_open and not all(self._is_set_once(tree, name) for tree in trees for name in names)

    def _is_set_once(self, tree: Tree, name: str) -> bool:
        """Whether only the methods that begin an object's life assign the variable."""
        variable = self._codebase.variables(tree.behavior).get(name)
        if variable is None or not self._codebase.paths_of(variable.owner):
            return False
        for document in map(self._project.read, paths_using(self._codebase, variable)):
            for use in occurrences(self._codebase, document, variable):
                method = document.method_at(use.parts[0][0]) if use.is_write else None
                if method and method.selector not in _BEGIN_A_LIFE:
                    return False
        return True


def _is_run_here(tree: Tree, node: Node) -> bool:
    return isinstance(node, Block) and flow.runner_of(tree, node) is not None


def _is_query(send: Message) -> bool:
    return send.selector in _QUERIES or (send.selector in _BLANKS and is_named(send.receiver, *_HAVE_BLANKS))


def _calls_back(send: Message) -> bool:
    """Whether the library's method for this send has a way to the sender's slots and methods."""
    if _is_query(send) or send.selector in _MAKERS or send.selector.startswith(_ASSERT):
        return False
    is_given_self = any(is_named(each, "self", "super") for each in (send.receiver, *send.arguments))
    return is_given_self or send.selector.startswith(_NOTIFY)


def _runs_unknown_block(send: Message) -> bool:
    """A symbol serves as a block too."""
    return any(
        not isinstance(each, Block | Literal) or (isinstance(each, Literal) and each.kind == "symbol")
        for each in flow.block_operands(send)
    )


def is_abstract(method: Method) -> bool:
    match method.body.statements:
        case [Message() as send] | [Return(value=Message() as send)]:
            return send.selector == "subclassResponsibility" and is_named(send.receiver, "self")
    return False
