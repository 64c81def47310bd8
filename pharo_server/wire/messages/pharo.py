"""Requests about what only Pharo has: upkeep of the server, baselines and windows."""

from msgspec import Struct

from pharo_server.wire.messages.base import Request
from pharo_server.wire.messages.runs import Evaluation, Operation


class Installed(Struct):
    """`digest` and `release` are None if Metacello loaded the server. `port` is 0 unless it is fixed."""

    digest: str | None
    release: str | None
    port: int


class ServerVersion(Request[Installed], tag="server.version"):
    pass


class Maintain(Request[None], tag="server.maintain"):
    """Evaluate one of the tool's own scripts, with `argument` as self. The connection then ends."""

    script: str
    argument: str | None = None
    force: bool = False


class BaselineLoad(Operation, tag="baseline.load"):
    name: str
    repository: str
    groups: list[str]
    own_packages: list[str]


class DependenciesLoad(BaselineLoad, tag="baseline.load_dependencies"):
    """Only the projects that `groups` names."""


class BaselineDoIts(Operation, tag="baseline.do_its"):
    name: str
    selectors: list[str]


class LastLoad(Struct):
    """`dependencies` are those that the project's baseline named when it was loaded."""

    dependencies: list[str]
    failure: str | None = None


class Baselines(Struct):
    can_load: bool
    packages: list[str]
    not_loaded: list[str]
    last_load: LastLoad | None
    for_baseline: list[str]
    """The packages that were loaded because the baseline asked for them, now or earlier."""


class BaselineState(Request[Baselines], tag="baseline.state"):
    last_load: LastLoad | None = None
    for_baseline: list[str] | None = None


class Button(Struct):
    label: str
    enabled: bool


class Window(Struct, omit_defaults=True, rename={"class_name": "class"}):
    """`bounds` are left, top, width and height. `cut` says that there are more buttons or texts."""

    id: str
    title: str
    class_name: str
    bounds: list[int]
    buttons: list[Button]
    texts: list[str]
    cut: bool = False


class Windows(Request[list[Window]], tag="ui.windows"):
    pass


class Picture(Struct):
    width: int
    height: int
    png: bytes


class Screenshot(Request[Picture], tag="ui.screenshot"):
    window: str | None = None


class UiEvaluation(Evaluation, tag="ui.evaluate"):
    pass


class Press(Operation, tag="ui.press"):
    label: str
    window: str | None = None
