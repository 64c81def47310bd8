"""A method of the files, and a piece of code in it, as people name them."""

from typing import Annotated

from st_analysis.index.summary import Behavior
from st_analysis.refactoring.code.tree import Tree
from st_analysis.refactoring.project import MethodFile, Project
from st_cli.answers.envelope import usage_error
from st_cli.inputs import names
from st_cli.line.catalog import Option

Method = Annotated[str, "a method, as in Cart>>total", Option(metavar="METHOD")]
Target = Annotated[str, "a method, as in Cart>>total, or a class", Option(metavar="METHOD|CLASS")]
Code = Annotated[str, "code of that method, in any layout", Option(metavar="CODE")]
Occurrence = Annotated[int | None, "which one, from 1, if the method has several"]


class MethodPlace:
    """Making one checks the spelling, before the project is read."""

    def __init__(self, name: str) -> None:
        if not name.partition(">>")[2]:
            raise usage_error(f"{name!r} does not name a method. Write 'Cart>>total', in quotes.")
        class_name, is_class_side, self.selector = names.method(name, None)
        self.behavior = Behavior(class_name, is_class_side)

    def method(self, project: Project) -> MethodFile:
        return project.method_named(self.behavior, self.selector)

    def tree(self, project: Project) -> Tree:
        return Tree.of(self.method(project))
