"""Adds, removes and reorders the parameters of a selector."""

from itertools import chain, combinations, count, pairwise
from typing import NamedTuple

from st_analysis.edits import Doubt
from st_analysis.index.summary import method_info
from st_analysis.model.document import Code, Document
from st_analysis.refactoring.change import Change, NewName, Refusal
from st_analysis.refactoring.code.effects import Order
from st_analysis.refactoring.code.tree import Tree
from st_analysis.refactoring.names import check_variable_name, variables_in_family
from st_analysis.refactoring.project import MethodFile, Project
from st_analysis.refactoring.rewriting import rewrite_code
from st_analysis.refactoring.signatures.sites import Site
from st_analysis.refactoring.signatures.survey import Survey, check_free, survey
from st_source.patterns.deprecations import deprecation_in
from st_source.patterns.rule import Rule
from st_source.syntax import nodes
from st_source.syntax.lexer import arity, is_selector, selector_parts
from st_source.syntax.nodes import Message, Node, walk
from st_source.syntax.parser import parse_method, parse_script


class NewParameter(NamedTuple):
    name: str
    default: str
    """The argument that each send gets."""


class Signature(NamedTuple):
    selector: str
    parameters: list[int | NewParameter]
    """An old one is given by its old position."""

    def send(self, receiver: str, arguments: list[str]) -> str:
        parts = selector_parts(self.selector)
        words = [word for pair in zip(parts, arguments, strict=True) for word in pair] if arguments else parts
        return " ".join([receiver, *words]).lstrip()


def add_parameter(project: Project, method: MethodFile, pattern: str, default: str = "nil") -> Change:
    """`pattern` has the method's own parameters in their order, and one more."""
    selector, names = _read_pattern(pattern)
    old = _parameter_names(method)
    added = [each for each in names if each not in old]
    if len(added) != 1 or [each for each in names if each in old] != old:
        raise method.refusal(
            f"Write the method's pattern with one more parameter, as in '{with_one_more(project, method)}'."
        )
    check_variable_name(added[0])
    _check_default(project, default)
    new = NewParameter(added[0], default)
    signature = Signature(selector, [old.index(each) if each in old else new for each in names])
    change = _change(
        project, method, signature, f"Add the parameter '{new.name}' to #{method.method.selector}"
    )
    span, text = _new_pattern(method, signature)
    at = names.index(new.name)
    change.new_name = NewName(method.document.path, span, text.rindex(selector_parts(selector)[at]))
    return change


def with_one_more(project: Project, method: MethodFile, name: str = "anObject") -> str:
    """A pattern for `add_parameter`, whose selector nothing implements."""
    selector, names = method.method.selector, _parameter_names(method)
    keywords = selector + "with:" if selector.endswith(":") else "with:with:" if names else selector + ":"
    others = (f"{keywords[:-1]}With{str(number) * (number > 1)}:" for number in count(1))
    free = next(each for each in chain([keywords], others) if not project.codebase.is_implemented(each))
    return Signature(free, []).send("", [*names, name])


def remove_parameter(project: Project, method: MethodFile, name: str, selector: str | None = None) -> Change:
    """By default the selector loses the parameter's keyword, or its only colon."""
    old, parts = _parameter_names(method), selector_parts(method.method.selector)
    if name not in old:
        raise method.refusal(f"{method.label} has no parameter '{name}'.")
    kept = [number for number, each in enumerate(old) if each != name]
    if selector is None and not parts[0].endswith(":"):
        raise method.refusal("An operator needs its argument. Name the selector that is to replace it.")
    selector = selector or "".join(parts[each] for each in kept) or parts[0].removesuffix(":")
    if not is_selector(selector) or arity(selector) != len(kept):
        raise Refusal(f"'{selector}' is not a selector that takes {len(kept)} argument(s).")
    title = f"Remove the parameter '{name}' from #{method.method.selector}"
    return _change(project, method, Signature(selector, list(kept)), title)


def reorder_parameters(project: Project, method: MethodFile, pattern: str) -> Change:
    selector, names = _read_pattern(pattern)
    old = _parameter_names(method)
    if sorted(names) != sorted(old) or names == old:
        listed = ", ".join(old) or "none"
        raise method.refusal(
            f"Write the method's pattern with its parameters in another order. It has: {listed}."
        )
    signature = Signature(selector, [old.index(each) for each in names])
    return _change(project, method, signature, f"Reorder the parameters of #{method.method.selector}")


def with_swapped(method: MethodFile, first: int) -> str:
    """A pattern for `reorder_parameters`, in which this parameter and the next swap, with their keywords."""
    pairs = list(zip(selector_parts(method.method.selector), _parameter_names(method), strict=True))
    pairs[first : first + 2] = pairs[first + 1], pairs[first]
    return " ".join(word for pair in pairs for word in pair)


def _parameter_names(method: MethodFile) -> list[str]:
    return [each.name for each in method.code.tree.parameters]


def _read_pattern(pattern: str) -> tuple[str, list[str]]:
    tree = parse_method(pattern)
    names = [each.name for each in tree.parameters]
    if tree.errors or tree.pragmas or tree.body.bars or tree.body.statements or len(set(names)) < len(names):
        raise Refusal(f"'{pattern}' is not a method's pattern. Write it as in 'at: index put: value'.")
    return tree.selector, names


def _check_default(project: Project, default: str) -> None:
    tree, codebase = parse_script(default), project.codebase
    if tree.errors or tree.body.bars or tree.pragmas or len(tree.body.statements) != 1:
        raise Refusal(f"The default must be one expression, and '{default}' is not.")
    declared = {each.name for node in walk(tree) if isinstance(node, nodes.Block) for each in node.parameters}
    for node in walk(tree):
        if isinstance(node, nodes.Return | nodes.Assignment):
            raise Refusal("The default is put into every sender, so it cannot return or assign.")
        if isinstance(node, nodes.Variable) and node.name not in declared:
            is_unknown = codebase.library.is_pharo and not codebase.is_global(node.name)
            if not node.name[0].isupper() or is_unknown:
                raise Refusal(f"The default is put into every sender, and '{node.name}' is no global.")


def _change(project: Project, method: MethodFile, signature: Signature, title: str) -> Change:
    change, old = Change(title), method.method.selector
    found = survey(project, change, old, [method_info(method.method, method.document.path)])
    if signature.selector != old:
        check_free(project, found.implementors, signature.selector)
    sends = [each for each in found.sites if isinstance(each.node, Message) and not each.is_in_definition]
    for site in (each for each in found.sites if each not in sends):
        if not site.may_be_key:
            reason = f"This names #{old} without sending it, so no argument can follow. Edit it first."
            raise Refusal(reason, site.document, site.node.start)
        reason = "If this symbol is performed, it must change by hand. All other edits go with this one."
        found = found._replace(doubt=found.doubt or Doubt(site.document.path, site.node.start, reason))
    for each in found.methods:
        _check_method(project, each, signature, sends)
    order = Order(project)
    for site in sends:
        _check_arguments(order, site, signature)
        if deprecation_in(site.code.tree):
            change.warnings.append(
                f"Edit the deprecation's rule at {project.place(site.document, site.code.tree.start)} too."
            )
    change_signature(project, change, found._replace(sites=sends), signature)
    return change


def _check_method(project: Project, method: MethodFile, signature: Signature, sends: list[Site]) -> None:
    tree, scopes = method.code.tree, method.code.scopes
    for pragma in tree.pragmas:
        if pragma.selector.startswith("primitive:"):
            raise method.refusal("A primitive goes by the method's arguments as they are.", pragma.start)
        if not pragma.selector.startswith("ignore"):
            reason = f"Code that finds {method.label} by this pragma would go on sending the old arguments."
            raise method.refusal(reason, pragma.start)
    for node in walk(tree):
        if isinstance(node, nodes.Variable) and node.name == "thisContext":
            raise method.refusal("Through thisContext, the method may look at its own arguments.", node.start)
        if isinstance(node, Message) and node.selector.startswith("ffiCall:"):
            raise method.refusal("A foreign call names the method's arguments in a literal.", node.start)
    for new in (each for each in signature.parameters if isinstance(each, NewParameter)):
        taken = {*(each.name for each in scopes.locals), *(each.name for each in scopes.free)}
        if new.name in taken or new.name in variables_in_family(project, method.behavior):
            raise method.refusal(f"'{new.name}' means something else in {method.label}. Choose another name.")
    for number, parameter in enumerate(tree.parameters):
        own = (each for each in sends if _is_in(each, method) and not each.doubt)
        passed_on = {each.node.arguments[number].outer_span for each in own if isinstance(each.node, Message)}
        for read in scopes.bindings[parameter].reads if number not in signature.parameters else ():
            if read.outer_span not in passed_on:
                raise method.refusal(f"{method.label} uses '{parameter.name}'.", read.start)


def _is_in(site: Site, method: MethodFile) -> bool:
    return (site.document.path, site.code.tree.start) == (method.document.path, method.code.tree.start)


def _check_arguments(order: Order, site: Site, signature: Signature) -> None:
    """An argument that is dropped must do nothing, and two that change places must not disturb each other."""
    assert isinstance(site.node, Message)
    arguments, kept = site.node.arguments, [each for each in signature.parameters if isinstance(each, int)]
    tree = Tree(site.document, site.code) if site.code.method else None

    def is_constant(node: Node) -> bool:
        return isinstance(node, nodes.Literal | nodes.LiteralArray | nodes.Block)

    def is_simple(node: Node) -> bool:
        return is_constant(node) or isinstance(node, nodes.Variable)

    for argument in (
        each for number, each in enumerate(arguments) if number not in kept and not is_simple(each)
    ):
        effects = tree and order.effects(tree, [argument])
        if not effects or effects.acts or effects.writes or effects.returns:
            reason = "This argument may have an effect, and would no longer run. Make it a statement first."
            raise Refusal(reason, site.document, argument.start)
    for one, other in ((arguments[a], arguments[b]) for a, b in combinations(kept, 2) if a > b):
        if is_constant(one) or is_constant(other) or (is_simple(one) and is_simple(other)):
            continue
        if not (tree and order.commute(order.effects(tree, [one]), order.effects(tree, [other]))):
            reason = (
                "These arguments would run in another order, which may matter. Put one in a temporary first."
            )
            raise Refusal(reason, site.document, other.start)


def change_signature(project: Project, change: Change, found: Survey, signature: Signature) -> None:
    """Edits the methods' patterns and the sites, which are all sends."""
    for method in found.methods:
        change.edits.replace(method.document, *_new_pattern(method, signature), found.doubt)
    by_code: dict[Code, list[Site]] = {}
    for site in found.sites:
        by_code.setdefault(site.code, []).append(site)
    for sites in by_code.values():
        is_implementor = any(_is_in(sites[0], each) for each in found.methods)
        for group in _nested_groups(sites):
            rule = _rule(found.implementors.selector, signature, is_implementor and not group[0].doubt)
            _rewrite(change, sites[0].document, group, rule, found.doubt)


def _new_pattern(method: MethodFile, signature: Signature) -> tuple[nodes.Span, str]:
    """What stood between its words stays, by position."""
    tree, text, old = method.code.tree, method.document.text, _parameter_names(method)
    spans = sorted([*tree.parts, *((each.start, each.end) for each in tree.parameters)])
    gaps = [text[one[1] : other[0]] or " " for one, other in pairwise(spans)]
    names = [old[each] if isinstance(each, int) else each.name for each in signature.parameters]
    first, *rest = signature.send("", names).split()
    words = [first, *(gap + word for gap, word in zip([*gaps, *" " * len(rest)], rest, strict=False))]
    comments = [f" {each.strip()}" for each in gaps[len(rest) :] if each.strip()]
    return (spans[0][0], spans[-1][1]), "".join(words + comments)


def _rule(old: str, signature: Signature, passes_on: bool) -> Rule:
    """A method that sends its own selector passes the new parameter on."""
    holes = [f"``@argument{number}" for number in range(arity(old))]
    arguments = [
        holes[each] if isinstance(each, int) else each.name if passes_on else _as_argument(each.default)
        for each in signature.parameters
    ]
    return Rule(Signature(old, []).send("``@receiver", holes), signature.send("``@receiver", arguments))


def _as_argument(default: str) -> str:
    """The rewriter drops these parentheses where they are not needed."""
    return f"({default[slice(*parse_script(default).body.statements[0].outer_span)]})"


def _nested_groups(sites: list[Site]) -> list[list[Site]]:
    """Sends that lie in one another, or in one cascade, are rewritten together."""
    cascades = {
        send: each
        for each in walk(sites[0].code.tree)
        if isinstance(each, nodes.Cascade)
        for send in each.messages
    }
    spans = [
        (cascades.get(each.node, each.node) if isinstance(each.node, Message) else each.node, each)
        for each in sites
    ]
    groups: list[list[Site]] = []
    end = -1
    for node, site in sorted(spans, key=lambda pair: (pair[0].start, -pair[0].end)):
        if node.start >= end:
            groups.append([])
        groups[-1].append(site)
        end = max(end, node.end)
    return groups


def _rewrite(change: Change, document: Document, group: list[Site], rule: Rule, doubt: Doubt | None) -> None:
    first = group[0]
    if any(bool(each.doubt) != bool(first.doubt) for each in group):
        reason = (
            "One of these nested sends is in doubt, and one is not. Put the inner one in a temporary first."
        )
        raise Refusal(reason, document, first.node.start)
    done = rewrite_code(rule, document, first.code, only={each.node for each in group})
    if done.skipped:
        raise Refusal(f"{done.skipped[0].message}.", document, done.skipped[0].start)
    for span, text in done.splices:
        change.edits.replace(document, span, text, first.doubt or doubt)
