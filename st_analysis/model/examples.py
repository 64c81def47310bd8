"""The examples in method comments, such as "3 + 4 >>> 7", numbered as the image numbers them."""

from collections.abc import Iterator

from st_analysis.model.document import Code, Document
from st_source.syntax.nodes import Comment
from st_source.syntax.parser import parse_script

ARROW = ">>>"


def examples_of(code: Code) -> list[Comment]:
    """As in Pharo, only a comment counts that is between the pattern and the temporaries or statements."""
    if code.method is None:
        return []
    body = code.tree.body
    end = body.bars[0] if body.bars else next((each.start for each in body.statements), code.method.end)
    leading = (each for each in code.tree.comments if code.method.pattern_end <= each.start < end)
    return [each for each in leading if ARROW in each.text]


def example_scripts(document: Document, holding: str) -> Iterator[Code]:
    """The examples that parse and hold the text, each as a script with the document's offsets."""
    for code in document.all_code(holding=ARROW) if ARROW in document.text else ():
        for comment in (each for each in examples_of(code) if holding in each.text):
            tree = parse_script(document.text[: comment.end - 1], comment.start + 1)
            if not tree.errors:
                yield Code(tree, None)


def target_of(code: Code, number: int | None = None) -> str:
    """What runs the example with that `number`, from 1; without one, all of the method's."""
    assert code.method is not None
    label = f"{code.method.class_name}{' class' * code.method.is_class_side}>>#{code.method.selector}"
    return f"{label}[examples]" if number is None else f"{label}[example {number}]"


def target_at(code: Code, offset: int) -> str | None:
    """That of the example whose comment has the offset."""
    numbered = enumerate(examples_of(code), 1)
    return next(
        (target_of(code, number) for number, each in numbered if each.start <= offset <= each.end), None
    )
