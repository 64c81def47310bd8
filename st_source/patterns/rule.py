"""A pattern with its replacement."""

from st_source.patterns.pattern import Pattern, PatternError, search_pattern
from st_source.syntax.nodes import Node, Sequence


class ReplacementError(PatternError):
    """Its offset counts in the replacement."""


class Rule:
    def __init__(self, pattern: str, replacement: str) -> None:
        """Raises `PatternError`."""
        self.pattern = search_pattern(pattern)
        try:
            self.replacement = Pattern(replacement)
        except PatternError as error:
            raise ReplacementError(str(error), error.offset) from None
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
