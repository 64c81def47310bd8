"""The image's part in a refactoring: it may have code that no file has, and it must hear of renames first."""

from collections.abc import Iterable, Sequence

from pharo_server.errors import StliveError
from pharo_server.project import Project as ProjectFolder
from st_analysis.edits import Edits
from st_analysis.index.summary import MethodInfo
from st_analysis.model.document import Document
from st_analysis.refactoring.change import Change, Refusal, Rename
from st_analysis.refactoring.checking import changed_methods
from st_analysis.refactoring.initializers import edited_initializers
from st_analysis.refactoring.project import Project
from st_ops.code.browsing import MethodEntry
from st_ops.code.renaming import expect_rename, users_in_image
from st_ops.image import Image
from st_source.syntax.lexer import selector_parts, tokenize
from st_sync.loading.initializers import note_refactored
from st_sync.model.report import Drift

_SERVER_PACKAGES = "Stlive-"
_SAVE_FIRST = "Save that to its file (`stlive save --all`) or revert it first."


def users_of_withdrawn(image: Image, change: Change) -> list[list[MethodEntry]]:
    """The image's methods that use each of the change's withdrawn names."""
    return [
        users_in_image(image, each.name, with_source=bool(each.check_library_source))
        for each in change.withdrawn
    ]


def check_image_code(
    project: Project, change: Change, drift: Iterable[Drift], users: Sequence[Sequence[MethodEntry]]
) -> None:
    """Raises `Refusal` if the change would break or overrule code that only the image has.

    It asks nothing of the image, so the thread that owns the codebase can call it.
    """
    unsaved = [each for each in drift if each.state in ("image_ahead", "conflict") and each.kind != "comment"]
    edited = _edited_definitions(project, change) if unsaved else set()
    for each in unsaved:
        if (each.class_name, each.class_side, each.selector) in edited:
            raise Refusal(
                f"{each.label} would change, but the image has another version of it. {_SAVE_FIRST}"
            )
        source = each.image_text or ""
        words = {source[token.start : token.end] for token in tokenize(source)[0]}
        for name in (withdrawn.name.name for withdrawn in change.withdrawn):
            if words.issuperset(selector_parts(name)):
                raise Refusal(
                    f"{each.label} uses '{name}' in a version that only the image has. {_SAVE_FIRST}"
                )
    for withdrawn, entries in zip(change.withdrawn, users, strict=True):
        for entry in entries:
            method = MethodInfo(entry.class_name, entry.class_side, entry.selector)
            if _is_in_project(project, method) or _is_the_servers(project, method):
                continue
            if entry.origin == "application":
                raise Refusal(
                    f"{method} uses '{withdrawn.name.name}' and exists only in the image. {_SAVE_FIRST}"
                )
            if withdrawn.check_library_user:
                withdrawn.check_library_user(method)
            if withdrawn.check_library_source:
                withdrawn.check_library_source(method, entry.source or "")


def spare_initializers(folder: ProjectFolder, edits: Edits) -> None:
    """No image will run a class-side `initialize` again for these edits, or for their undo."""
    try:
        note_refactored(folder, [(each.before, each.after) for each in edited_initializers(edits)])
    except OSError as error:
        message = f"{folder.state} cannot be written: {error.strerror}. No file was changed."
        raise StliveError("io_error", message) from None


def announce(image: Image, renames: Iterable[Rename]) -> None:
    for each in renames:
        expect_rename(image, each.old, each.new_name)


def _edited_definitions(project: Project, change: Change) -> set[tuple[str | None, bool, str | None]]:
    """Class, side and selector. A class's own definition has no selector."""
    edits = change.edits
    versions = [(old, Document(path, edits.result_for(path))) for path, old in edits.originals.items()]
    versions += [(Document(path, ""), Document(path, text)) for path, text in edits.new_files.items()]
    versions += [(project.read(path), Document(path, "")) for path in edits.removals]
    edited: set[tuple[str | None, bool, str | None]] = set()
    for old, new in versions:
        methods = [*changed_methods(old, new), *changed_methods(new, old)]
        edited.update((each.class_name, each.is_class_side, each.selector) for each in methods)
        if _properties(old) != _properties(new):
            edited.update((each.definition.name, False, None) for each in (old, new) if each.definition)
    return edited


def _properties(document: Document) -> object:
    return document.tonel and document.tonel.definition and document.tonel.definition.properties


def _is_in_project(project: Project, method: MethodInfo) -> bool:
    """A method that comes from a trait is listed by the image for each class that uses the trait."""
    from_trait = project.codebase.methods(method.behavior).get(method.selector)
    return project.codebase.is_in_files(method) or bool(from_trait and from_trait.path)


def _is_the_servers(project: Project, method: MethodInfo) -> bool:
    """Our own server shares the image, but its classes never meet the project's."""
    owner = project.codebase.class_named(method.class_name)
    return bool(owner and not owner.path and owner.package.startswith(_SERVER_PACKAGES))
