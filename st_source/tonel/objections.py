"""What our reader takes, but Pharo's own refuses or reads in another way.

`tests/pharo/test_objections.py` loads each case with Metacello.
"""

import re
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from st_source.syntax.nodes import Span
from st_source.tonel.definition import TypeDefinition
from st_source.tonel.reader import TonelFile, TonelMethod

Code = Literal[
    "wrong-package", "wrong-protocol", "wrong-file", "method-header", "unpaired-brace", "trait-variable"
]

_SPACE_BEFORE_SIDE = re.compile(r"\w++([ \t]++)class")
_PLAIN_HEADER = re.compile(r"\{[^{}]*+\}[^{}\[\t]*+\[\s")
"""One that `_to_header` has nothing against. Nearly all are, and each is looked at after every keystroke."""


class Objection(NamedTuple):
    span: Span
    code: Code
    message: str
    is_refusal: bool
    """Pharo does not load the package, or loads other code. Otherwise it only files the code elsewhere."""


def missing_package_file(package: str) -> str:
    return f"Pharo finds no package {package}, because its folder has no package.st. Add that file."


def package_and_tag(head: TypeDefinition, package: str) -> tuple[str | None, str | None]:
    """What Pharo makes of a class in the folder `package`. It refuses any other package than that.

    `#package` hides `#category`, `#tag` counts only beside `#package`, and case does not count.
    """
    named, tag = (head.category, None) if head.package is None else (head.package, head.tag)
    if named is None or named.lower() == package.lower():
        return named and package, tag or None
    if named.lower().startswith(f"{package}-".lower()):
        return package, named[len(package) + 1 :] or None
    return named, tag


def is_extension_protocol(protocol: str, package: str) -> bool:
    return f"{protocol}-".lower().startswith(f"*{package}-".lower())


def objections_to(
    file: TonelFile, package: str, file_name: str, is_package: Callable[[str], bool]
) -> Iterator[Objection]:
    """`package` is the name of the file's folder, and `is_package` says which others lie beside it."""
    head = file.definition
    if head is None or head.error:
        return
    if (head.kind == "Package") != (file_name == "package.st"):
        message = (
            "Pharo cannot load a package that has a Package definition outside package.st. Remove this file."
            if head.kind == "Package"
            else f"Pharo does not read package.st. Move this to {head.name}.{head.kind.lower()}.st."
        )
        yield Objection(head.name_span, "wrong-file", message, is_refusal=True)
    elif head.kind == "Package" and head.name != package:
        message = f"The folder names the package, so Pharo loads this one as {package}."
        yield Objection(head.name_span, "wrong-package", message, is_refusal=False)
    if head.kind in ("Class", "Trait"):
        yield from _to_package(head, package, is_package)
        yield from _to_braces(file.text, head.span)
    if head.kind == "Trait" and head.class_variables:
        message = "Pharo loads a trait without its #classVars. Declare them in the classes that use it."
        yield Objection(head.class_variables[0].span, "trait-variable", message, is_refusal=True)
    for method in file.methods:
        if method.error:
            continue
        if not _PLAIN_HEADER.fullmatch(file.text, method.start, method.body_start + 1):
            yield from _to_header(method)
        if head.kind == "Extension" or method.protocol.startswith("*"):
            yield from _to_protocol(method, head, package)


def _to_package(head: TypeDefinition, package: str, is_package: Callable[[str], bool]) -> Iterator[Objection]:
    key, named = ("category", head.category) if head.package is None else ("package", head.package)
    if named is None:
        message = f"Pharo refuses a {head.kind.lower()} that names no package. Add #category : '{package}'."
        yield Objection(head.name_span, "wrong-package", message, is_refusal=True)
        return
    found, tag = package_and_tag(head, package)
    span, fault = (
        (head.values[key].start, head.values[key].end),
        f"#{key} is {named}, but the folder is {package}",
    )
    remedy = f"Change #{key}, or move the file."
    if found != package:
        yield Objection(
            span, "wrong-package", f"{fault}, so Pharo refuses the package. {remedy}", is_refusal=True
        )
    elif named.lower() != package.lower() and (key == "package" or is_package(named)):
        message = f"{fault}, so Pharo loads {head.name} into {package}, with the tag {tag}. {remedy}"
        yield Objection(span, "wrong-package", message, is_refusal=False)


def _to_braces(text: str, span: Span) -> Iterator[Objection]:
    """Pharo finds the end of a definition or of metadata by counting braces, even those in strings."""
    if text.count("{", *span) != text.count("}", *span):
        message = "Pharo cannot read a brace without its partner here, even in quotes. Remove it."
        yield Objection(span, "unpaired-brace", message, is_refusal=True)


def _to_header(method: TonelMethod) -> Iterator[Objection]:
    text, bracket = method.text, method.body_start - 1
    if method.metadata_span:
        yield from _to_braces(text, method.metadata_span)
    if (
        method.is_class_side
        and (gap := _SPACE_BEFORE_SIDE.match(text, method.header_start))
        and "\t" in gap[1]
    ):
        message = "Pharo takes this tab for a part of the class's name. Write a space."
        yield Objection(gap.span(1), "method-header", message, is_refusal=True)
    if (early := text.find("[", method.pattern_start, bracket)) >= 0:
        message = "Pharo takes this bracket for the start of the body. Move the comment into the method."
        yield Objection((early, early + 1), "method-header", message, is_refusal=True)
    if len(method.pieces) > 2:
        message = "Pharo joins the words on both sides of this bracket into one. Add a space after it."
        yield Objection((bracket, bracket + 1), "method-header", message, is_refusal=True)


def _to_protocol(method: TonelMethod, head: TypeDefinition, package: str) -> Iterator[Objection]:
    """Pharo gives a method to the package that its protocol names, or else to its class's."""
    span = method.metadata_span or (method.header_start, method.pattern_start)
    is_starred, is_ours = method.protocol.startswith("*"), is_extension_protocol(method.protocol, package)
    if head.kind == "Extension" and not is_ours:
        owner = method.protocol[1:] if is_starred else f"the package of {method.class_name}"
        message = (
            f"Pharo gives this method to {owner}. To keep it in {package}, give it the protocol *{package}."
        )
    elif method.class_name == head.name and is_starred and not is_ours:
        message = f"Pharo gives this method to {method.protocol[1:]}. To keep it in {package}, drop the *."
    else:
        return
    yield Objection(span, "wrong-protocol", message, is_refusal=False)
