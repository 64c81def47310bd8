"""Which declaration each variable of a method means. What a method does not declare is left `free`."""

from msgspec import Struct

from st_source.syntax.lexer import PSEUDO_VARIABLES
from st_source.syntax.nodes import Assignment, Block, Literal, LiteralArray, Method, Node, Variable


class Local(Struct, eq=False):
    """An argument or temporary of a method or of one of its blocks."""

    declaration: Variable
    is_argument: bool
    owner: Method | Block
    shadows: "Local | None" = None
    reads: list[Variable] = []
    writes: list[Variable] = []

    @property
    def name(self) -> str:
        return self.declaration.name

    @property
    def occurrences(self) -> list[Variable]:
        return sorted([self.declaration, *self.reads, *self.writes], key=lambda variable: variable.start)


class Scopes(Struct, eq=False):
    locals: list[Local] = []
    """Outer scopes first."""
    free: list[Variable] = []
    """Uses of slots, class variables, globals and undeclared names; not of `self` and its kin."""
    bindings: dict[Variable, Local] = {}
    """For every declaration and use of a local."""
    assigned: set[Variable] = set()
    """Every variable, of any kind, that stands left of `:=`."""

    def visible_at(self, offset: int) -> list[Local]:
        """The locals in scope at a cursor, innermost first, without those that they hide."""
        visible: dict[str, Local] = {}
        for local in reversed(self.locals):
            owner = local.owner
            if isinstance(owner, Method) or owner.start < offset <= owner.body.end:
                visible.setdefault(local.name, local)
        return list(visible.values())


def resolve(method: Method) -> Scopes:
    scopes = Scopes()
    pending: list[tuple[Node, dict[str, Local]]] = [(method, {})]
    while pending:
        node, visible = pending.pop()
        if isinstance(node, Variable):
            if local := visible.get(node.name):
                scopes.bindings[node] = local
                (local.writes if node in scopes.assigned else local.reads).append(node)
            elif node.name not in PSEUDO_VARIABLES:
                scopes.free.append(node)
        elif isinstance(node, Method | Block):
            visible = _declare(node, visible, scopes)
            pending.extend((statement, visible) for statement in reversed(node.body.statements))
        elif not isinstance(node, Literal | LiteralArray):
            if isinstance(node, Assignment):
                scopes.assigned.add(node.variable)
            pending.extend((child, visible) for child in reversed(tuple(node.children())))
    return scopes


def _declare(owner: Method | Block, outer: dict[str, Local], scopes: Scopes) -> dict[str, Local]:
    visible = dict(outer)
    for declaration in (*owner.parameters, *_error_codes(owner), *owner.body.temporaries):
        local = Local(declaration, declaration in owner.parameters, owner, visible.get(declaration.name))
        visible[local.name] = scopes.bindings[declaration] = local
        scopes.locals.append(local)
    return visible


def _error_codes(owner: Method | Block) -> list[Variable]:
    """`<primitive: 60 error: code>` declares `code`."""
    return [
        Variable(argument.start, argument.end, argument.value)
        for pragma in (owner.pragmas if isinstance(owner, Method) else ())
        if pragma.selector.startswith("primitive:")
        for keyword, argument in zip(pragma.selector.split(":"), pragma.arguments, strict=False)
        if keyword == "error" and isinstance(argument, Literal) and isinstance(argument.value, str)
    ]
