"""Code in the image, as keys and texts: the ledger of what is in step with files, and the journal of edits.

StliveDefinition's comment gives the keys and their texts. A text of None is an absent definition.
"""

from typing import Literal

from msgspec import Struct, field

from pharo_server.wire.messages.base import Event, Request

Side = Literal["instance", "class", "shared"]


class ClassShape(Struct, array_like=True):
    """A class definition, in Tonel's words. As JSON it is the text of a class, so the order is fixed."""

    name: str
    superclass: str | None = "Object"
    slots: list[str] = []
    class_slots: list[str] = []
    class_variables: list[str] = []
    pools: list[str] = []
    traits: str | None = None
    class_traits: str | None = None
    layout: str = "normal"
    is_trait: bool = False
    package: str = ""
    tag: str | None = None


# Edits in the image alone


class Compiled(Struct):
    selector: str
    protocol: str
    warnings: list[str]


class CompileMethod(Request[Compiled], tag="method.compile"):
    """Refused with `syntax_error`, whose `position` counts from the first character that is not blank."""

    class_name: str
    class_side: bool
    source: str
    protocol: str | None = None


class RemoveClass(Request[None], tag="class.remove"):
    class_name: str


class RemoveMethod(Request[None], tag="method.remove"):
    class_name: str
    class_side: bool
    selector: str


class DefineClass(Request[None], tag="class.define"):
    shape: ClassShape
    comment: str | None = None


class Losses(Request[dict[str, list[str]]], tag="class.losses"):
    """The live data that each class would lose if it got this text, or went for None. Nothing is changed."""

    classes: dict[str, str | None]


class BuiltShape(Request[ClassShape | None], tag="class.built_shape"):
    """What installing the class builder `ref` would make of its class. None if the class is new."""

    ref: str


# The journal


class Change(Struct):
    """`author` is eval, shell, image (its own tools), deprecation, revert, file or unannounced."""

    id: int
    time: int
    author: str
    key: str
    before: str | None
    after: str | None
    reversible: bool
    package: str | None = None
    renamed_from: str | None = None
    members: dict[str, str] = {}


class ChangePage(Struct):
    total: int
    changes: list[Change]


class Changes(Request[ChangePage], tag="changes.list"):
    offset: int = 0
    limit: int = 20
    change: int | None = None


class Revert(Request[None], tag="changes.revert"):
    change: int
    force: bool = False


class PutTexts(Request[dict[str, str]], tag="changes.put"):
    """Edit the image by keys and texts, in this order. Answers a reason for each key that failed."""

    texts: list[tuple[str, str | None]]


class ReplayRename(Request[None], tag="recovery.rename"):
    class_name: str
    new_name: str


class Protect(Request[None], tag="recovery.protect"):
    """Copy the change log to `log_copy`, and write recovery snapshots, from now on."""

    log_copy: str | None
    quiet_seconds: float
    unchanged_mark: str


class Changed(Event, tag="changed"):
    change: Change


# Reading code


class Definitions(Request[dict[str, str]], tag="sync.definitions"):
    """The texts of a class and all its methods, or of a package, by key."""

    class_name: str | None = None
    package: str | None = None


class OwnPackages(Request[list[str]], tag="sync.packages"):
    pass


# The ledger


class Rename(Struct, array_like=True):
    class_name: str
    new_name: str
    slot: str | None
    class_side: bool


class ExpectRename(Request[None], tag="sync.expect_rename"):
    """Send before the files change. With `slot`, that slot or class variable gets the new name."""

    class_name: str
    new_name: str
    slot: str | None = None
    class_side: bool = False


class NotLoaded(Request[None], tag="sync.not_loaded"):
    """The packages of the project that syncing leaves alone, in place of those named before."""

    packages: list[str]


class Hold(Struct, array_like=True):
    text: str | None
    reasons: list[str]
    likely_renames: list[tuple[str, str]] = []


class Entry(Struct, array_like=True):
    file: str
    image: str | None
    path: str
    held: Hold | None
    shadowed: str | None


class Edit(Struct, array_like=True):
    text: str | None
    original: str | bool | None
    """False if it is not known."""


class LoadFailure(Struct, array_like=True):
    text: str | None
    message: str
    position: int | None


class Known(Struct, array_like=True):
    text: str | None
    package: str | None
    in_library: bool
    entry: Entry | None
    edit: Edit | None
    failure: LoadFailure | None


class Read(Request[list[Known]], tag="sync.read"):
    keys: list[str]


class RealNames(Request[dict[str, str]], tag="sync.real_names"):
    """Those of the names that are a second name for a class, each with the class's own."""

    names: list[str]


class Comparison(Struct):
    revision: int
    last_change: int
    files: dict[str, dict[str, str]]
    """Each file that needs a look, with the texts that it last gave."""
    edited: list[str]
    held: list[str]
    renames: list[Rename]
    not_loaded: list[str]
    has_baselines: bool
    runtime: str
    known: list[Known]


class Compare(Request[Comparison], tag="sync.compare"):
    """With `complete`, a file that is not listed is gone. `scan` also finds unannounced edits.

    `keys` are read in the same request, which saves a `Read` when they were guessed right.
    """

    stamps: dict[str, str | None]
    complete: bool
    scan: bool = False
    keys: list[str] = field(default_factory=list)


class NoteSilentChanges(Request[bool], tag="sync.note_silent"):
    """Like `Compare.scan`, but quick: it reads only classes whose compiled methods are new to it.

    Answers whether it found a change.
    """


class Step(Struct):
    """`put` makes `text` the image's, `mark` only notes that `text` and `image` are in step, and `rename`
    gives a class the name `text`. `image` is the image's text as the client read it.

    `initializes` runs the class-side `initialize` that the step puts. `likely_renames` are old and new names
    of slots, which the ledger keeps if it holds the step back.
    """

    action: Literal["put", "mark", "rename"]
    key: str
    text: str | None
    image: str | None
    path: str
    confirmed: bool = False
    shadows: bool = False
    initializes: bool = False
    likely_renames: list[tuple[str, str]] = []


class Carry(Struct):
    """The values of a slot that is renamed or, if the names are equal, moves to another class."""

    class_name: str
    side: Side
    old: str
    new: str
    new_owners: list[str] = field(default_factory=list)
    """Of a move: the changed classes that will have the slot, if only by inheritance, or define the class
    variable."""


class StepResult(Struct):
    key: str
    outcome: Literal["compiled", "removed", "failed", "held", "initialized"]
    message: str = ""
    position: int | None = None
    reasons: list[str] = []


class Undeclared(Struct, array_like=True):
    key: str
    path: str
    uses: list[tuple[str, int]]


class FailedInitializer(Struct, array_like=True):
    """A class-side `initialize` that has not got through since it was loaded."""

    key: str
    path: str
    message: str
    session: str


class Applied(Struct):
    revision: int
    results: list[StepResult]
    undeclared: list[Undeclared]
    failed_initializers: list[FailedInitializer]


class Apply(Request[Applied | None], tag="sync.apply"):
    """Answers None, having done nothing, if `revision` or a step's `image` is out of date."""

    revision: int | None
    steps: list[Step]
    carries: list[Carry] = field(default_factory=list)
    stamps: dict[str, str | None] = field(default_factory=dict)
    gone: list[str] = field(default_factory=list)
    packages: list[str] = field(default_factory=list)
    renames: list[Rename] | None = None


class Loaded(Event, tag="loaded"):
    results: list[StepResult]


class CacheReport(Request[None], tag="sync.cache_report"):
    """Keep `report` for these files, unless the image has changed since `revision` and `last_change`."""

    revision: int
    last_change: int
    fingerprint: str
    report: str
