"""Requests about what only Pharo has: upkeep of the server, baselines, windows and objects' own views."""

from msgspec import Struct

from pharo_server.wire.messages.base import Request
from pharo_server.wire.messages.objects import Part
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


class PackagesLoad(BaselineLoad, tag="baseline.load_packages"):
    """Only the packages that `groups` names, together. `repository` is their folder."""


class BaselineDoIts(Operation, tag="baseline.do_its"):
    name: str
    selectors: list[str]


class LastLoad(Struct):
    """`dependencies` are those that the project's baseline named when it was loaded."""

    dependencies: list[str]
    failure: str | None = None


class BaselineMarks(Struct):
    """Of the baseline as the image was made from it: hashes, and every dependency that it has loaded."""

    code: str
    do_it_code: str
    dependencies: list[str]
    folders: dict[str, str]
    """A hash of the files of each dependency that came from a folder, by its repository."""
    by_hand: dict[str, str] = {}
    """The repositories of the baselines that the user has loaded into this image, by their names."""


class LaterNeed(Struct, array_like=True):
    """The definition `key`, in the file `path`, needs a class of `package`."""

    key: str
    path: str
    class_name: str
    package: str


class LaterNeeds(Request[list[LaterNeed]], tag="baseline.later_needs"):
    order: list[str]


class AliasUsers(Request[list[str]], tag="baseline.alias_users"):
    """The paths of the definitions whose trait compositions may hold an alias."""


class Baselines(Struct):
    can_load: bool
    packages: list[str]
    not_loaded: list[str]
    last_load: LastLoad | None
    for_baseline: list[str]
    """The packages that were loaded because the baseline asked for them, now or earlier."""
    marks: BaselineMarks | None
    refusal: str | None = None
    """Why it cannot load, if the feature is off."""


class BaselineState(Request[Baselines], tag="baseline.state"):
    last_load: LastLoad | None = None
    for_baseline: list[str] | None = None
    marks: BaselineMarks | None = None
    brief: bool = False
    """Whether `packages` need only name those of `for_baseline`, and not the library's hundreds."""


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
    cut: bool


class Screenshot(Request[Picture], tag="ui.screenshot"):
    window: str | None = None


class UiEvaluation(Evaluation, tag="ui.evaluate"):
    pass


class Press(Operation, tag="ui.press"):
    label: str
    window: str | None = None


class Typing(Operation, tag="ui.type"):
    text: str
    into: str | None
    window: str | None
    append: bool
    submit: bool


class Selection(Operation, tag="ui.select"):
    """By the `path` of texts, or by the number of a `row`. `menu` opens that row's context menu."""

    path: list[str]
    row: int | None
    within: str | None
    window: str | None
    activate: bool
    menu: bool


class Widget(Struct, omit_defaults=True, rename={"class_name": "class"}):
    """`ref` and `class` are its presenter's, or else its morph's. `name` is the presenter's slot.

    `selected` counts rows from 1. `depths` tell how far each of a tree's rows is indented.
    """

    role: str
    class_name: str
    ref: str
    name: str | None = None
    label: str | None = None
    enabled: bool = True
    checked: bool | None = None
    text: str | None = None
    columns: list[str] = []
    rows: list[list[str]] = []
    depths: list[int] = []
    total: int | None = None
    selected: list[int] = []
    cut: bool = False
    children: list["Widget"] = []


class Widgets(Request[list[Widget]], tag="ui.tree"):
    window: str | None
    rows: int


class TitledViews(Request[list[Part]], tag="object.view"):
    """`ref` is the `views` of a page of parts."""

    ref: str
    title: str
    print_limit: int = 200


class Draw(Request[Picture], tag="object.picture"):
    ref: str
