"""`doctor`."""

from pharo_server.errors import StliveError
from st_cli.answers.envelope import Result
from st_cli.line.catalog import command
from st_cli.shell import Shell
from st_ops.managing.doctor import Check, examine


class Diagnosis(Result):
    checks: list[Check]

    def text(self) -> str:
        return "\n".join(f"{each.status:8} {each.name:9} {each.message}" for each in self.checks)

    def failure(self) -> StliveError | None:
        problems = [each.message for each in self.checks if each.status == "problem"]
        return StliveError("unhealthy", problems[0]) if problems else None


@command("doctor", "doctor --text")
def doctor(shell: Shell) -> Diagnosis:
    """Check the setup and the project, and say what to do about each fault.

    Tries Pharo on a scratch copy of its image. Runs none of the project's code.
    """
    return Diagnosis(examine(shell.image))
