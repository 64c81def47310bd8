"""A pattern with its replacement."""

from st_source.patterns.pattern import Pattern, PatternError, search_pattern
from st_source.patterns.terms import term_of
from st_source.syntax.nodes import Node, Sequence


class ReplacementError(PatternError):
    """Its offset counts in the replacement."""


class Rule:
    def __init__(self, pattern: str, replacement: str, *, is_method: bool = False) -> None:
        """Raises `PatternError`."""
        self.pattern = search_pattern(pattern, is_method=is_method)
        try:
            self.replacement = Pattern(replacement, is_method=is_method)
        except PatternError as error:
            raise ReplacementError(str(error), error.offset) from None
        for node in self.replacement.conditions:
            raise ReplacementError("A block here is code to run, which only an image can do", node.start - 1)
        if _header(self.pattern) != _header(self.replacement):
            raise ReplacementError(
                "Only a method's body is rewritten, so keep the selector, parameters and pragmas. "
                "`stlive refactor` changes a signature with its senders"
            )
        known = self.pattern.holes()
        for name, is_list in self.replacement.holes().items():
            if name not in known:
                message = f"The pattern has no {name}. It has: {', '.join(known) or 'no variables'}"
                raise ReplacementError(message, replacement.find(name))
            if known[name] and not is_list and replacement.strip() != name:
                raise ReplacementError(f"{name} is a list, and cannot stand here", replacement.find(name))
        # Statements can only take the place of statements, so then both sides are whole bodies.
        roots = (self.pattern.root, self.replacement.root)
        is_body = any(isinstance(each, Sequence) for each in roots)
        self.wanted: Node = self.pattern.body if is_body else self.pattern.root
        self.template: Node = self.replacement.body if is_body else self.replacement.root


def _header(pattern: Pattern) -> object:
    method = pattern.method
    return method and (method.selector, [term_of(each) for each in (*method.parameters, *method.pragmas)])
