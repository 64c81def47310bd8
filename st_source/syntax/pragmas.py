"""What a method's pragmas tell the tools."""

from st_source.syntax.nodes import Literal, Method, walk


def ignored_selectors(tree: Method) -> list[str]:
    """Those that the method may send although nothing implements them."""
    pragmas = (each for each in tree.pragmas if each.selector == "ignoreNotImplementedSelectors:")
    return [str(node.value) for each in pragmas for node in walk(each) if isinstance(node, Literal)]
