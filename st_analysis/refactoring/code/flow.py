"""When the parts of a method run: how often a block does, what comes before a node, and when a temporary is
set.
"""

from collections.abc import Iterable

from st_analysis.refactoring.code.tree import Tree
from st_source.syntax.lexer import selector_parts
from st_source.syntax.nodes import (
    Assignment,
    Block,
    Cascade,
    Expression,
    Message,
    Node,
    Return,
    Sequence,
    Variable,
    walk,
)
from st_source.syntax.scopes import Local

OPPOSITES = {"ifTrue:": "ifFalse:", "ifNil:": "ifNotNil:", "ifEmpty:": "ifNotEmpty:"}
OPPOSITES |= {other: one for one, other in OPPOSITES.items()}
_EITHER_OR = {one + other for one, other in OPPOSITES.items()}

# The selectors below are taken to mean what they do in Pharo's library: none keeps its block for later.
CONDITIONALS = {*OPPOSITES, *_EITHER_OR, "and:", "or:"}
_FALLBACKS = """
    at:ifAbsent: at:ifAbsentPut: at:ifPresent: at:ifPresent:ifAbsent: remove:ifAbsent: removeKey:ifAbsent:
    indexOf:ifAbsent:
"""
_LOOPS = """
    do: do:separatedBy: reverseDo: withIndexDo: doWithIndex: with:do: keysDo: valuesDo: keysAndValuesDo:
    associationsDo: allButFirstDo: allButLastDo: from:to:do: to:do: to:by:do: timesRepeat: select:thenDo:
    whileTrue: whileFalse: whileTrue whileFalse repeat
"""
_SEARCHES = """
    collect: select: reject: detect: detect:ifNone: detect:ifFound: detect:ifFound:ifNone: inject:into: count:
    anySatisfy: allSatisfy: noneSatisfy: withIndexCollect: with:collect: flatCollect: select:thenCollect:
    collect:thenSelect: detectMax: detectMin: sum: sumNumbers: findFirst: findLast: sort: sorted:
    streamContents: new:streamContents: in:
"""
_GUARDS = "on:do: ensure: ifCurtailed: should:raise: shouldnt:raise:"
_AT_MOST_ONCE = CONDITIONALS | {*_FALLBACKS.split()}
_RUN_IN_PLACE = _AT_MOST_ONCE | {*(_LOOPS + _SEARCHES + _GUARDS).split()}
_RUN_THEIR_RECEIVER = {"whileTrue:", "whileFalse:", "whileTrue", "whileFalse", "repeat", *_GUARDS.split()[:3]}
_DATA_KEYWORDS = [
    "at:",
    "remove:",
    "removeKey:",
    "indexOf:",
    "with:",
    "from:",
    "to:",
    "by:",
    "inject:",
    "new:",
    "on:",
    "raise:",
]


def runs_blocks(selector: str) -> bool:
    return selector in _RUN_IN_PLACE


def block_operands(send: Message) -> list[Expression]:
    """Those that the send runs as blocks before it answers, if it is one of the well-known ones."""
    if not runs_blocks(send.selector):
        return []
    keywords = zip(selector_parts(send.selector), send.arguments, strict=False)
    blocks = [argument for keyword, argument in keywords if keyword not in _DATA_KEYWORDS]
    return [send.receiver, *blocks] if send.selector in _RUN_THEIR_RECEIVER else blocks


def runner_of(tree: Tree, block: Block) -> Message | None:
    """The send that runs the block and then forgets it. None for a block that may be kept for later."""
    parent = tree.parents[block]
    return parent if isinstance(parent, Message) and block in block_operands(parent) else None


def runs_at_most_once(tree: Tree, block: Block) -> bool:
    runner = runner_of(tree, block)
    return runner is not None and runner.selector in _AT_MOST_ONCE


def may_repeat(tree: Tree, node: Node, outer: Node) -> bool:
    """Whether the node may run several times in one run of `outer`."""
    return not all(runs_at_most_once(tree, each) for each in tree.blocks_between(node, outer))


def may_run_later(tree: Tree, node: Node, outer: Node) -> bool:
    return not all(runner_of(tree, each) for each in tree.blocks_between(node, outer))


def is_volatile(tree: Tree, local: Local) -> bool:
    """Whether any send may change it, through a block that was kept."""
    return any(may_run_later(tree, each, local.owner) for each in local.writes)


def is_watched(tree: Tree, local: Local) -> bool:
    """Whether other code may see it in the middle of a statement: a block that was kept, or an error's
    handler.
    """
    runners = [
        runner_of(tree, b) for each in local.occurrences for b in tree.blocks_between(each, local.owner)
    ]
    return any(each is None or each.selector in _GUARDS.split() for each in runners)


def is_settled(tree: Tree, local: Local, node: Node) -> bool:
    """Whether it never changes again once the node has run."""
    loops = [each for each in tree.blocks_between(node, local.owner) if not runs_at_most_once(tree, each)]
    start = (runner_of(tree, loops[-1]) or loops[-1]).start if loops else node.start
    return not is_volatile(tree, local) and all(tree.parents[each].end <= start for each in local.writes)


def may_be_read_after(tree: Tree, local: Local, nodes: list[Node]) -> bool:
    """Whether code outside these neighbours may read what they leave in it."""
    start, end = nodes[0].start, nodes[-1].end
    outside = [each for each in local.reads if not start <= each.start < end]
    repeats = may_repeat(tree, nodes[0], local.owner)
    return any(each.start >= end or repeats or may_run_later(tree, each, local.owner) for each in outside)


def evaluated_before(tree: Tree, node: Node, outer: Node) -> list[Node]:
    """The code inside `outer` that has run when the node begins to, in a first pass through any loop."""
    found: list[Node] = []
    for parent in tree.ancestors(node):
        if not isinstance(parent, Assignment | Block):
            children = parent.statements if isinstance(parent, Sequence) else list(parent.children())
            found[:0] = children[: next(at for at, each in enumerate(children) if each is node)]
        if parent is outer:
            break
        node = parent
    return found


def before_in_statement(tree: Tree, node: Node) -> list[Node]:
    statement = tree.statement_of(node)[1]
    return [] if statement is node else evaluated_before(tree, node, statement)


def is_value_used(tree: Tree, node: Node) -> bool:
    parent = tree.parents[node]
    if isinstance(parent, Cascade) and node is not parent.receiver:
        return node is parent.messages[-1] and is_value_used(tree, parent)
    if not isinstance(parent, Sequence):
        return True
    block = tree.owner_of(parent)
    if node is not parent.statements[-1] or not isinstance(block, Block):
        return False
    runner = runner_of(tree, block)
    if runner and runner.selector in CONDITIONALS:
        return is_value_used(tree, runner)
    is_loop_body = runner and runner.selector in _LOOPS.split() and block in runner.arguments[-1:]
    return not is_loop_body


def branches_of(node: Node) -> list[Block]:
    """The two blocks of which exactly one runs, if it is such a send."""
    blocks = [each for each in node.arguments if isinstance(each, Block)] if isinstance(node, Message) else []
    return blocks if isinstance(node, Message) and node.selector in _EITHER_OR and len(blocks) == 2 else []


def always_returns(statements: Iterable[Node]) -> bool:
    return any(
        isinstance(each, Return)
        or (bool(branches := branches_of(each)) and all(always_returns(b.body.statements) for b in branches))
        for each in statements
    )


class Setting:
    """Follows a temporary through some code, before which it counts as not set."""

    def __init__(self, tree: Tree, local: Local, nodes: Iterable[Node]) -> None:
        self._tree, self._local = tree, local
        self.early_read: Variable | None = None
        """The first read that may come before the code has set it."""
        self.is_always_set = self._follow_all(nodes, False)

    def _follow_all(self, nodes: Iterable[Node], is_set: bool) -> bool:
        for node in nodes:
            is_set = self._follow(node, is_set)
        return is_set

    def _follow(self, node: Node, is_set: bool) -> bool:
        if is_set:
            return True
        if isinstance(node, Variable) and self._tree.local(node) is self._local:
            self.early_read = self.early_read or node
        elif isinstance(node, Assignment):
            return self._follow(node.value, False) or self._tree.local(node.variable) is self._local
        elif isinstance(node, Block):
            runner, is_set = runner_of(self._tree, node), self._follow_all(node.body.statements, False)
            return is_set and bool(runner and runner.selector.startswith("while") and runner.receiver is node)
        elif isinstance(node, Message) and (branches := branches_of(node)):
            is_set = self._follow(node.receiver, False)
            return [self._follow_all(each.body.statements, is_set) for each in branches] == [True, True]
        return self._follow_all(node.children(), False) or isinstance(node, Return)


def outer_locals(tree: Tree, nodes: list[Node]) -> list[Local]:
    """Those that the nodes use but do not declare, in the order of their first use."""
    found = dict.fromkeys(local for node in nodes for each in walk(node) if (local := tree.local(each)))
    return [each for each in found if not nodes[0].start <= each.declaration.start < nodes[-1].end]
