"""What must hold for any text, however broken."""

from itertools import pairwise

from st_source.syntax import nodes
from st_source.syntax.lexer import is_selector
from st_source.syntax.parser import parse_method
from st_source.syntax.scopes import resolve
from st_source.syntax.skim import GLOBAL_MARK, skim
from st_source.tonel.reader import read_tonel


def check_tree(text, tree):
    for node in nodes.walk(tree):
        assert 0 <= node.start <= node.end <= len(text)
        assert all(node.start <= child.start and child.end <= node.end for child in node.children())
    assert all(0 <= error.start <= error.end <= len(text) for error in tree.errors)
    resolve(tree)


def check_skimmer(text, tree, start, end):
    """On sound code it finds what the parser finds."""
    names, offsets = [], []
    skim(text, start, end, names, offsets)
    assert len(names) == len(offsets)
    if tree.errors:
        return
    declarations = {local.declaration.start for local in resolve(tree).locals}
    expected = set()
    for node in nodes.walk(tree):
        if isinstance(node, nodes.Message | nodes.Pragma):
            expected.add((node.selector, node.parts[0][0]))
        elif node.start in declarations and text[node.start] != "#":
            continue
        elif isinstance(node, nodes.Literal) and node.kind == "symbol" and is_selector(node.value):
            expected.add((node.value, text.index(node.value, node.start)))
        elif isinstance(node, nodes.Variable) and node.name[0].isupper():
            expected.add((GLOBAL_MARK + node.name, node.start))
    found = {
        (name, at)
        for name, at in zip(names, offsets, strict=True)
        if name[0] == GLOBAL_MARK or is_selector(name)
    }
    assert found == expected, text[start:end]


def check_file(text):
    file = read_tonel(text)
    assert all(0 <= error.start <= error.end <= len(text) for error in file.errors)
    assert all(before.end <= after.start for before, after in pairwise(file.methods))
    for method in file.methods:
        assert method.start <= method.header_start < method.pattern_start < method.pattern_end
        assert method.pattern_end < method.body_start <= method.body_end <= method.end <= len(text)
        tree = method.parse()
        check_tree(text, tree)
        if not method.error:
            check_skimmer(text, tree, method.body_start, method.body_end)
            assert tree.errors or parse_method(method.source).selector == method.selector
    return file
