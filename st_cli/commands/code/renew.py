"""`class renew`."""

from st_cli.answers.envelope import Result
from st_cli.answers.text import lines
from st_cli.inputs import names
from st_cli.inputs.names import ClassName
from st_cli.line.catalog import command
from st_cli.shell import Shell
from st_ops.code import class_state


class Renewed(Result, rename={"class_name": "class"}):
    class_name: str
    cleared: list[str]
    still_stale: list[str] = []

    def text(self) -> str:
        return lines(
            f"Renewed {self.class_name}"
            + (f", and dropped its {', '.join(self.cleared)}." if self.cleared else "."),
            *(f"{each} may be stale too: stlive class renew {each}" for each in self.still_stale),
        )


@command("class renew", "class renew Rate")
def renew(shell: Shell, name: ClassName) -> Renewed:
    """Drop a class's class-side state, and run its class-side initialize.

    Its class variables and class-side slots are then as after a fresh load. Its instances stay.
    """
    name = names.behavior(name)[0]
    done = class_state.renew(shell.image, name)
    return Renewed(name, done.cleared, done.still_stale)
