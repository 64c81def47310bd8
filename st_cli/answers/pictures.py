"""A picture that was written to a file."""

from st_cli.answers.envelope import Result
from st_cli.answers.text import place


class Shot(Result):
    path: str
    width: int
    height: int
    cut: bool = False

    def text(self) -> str:
        return f"{place(self.path)} ({self.width} x {self.height}{', cropped' * self.cut})"
