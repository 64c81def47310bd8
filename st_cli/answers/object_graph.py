"""The answer of `obj graph`: which edges close a cycle, which nodes are shared, and the tree for people."""

from collections.abc import Iterator

from msgspec import Struct

from st_cli.answers.envelope import Result
from st_cli.answers.variables import one_line
from st_ops import objects


class Edge(Struct, omit_defaults=True):
    """`cycle` marks an edge that leads back to a node through which it was reached."""

    name: str
    to: int | None = None
    print: str | None = None
    cycle: bool = False


class Node(Struct, omit_defaults=True, rename={"class_name": "class"}):
    """`shared` marks a node that several edges lead to, those of cycles apart."""

    id: int
    class_name: str
    ref: str
    edges: list[Edge]
    shared: bool = False
    left_out: int = 0


class ObjectGraph(Result):
    nodes: list[Node]
    cut: bool

    def text(self) -> str:
        rows = [_title(self.nodes[0])]
        shown = {0}
        pending: list[tuple[Node, Iterator[Edge]]] = [(self.nodes[0], iter(self.nodes[0].edges))]
        while pending:
            indent = "  " * len(pending)
            node, edges = pending[-1]
            edge = next(edges, None)
            if edge is None:
                rows += [f"{indent}... {node.left_out} more"] * bool(node.left_out)
                pending.pop()
            elif edge.to is None:
                rows.append(f"{indent}{edge.name}: {one_line(edge.print or '')}")
            elif edge.to in shown:
                rows.append(f"{indent}{edge.name}: -> #{edge.to} ({'cycle' if edge.cycle else 'shared'})")
            else:
                target = self.nodes[edge.to]
                shown.add(edge.to)
                rows.append(f"{indent}{edge.name}: {_title(target)}")
                pending.append((target, iter(target.edges)))
        return "\n".join(rows)


def marked(found: list[objects.Node]) -> ObjectGraph:
    nodes = [
        Node(
            number,
            each.class_name,
            each.ref,
            [Edge(e.name, e.to, e.print) for e in each.edges],
            False,
            each.left_out,
        )
        for number, each in enumerate(found)
    ]
    seen, path = {0}, {0: iter(nodes[0].edges)}
    while path:
        edge = next(path[next(reversed(path))], None)
        if edge is None:
            path.popitem()
        elif edge.to in path:
            edge.cycle = True
        elif edge.to is not None and edge.to in seen:
            nodes[edge.to].shared = True
        elif edge.to is not None:
            seen.add(edge.to)
            path[edge.to] = iter(nodes[edge.to].edges)
    return ObjectGraph(nodes, any(each.left_out for each in nodes))


def _title(node: Node) -> str:
    return f"#{node.id} {node.class_name}{' (shared)' if node.shared else ''}  [{node.ref}]"
