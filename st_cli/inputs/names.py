"""Classes and methods as people write them: `Cart`, `Cart class`, `Cart>>#total`."""

from typing import Annotated

from st_cli.answers.envelope import usage_error
from st_cli.line.catalog import Option

ClassName = Annotated[str, "a class; 'Cart class' is its class side", Option(metavar="CLASS")]
MethodName = Annotated[
    str, "Cart>>total, or a class that is followed by the selector", Option(metavar="METHOD")
]
Selector = Annotated[str | None, "the selector, if only a class is named"]
ClassSide = Annotated[bool, "the class side"]


def behavior(name: str, class_side: bool = False) -> tuple[str, bool]:
    """A trait's class side is `classSide` in its file, and `classTrait` when Pharo prints it."""
    words = name.split()
    if not words or ">>" in name or words[1:] not in ([], ["class"], ["classSide"], ["classTrait"]):
        raise usage_error(f"{name!r} does not name a class. Write Cart, or 'Cart class'.")
    return words[0], class_side or len(words) == 2


def method(name: str, selector: str | None, class_side: bool = False) -> tuple[str, bool, str]:
    owner, arrows, rest = name.partition(">>")
    given = rest if arrows else selector
    if not given or (arrows and selector):
        raise usage_error(f"{name!r} does not name a method. Write 'Cart>>total' in quotes, or Cart total.")
    return *behavior(owner, class_side), plain_selector(given)


def plain_selector(text: str) -> str:
    return text.strip().removeprefix("#")
