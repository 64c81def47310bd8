"""A tolerant parser for Pharo methods and scripts: it always answers a tree, with the errors it met."""

from st_source.syntax.lexer import CONSTANTS, Token, tokenize
from st_source.syntax.nodes import (
    Assignment,
    Block,
    BraceArray,
    Cascade,
    CascadeReceiver,
    Comment,
    ErrorNode,
    Expression,
    Literal,
    LiteralArray,
    LiteralKind,
    Message,
    Method,
    Node,
    Pragma,
    Problem,
    Return,
    Scaled,
    Sequence,
    Span,
    Statement,
    Variable,
)

MAX_NESTING = 100
MAX_ERRORS = 100

_OPENERS = {")": "(", "]": "[", "}": "{"}
_TEXT_LITERALS: dict[str, LiteralKind] = {"string": "string", "symbol": "symbol", "character": "character"}
_CONSTANT_KINDS: dict[str, LiteralKind] = {"true": "true", "false": "false", "nil": "nil"}


def parse_method(text: str, start: int = 0, end: int | None = None) -> Method:
    """Parse `text[start:end]` as a message pattern and a body. Offsets count from the start of `text`."""
    return _Parser(*tokenize(text, start, end), start).method(has_pattern=True)


def parse_script(text: str, start: int = 0, end: int | None = None) -> Method:
    """Parse a do-it: temporaries and statements."""
    return _Parser(*tokenize(text, start, end), start).method(has_pattern=False)


def parse_split_method(text: str, pattern: Span, body: Span) -> Method:
    """Parse a method whose pattern and body lie apart in `text`, as they do in a Tonel file."""
    pattern_tokens, pattern_comments = tokenize(text, *pattern)
    tokens, comments = tokenize(text, *body)
    parser = _Parser(pattern_tokens[:-1] + tokens, pattern_comments + comments, pattern[0])
    return parser.method(has_pattern=True)


class _TooDeep(Exception):
    pass


class _Parser:
    def __init__(self, tokens: list[Token], comments: list[Comment], start: int) -> None:
        self.tokens = tokens
        self.comments = comments
        self.start = start
        self.index = 0
        self.token = tokens[0]
        self.previous_end = start
        self.errors: list[Problem] = []
        self.awaited: list[str] = []  # the closer of each construct that is open

    # Tokens and errors

    def take(self) -> Token:
        token = self.token
        self.previous_end = token.end
        self.index += 1
        self.token = self.tokens[self.index]
        return token

    def take_first_character(self) -> Span:
        """Split a token that the lexer could not know to be two, such as `||`, or `-1` in `a -1`."""
        token = self.token
        if len(token.text) == 1:
            self.take()
        else:
            number = token.number
            number = Scaled(-number.fraction, number.scale) if isinstance(number, Scaled) else -number
            self.token = Token(token.kind, token.text[1:], token.start + 1, token.end, number)
            self.previous_end = token.start + 1
        return token.start, token.start + 1

    def at_mark(self, mark: str) -> bool:
        return self.token.kind == "binary" and self.token.text[0] == mark

    def report(self, start: int, end: int, message: str) -> None:
        # One fault often trips several rules at the same place; the first has the best explanation.
        if len(self.errors) < MAX_ERRORS and not (self.errors and self.errors[-1].start == start):
            self.errors.append(Problem(start, end, message))

    def expected(self, what: str) -> ErrorNode:
        token = self.token
        if token.kind == "error":
            return self.reject(token.text)
        message = f"Expected {what}"
        if token.kind == "end" and self.index:
            self.report(self.tokens[self.index - 1].start, self.previous_end, message + " after this")
        else:
            self.report(token.start, token.end, message)
        return ErrorNode(self.previous_end, self.previous_end, message)

    def reject(self, message: str) -> ErrorNode:
        token = self.take()
        self.report(token.start, token.end, message)
        return ErrorNode(token.start, token.end, message)

    def open(self, closer: str) -> Token:
        if len(self.awaited) >= MAX_NESTING:
            raise _TooDeep
        self.awaited.append(closer)
        return self.take()

    def close(self, opener: Token) -> int:
        """The end of the construct. One that is left open reaches up to whatever ended it."""
        closer = self.awaited.pop()
        if self.token.kind == closer:
            return self.take().end
        last = self.tokens[self.index - 1]
        if not (last.kind == "error" and self.token.kind == "end"):  # else an open quote ate the closer
            self.report(opener.start, opener.end, f"This '{opener.kind}' is never closed: add '{closer}'")
        return self.token.start

    # Methods

    def method(self, has_pattern: bool) -> Method:
        selector, parts, parameters = self.pattern() if has_pattern else ("", [], [])
        end = self.tokens[-1].end
        pragmas = self.pragmas()
        body_start = self.previous_end
        try:
            temporaries, bars = self.temporaries()
            pragmas += self.pragmas()
            body = Sequence(body_start, end, temporaries, self.statements(), bars)
        except (_TooDeep, RecursionError):
            message = f"Code can be nested at most {MAX_NESTING} levels deep: move a part to its own method"
            self.errors.append(Problem(self.token.start, self.token.end, message))
            body = Sequence(body_start, end, [], [ErrorNode(body_start, end, message)])
        self.errors.sort(key=lambda problem: problem.start)
        return Method(self.start, end, selector, parts, parameters, pragmas, body, self.comments, self.errors)

    def pattern(self) -> tuple[str, list[Span], list[Variable]]:
        kind = self.token.kind
        parts: list[Span] = []
        selector, parameters = "", []
        if kind not in ("name", "binary", "keyword"):
            self.expected("a message pattern, such as 'size', '+ other' or 'at: index'")
            return "", [], []
        while not parts or self.token.kind == kind == "keyword":
            part = self.take()
            selector += part.text
            parts.append((part.start, part.end))
            if kind != "name":
                parameters += self.declaration(f"the name of the argument of '{part.text}'")
        return selector, parts, parameters

    def declaration(self, what: str) -> list[Variable]:
        if self.token.kind != "name" or self.token.text in CONSTANTS:
            self.expected(what)
            return []
        token = self.take()
        return [Variable(token.start, token.end, token.text)]

    def pragmas(self) -> list[Pragma]:
        pragmas = []
        while self.token.kind == "binary" and self.token.text == "<":
            opener = self.take()
            kind = self.token.kind
            parts: list[Span] = []
            selector, arguments = "", []
            if kind in ("name", "binary", "keyword") and self.token.text != ">":
                while not parts or self.token.kind == kind == "keyword":
                    part = self.take()
                    selector += part.text
                    parts.append((part.start, part.end))
                    if kind != "name":
                        arguments.append(self.pragma_argument(selector))
            else:
                self.expected("the pragma's selector")
            if self.at_mark(">"):
                self.take_first_character()
            else:
                self.report(opener.start, opener.end, "This pragma is never closed: add '>'")
            pragmas.append(Pragma(opener.start, self.previous_end, selector, parts, arguments))
        return pragmas

    def pragma_argument(self, selector: str) -> Expression:
        token = self.token
        if token.kind == "name":
            if token.text not in CONSTANTS and not selector.startswith("primitive:"):
                return self.reject(f"A pragma takes only literals: write #{token.text} for the symbol")
            return self.word()
        try:
            return self.literal() or self.expected("a literal")
        except (_TooDeep, RecursionError):
            self.awaited.clear()
            return self.expected(f"literal arrays nested at most {MAX_NESTING} levels deep")

    # Statements

    def temporaries(self) -> tuple[list[Variable], Span | None]:
        if not self.at_mark("|"):
            return [], None
        start, _ = self.take_first_character()
        names = []
        while self.token.kind == "name" and self.token.text not in CONSTANTS:
            if self.tokens[self.index + 1].kind == ":=":
                break
            names += self.declaration("a name")
        if self.at_mark("|"):
            self.take_first_character()
        else:
            self.report(start, start + 1, "These temporaries are never closed: add '|'")
        return names, (start, self.previous_end)

    def statements(self) -> list[Statement]:
        statements: list[Statement] = []
        separated = True
        while True:
            token = self.token
            kind = token.kind
            if kind == ".":
                self.take()
                separated = True
            elif kind == "end":
                return statements
            elif kind in _OPENERS:
                if kind in self.awaited:
                    return statements
                statements.append(self.reject(f"This '{kind}' closes nothing: no '{_OPENERS[kind]}' is open"))
            else:
                if not separated and kind != "error":
                    self.report(token.start, token.end, "Expected a message, or a '.' to end the statement")
                errors = len(self.errors)
                if kind == "^":
                    self.take()
                    value = self.expression()
                    statements.append(Return(token.start, value.outer_end, value))
                else:
                    statements.append(self.expression())
                if self.token is token:
                    statements[-1] = self.reject("Expected an expression")
                separated = len(self.errors) > errors

    # Expressions

    def expression(self) -> Expression:
        token = self.token
        if token.kind == "name" and self.tokens[self.index + 1].kind == ":=":
            if token.text in CONSTANTS:
                self.report(token.start, token.end, f"'{token.text}' is a constant and cannot be assigned")
            self.take()
            self.open(":=")
            value = self.expression()
            self.awaited.pop()
            return Assignment(
                token.start, value.outer_end, Variable(token.start, token.end, token.text), value
            )
        node = self.binary_sends(self.unary_sends(self.primary()))
        if self.token.kind == "keyword":
            node = self.keyword_send(node)
        if self.token.kind == ";":
            node = self.cascade(node)
        if self.token.kind == ":=":
            message = "Only a variable can be assigned; is a '.' missing before it?"
            self.report(self.token.start, self.token.end, message)
            self.open(":=")
            contents: list[Node] = [node, self.expression()]
            self.awaited.pop()
            node = ErrorNode(node.outer_start, max(self.previous_end, contents[1].end), message, contents)
        return node

    def unary_sends(self, node: Expression) -> Expression:
        while self.token.kind == "name":
            node = self.unary_send(node)
        return node

    def unary_send(self, receiver: Expression) -> Message:
        part = self.take()
        return Message(receiver.outer_start, part.end, receiver, part.text, [(part.start, part.end)], [])

    def at_binary(self) -> bool:
        return self.token.kind == "binary" or (self.token.kind == "number" and self.token.text[0] == "-")

    def binary_sends(self, node: Expression) -> Expression:
        while self.at_binary():
            node = self.binary_send(node)
        return node

    def binary_send(self, receiver: Expression) -> Message:
        if self.token.kind == "number":
            selector, part = "-", self.take_first_character()
        else:
            token = self.take()
            selector, part = token.text, (token.start, token.end)
        argument = self.unary_sends(self.primary())
        return Message(receiver.outer_start, argument.outer_end, receiver, selector, [part], [argument])

    def keyword_send(self, receiver: Expression) -> Message:
        selector, parts, arguments = "", [], []
        while self.token.kind == "keyword":
            part = self.take()
            selector += part.text
            parts.append((part.start, part.end))
            arguments.append(self.binary_sends(self.unary_sends(self.primary())))
        return Message(receiver.outer_start, arguments[-1].outer_end, receiver, selector, parts, arguments)

    def cascade(self, first: Expression) -> Cascade:
        start = first.outer_start
        if isinstance(first, Message) and not first.parentheses:
            receiver, messages = first.receiver, [first]
            first.start = first.parts[0][0]
            first.receiver = CascadeReceiver(first.start, first.start, receiver)
        else:
            receiver, messages = first, []
            self.report(self.token.start, self.token.end, "A cascade needs a message before the ';'")
        while self.token.kind == ";":
            self.take()
            stand_in = CascadeReceiver(self.token.start, self.token.start, receiver)
            kind: str = self.token.kind
            if kind == "name":
                messages.append(self.unary_send(stand_in))
            elif kind == "keyword":
                messages.append(self.keyword_send(stand_in))
            elif self.at_binary():
                messages.append(self.binary_send(stand_in))
            else:
                self.expected("a message of the cascade")
        return Cascade(start, max(self.previous_end, messages[-1].end if messages else 0), receiver, messages)

    def primary(self) -> Expression:
        token = self.token
        kind = token.kind
        if kind == "name":
            if token.text in CONSTANTS:
                return self.word()
            self.take()
            return Variable(token.start, token.end, token.text)
        if kind == "[":
            return self.block()
        if kind == "(":
            self.open(")")
            node = self.expression()
            node.parentheses = (token.start, self.close(token))
            return node
        if kind == "{":
            self.open("}")
            statements = self.statements()
            return BraceArray(token.start, self.close(token), statements)
        return self.literal() or self.expected("an expression")

    def block(self) -> Block:
        opener = self.open("]")
        parameters = []
        has_parameters = self.token.kind == ":"
        while self.token.kind == ":":
            self.take()
            parameters += self.declaration("the name of a block parameter")
        if has_parameters and self.at_mark("|"):
            self.take_first_character()
        elif has_parameters and self.token.kind != "]":
            self.expected("'|' to end the block's parameters")
        start = self.previous_end
        temporaries, bars = self.temporaries()
        statements = self.statements()
        body = Sequence(start, self.token.start, temporaries, statements, bars)
        return Block(opener.start, self.close(opener), parameters, body)

    # Literals

    def literal(self) -> Expression | None:
        token = self.token
        if token.kind in _TEXT_LITERALS:
            self.take()
            return Literal(token.start, token.end, _TEXT_LITERALS[token.kind], token.text)
        if token.kind == "number":
            value = self.take().number
            if isinstance(value, Scaled):
                return Literal(token.start, token.end, "scaled", value)
            return Literal(token.start, token.end, "integer" if isinstance(value, int) else "float", value)
        if token.kind in ("#(", "#["):
            return self.literal_array()
        return None

    def word(self) -> Literal:
        token = self.take()
        if token.text in CONSTANTS:
            return Literal(token.start, token.end, _CONSTANT_KINDS[token.text], CONSTANTS[token.text])
        return Literal(token.start, token.end, "symbol", token.text)

    def literal_array(self) -> LiteralArray:
        is_bytes = self.token.kind == "#["
        closer = "]" if is_bytes else ")"
        opener = self.open(closer)
        items = []
        while self.token.kind not in (closer, "end"):
            item: Expression
            if self.token.kind == "error":
                item = self.reject(self.token.text)
            else:
                item = self.literal_array() if self.token.kind == "(" else self.literal() or self.word()
                if is_bytes and not _is_byte(item):
                    self.report(item.start, item.end, "A byte array holds only integers from 0 to 255")
            items.append(item)
        return LiteralArray(opener.start, self.close(opener), items, is_bytes)


def _is_byte(item: Expression) -> bool:
    return isinstance(item, Literal) and type(item.value) is int and 0 <= item.value <= 255
