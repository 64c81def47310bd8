"""What a sync has to say."""

from typing import Literal

from msgspec import Struct

from st_sync.model.diffing import diff

State = Literal["file_ahead", "image_ahead", "conflict", "pending_removal", "load_failed"]
Change = Literal["added", "changed", "removed"]
Kind = Literal["method", "class", "comment", "package"]


class Problem(Struct):
    """A fault at a place in a file. Lines and UTF-16 columns count from 1."""

    path: str
    line: int
    column: int
    message: str
    severity: Literal["error", "warning"] = "error"
    code: str = "syntax"
    """syntax, unreadable, duplicate, load_failed, initialize, undeclared, unavailable, baseline,
    needs_pharo, unloadable (by Pharo's own reader) or misfiled (by it)."""
    label: str | None = None

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}: {self.severity}: {self.message}"


class Drift(Struct):
    """A definition that differs between file and image. The texts are for people to read.

    `path` and `line` are the definition's own or, for one that no file has, those of its class.
    """

    state: State
    kind: Kind
    label: str
    class_name: str | None
    class_side: bool
    selector: str | None
    package: str | None
    path: str | None
    line: int | None
    file_text: str | None
    image_text: str | None
    message: str
    likely_renames: list[tuple[str, str]] = []
    """Of a pending removal: old and new names of slots that may have been renamed."""
    advice: str = ""
    """The end of `message`, which says how a shell settles it."""

    @property
    def cause(self) -> str:
        """`message` for an editor, which has actions of its own."""
        return self.message.removesuffix(self.advice).rstrip()

    @property
    def change(self) -> Change:
        """What the side that is ahead did. A conflict is `removed` if either side did that."""
        if self.file_text is not None and self.image_text is not None:
            return "changed"
        ahead = self.image_text if self.state == "image_ahead" else self.file_text
        return "removed" if ahead is None or self.state == "conflict" else "added"

    @property
    def summary(self) -> str:
        """`state` and `change` in a few words."""
        if self.state == "conflict":
            if self.change == "changed":
                return "changed on both sides"
            lost, kept = ("file", "image") if self.file_text is None else ("image", "file")
            return f"removed from the {lost}, changed in the {kept}"
        done = {"added": "added to", "changed": "changed in", "removed": "removed from"}[self.change]
        remark = {"pending_removal": ", needs confirming", "load_failed": ", does not load"}
        return f"{done} the {'image' if self.state == 'image_ahead' else 'file'}{remark.get(self.state, '')}"

    def diff(self) -> str:
        return diff(self.file_text, self.image_text, f"file: {self.label}", f"image: {self.label}")


class MisplacedFile(Struct):
    """A Tonel file under the source folder that is not loaded."""

    path: str
    defines: str
    """The class or trait that it defines or extends; if that cannot be read, the start of the file's name."""
    wanted: str
    """Where it would be loaded."""
    is_in_package: bool
    """It lies in a package's folder, at any depth, so its author most likely takes it for loaded."""

    def advice(self) -> str:
        return f"{self.path} is not loaded, because of its name or its place. Move it to {self.wanted}."


class SyncReport(Struct):
    """`compiled` and `removed` are this sync's doing. What is wrong is repeated until it is gone."""

    compiled: list[str] = []
    removed: list[str] = []
    problems: list[Problem] = []
    drift: list[Drift] = []
    waiting: bool = False
    """Removals wait for a quiet moment, or for git."""
    notes: list[str] = []
    """What became of an image that had to be restarted. Only the client that did so is told."""
    renamed: dict[str, str] = {}
    """New names by old, of the classes that this sync renamed in place."""
    misplaced_files: list[MisplacedFile] = []
    initialized: list[str] = []
    """The classes that were there before, and whose class-side `initialize` this sync has run."""

    @property
    def changed(self) -> bool:
        return bool(self.compiled or self.removed)

    @property
    def errors(self) -> list[Problem]:
        return [each for each in self.problems if each.severity == "error"]
