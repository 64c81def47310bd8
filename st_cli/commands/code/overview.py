"""`overview`: where things stand, for someone who has just arrived."""

from collections import Counter

from msgspec import Struct

from st_cli.answers.envelope import Result
from st_cli.answers.sessions import SessionInfo, session_info
from st_cli.answers.text import lines, table
from st_cli.answers.variables import Named, all_named, listing
from st_cli.line.catalog import command
from st_cli.shell import Shell
from st_ops import objects
from st_ops.code import browsing
from st_ops.code.drift import Scope, find_drift
from st_ops.debugging import breakpoints
from st_ops.debugging.sessions import list_sessions
from st_ops.text import count

_PACKAGES, _CLASSES, _OTHERS = 30, 60, 10


class Package(Struct, omit_defaults=True):
    """`names` are given only while the application is small."""

    name: str
    classes: int
    names: list[str] = []


class Drifted(Struct):
    label: str
    state: str


class Overview(Result):
    """`more` counts, by key, what each list leaves out."""

    runtime: str
    packages: list[Package]
    variables: list[Named]
    sessions: list[SessionInfo]
    drift: list[Drifted]
    breakpoints: int
    more: dict[str, int] = {}

    def text(self) -> str:
        packages = [
            (each.name, " ".join(each.names) or count(each.classes, "class")) for each in self.packages
        ]
        sections = {
            "packages": table(packages, "  ") or "  none",
            "variables": listing(self.variables),
            "sessions": table((each.row() for each in self.sessions), "  "),
            "drift": table(((each.state, each.label) for each in self.drift), "  "),
        }
        return lines(
            f"runtime: {self.runtime}",
            *(
                lines(f"{name}:", body, f"  ... {self.more[name]} more" if name in self.more else "")
                for name, body in sections.items()
                if body
            ),
            f"breakpoints: {self.breakpoints}" if self.breakpoints else "",
        )


@command("overview", "overview --text")
def overview(shell: Shell) -> Overview:
    """Show the application's packages, the playground variables, the open sessions and any drift."""
    image = shell.prepared()
    packages = browsing.find_packages(image, limit=_PACKAGES, own=True)
    classes = browsing.find_classes(image, limit=_CLASSES, own=True)
    listed = classes.items if classes.total <= _CLASSES else []
    variables = objects.variables(image, 0, _OTHERS, print_limit=60)
    sessions = list_sessions(image)[::-1]
    drift = find_drift(image, Scope()).drift
    totals = Counter(
        packages=packages.total, variables=variables.total, sessions=len(sessions), drift=len(drift)
    )
    limits = Counter(packages=_PACKAGES, variables=_OTHERS, sessions=_OTHERS, drift=_OTHERS)
    return Overview(
        image.runtime,
        [Package(p.name, p.classes, [c.name for c in listed if c.package == p.name]) for p in packages.items],
        all_named(variables.items),
        [session_info(each) for each in sessions[:_OTHERS]],
        [Drifted(each.label, each.state) for each in drift[:_OTHERS]],
        len(breakpoints.list_all(image)),
        dict(totals - limits),
    )
