"""`overview`: where things stand, for someone who has just arrived."""

from collections import Counter

from msgspec import Struct

from pharo_server.wire.messages.base import Info
from pharo_server.wire.messages.breakpoints import ListBreakpoints
from pharo_server.wire.messages.browse import FindClasses, FindPackages
from pharo_server.wire.messages.inspect import Variables
from pharo_server.wire.messages.runs import Sessions
from st_cli.answers import Result
from st_cli.catalog import command
from st_cli.sessions import SessionInfo, session_info
from st_cli.shell import Shell
from st_cli.variables import Named, all_named, listing
from st_cli.wording import count, lines, table
from st_sync.loading.syncer import Syncer
from st_sync.saving.drift import find_drift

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
    client = shell.image()
    packages = client.call(FindPackages(limit=_PACKAGES, only_application=True))
    classes = client.call(FindClasses(limit=_CLASSES, only_application=True))
    listed = classes.items if classes.total <= _CLASSES else []
    variables = client.call(Variables(limit=_OTHERS, print_limit=60))
    sessions = client.call(Sessions())[::-1]
    drift = find_drift(Syncer(shell.project, client))
    totals = Counter(
        packages=packages.total, variables=variables.total, sessions=len(sessions), drift=len(drift)
    )
    limits = Counter(packages=_PACKAGES, variables=_OTHERS, sessions=_OTHERS, drift=_OTHERS)
    return Overview(
        client.call(Info()).runtime,
        [Package(p.name, p.classes, [c.name for c in listed if c.package == p.name]) for p in packages.items],
        all_named(variables.items),
        [session_info(each) for each in sessions[:_OTHERS]],
        [Drifted(each.label, each.state) for each in drift[:_OTHERS]],
        sum(map(len, client.call(ListBreakpoints()).values())),
        dict(totals - limits),
    )
