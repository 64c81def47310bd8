"""`doctor`."""

from typing import Annotated

from pharo_server.errors import StliveError
from st_cli.answers.envelope import Result
from st_cli.line.catalog import command
from st_cli.shell import Shell
from st_ops.doctor.check import Check


class Diagnosis(Result):
    checks: list[Check]
    report: str | None = None

    def text(self) -> str:
        lines = [f"{each.status:8} {each.name:9} {each.message}" for each in self.checks]
        return "\n".join([*lines, f"Wrote {self.report}."] if self.report else lines)

    def failure(self) -> StliveError | None:
        problems = [each.message for each in self.checks if each.status == "problem"]
        return StliveError("unhealthy", problems[0]) if problems else None


@command("doctor", "doctor --text", "doctor --report --text")
def doctor(
    shell: Shell,
    *,
    report: Annotated[bool, "also write a file for a bug report, without secrets or project code"] = False,
) -> Diagnosis:
    """Check the setup and the project, and say what to do about each fault.

    Tries Pharo in a scratch image, and turns off each feature that fails there. Runs none of the project's
    code.
    """
    from st_ops.doctor.examining import examine
    from st_ops.doctor.report import write_report

    found = examine(shell.image, try_embedded=report)
    path = str(write_report(found, shell.image.instance)) if report else None
    return Diagnosis(found.of_runtime + found.of_project, path)
