"""Writes what is ahead in the image to the files."""

import os
from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import astuple, replace

from pharo_server.errors import StliveError
from pharo_server.project import Project
from pharo_server.wire.messages.sync import Apply, ClassShape, OwnPackages, Step
from st_source.encoding import SourceError
from st_source.positions import with_line_ends
from st_sync.loading.plan import choice_for
from st_sync.loading.syncer import Syncer
from st_sync.model import diffing, texts
from st_sync.model.order import needs_of
from st_sync.model.sources import Source
from st_sync.model.survey import Item, Survey
from st_sync.saving import replaced
from st_sync.saving.editing import Drafts, TraitMethod
from st_sync.saving.export import ExportSurvey, survey_of

_UNPACKAGED = "_UnpackagedPackage"
_OBSOLETE = "AnObsolete"
_SLOT_FIELDS = ("slots", "class_slots", "class_variables")


class SavedFile(Struct):
    path: str
    action: str
    """created, changed or removed."""
    definitions: list[str]
    diff: str
    copy: str | None = None
    """The file as it was, if an edit of it was overruled."""


class Skipped(Struct):
    label: str
    reason: str


class SaveReport(Struct):
    files: list[SavedFile]
    skipped: list[Skipped]


def save(
    syncer: Syncer,
    packages: Collection[str] | None = None,
    *,
    folder: str | None = None,
    dry_run: bool = False,
    forced: Collection[str] = (),
    being_edited: Collection[str] = (),
) -> SaveReport:
    """Save these packages, or all. With `forced`, save just those keys, over whatever the files have.

    Nothing is written if one of the files is `being_edited`, which holds real paths.
    """
    with syncer.lock:
        survey = survey_of(syncer, folder)
        saving = _Saving(survey, forced)
        unknown = set(packages or ()) - saving.folders - {each.package for each in survey.items.values()}
        if unknown := unknown and unknown - set(syncer.client.call(OwnPackages())):
            message = f"The project has no package {min(unknown)}. `stlive package list` shows the names."
            raise StliveError("not_found", message)
        saving.draft(packages)
        if dry_run:
            return saving.report()
        saving.check_not_among(being_edited)
        saving.keep_copies(syncer.project)
        saving.write()
        if not isinstance(survey, ExportSurvey):
            syncer.client.call(Apply(None, saving.marks()))
        report = saving.report()
        if saving.has_freed_a_name():
            rest = save(syncer, packages, folder=folder, forced=forced, being_edited=being_edited)
            return SaveReport(report.files + rest.files, rest.skipped)
        return report


class _Saving:
    def __init__(self, survey: Survey, forced: Collection[str]) -> None:
        self._survey = survey
        self._forced = forced
        self._drafts = Drafts(survey.sources)
        self.folders = {path.partition("/")[0] for path in self._drafts.paths}
        self._paths: dict[Item, list[str]] = {}
        """For each drafted definition, the file that it goes to or leaves, then one that it moves from."""
        self._moved: dict[str, str] = {}
        self._skipped: dict[str, str] = {}
        self._failed: set[str] = set()
        self._copies: dict[str, str] = {}
        self._orphans = [
            (each.label, needed.removeprefix(_OBSOLETE))
            for each in survey.items.values()
            if each.key.kind == "class" and each.image
            for needed in needs_of(each.image)
            if needed.startswith(_OBSOLETE)
        ]

    def draft(self, packages: Collection[str] | None) -> None:
        chosen = [each for each in self._survey.items.values() if self._is_chosen(each, packages)]
        self._survey.look_at(each.key.name for each in chosen if each.key.kind != "package")
        order = ("class", "comment", "method", "package")
        for item in sorted(chosen, key=lambda each: (order.index(each.key.kind), each.image is None)):
            if item.key.name in self._skipped and item.key.kind != "package" and not self._has_home(item):
                continue  # its class's reason says it all
            try:
                self._check(item)
                self._paths[item] = getattr(self, f"_draft_{item.key.kind}")(item)
            except SourceError as error:
                self._skipped[item.label] = str(error)

    def check_not_among(self, being_edited: Collection[str]) -> None:
        """An editor's next save would take the code out of the file again, and a sync out of the image."""
        originals = self._drafts.originals
        paths = [
            e
            for e in self._drafts.changed_paths()
            if os.path.realpath(originals[e].full_path) in being_edited
        ]
        if paths:
            raise StliveError(
                "unsaved_edits",
                f"Nothing is written, because the editor has unsaved edits of {', '.join(paths)}. "
                "Save or revert them first.",
            )

    def keep_copies(self, project: Project) -> None:
        """The image may never have had what is overruled, nor git either."""
        overruled = [paths for item, paths in self._paths.items() if item.sync_state != "image_ahead"]
        originals = {path: self._drafts.originals[path].data for paths in overruled for path in paths}
        self._copies = replaced.keep(
            project, {path: data for path, data in originals.items() if data is not None}
        )

    def has_freed_a_name(self) -> bool:
        """After a rename that changes only the case, the new file can be written once the old has gone."""
        return bool(self._drafts.twins - self._drafts.paths - self._failed)

    def write(self) -> None:
        left = {paths[1]: paths[0] for paths in self._paths.values() if len(paths) > 1}
        for path in sorted(self._drafts.changed_paths(), key=lambda path: path in left):
            try:
                if left.get(path) in self._failed:
                    raise SourceError(f"{path} stays as it is, since {left[path]} was not written.")
                self._drafts.write(path)
            except SourceError as error:
                self._failed.add(path)
                labels = [item.label for item, paths in self._paths.items() if path in paths]
                self._skipped = dict.fromkeys(labels or [path], str(error)) | self._skipped

    def marks(self) -> list[Step]:
        """What the ledger is to note: the text as it will be read from the file, beside the image's."""
        written = {
            path: Source("", path, None if text is None else text.encode(errors="replace")).definitions
            for path, text in self._drafts.texts.items()
        }
        steps = []
        for item, paths in self._paths.items():
            if not self._failed.intersection(paths):
                found = written.get(paths[0], {}).get(item.label)
                steps.append(Step("mark", item.label, found.text if found else None, item.image, paths[0]))
        for path in self._drafts.changed_paths():
            if path.endswith("/package.st") and path not in self._failed:
                steps += [Step("mark", key, e.text, e.text, path) for key, e in written[path].items()]
        return steps

    def report(self) -> SaveReport:
        labels: dict[str, list[str]] = {}
        for item, paths in self._paths.items():
            for path in paths:
                labels.setdefault(path, []).append(item.label)
        files = []
        for path in sorted(set(self._drafts.changed_paths()) - self._failed):
            source, new = self._drafts.originals[path], self._drafts.texts[path]
            old = source.file.text if source.file else None
            action = "created" if old is None else "removed" if new is None else "changed"
            before, after = (text and with_line_ends(text, "\n").removesuffix("\n") for text in (old, new))
            diff = diffing.diff(before, after, path, path)
            names = sorted(labels.get(path, []))
            files.append(SavedFile(source.full_path, action, names, diff, self._copies.get(path)))
        return SaveReport(files, [Skipped(*each) for each in sorted(self._skipped.items())])

    def _is_chosen(self, item: Item, packages: Collection[str] | None) -> bool:
        if self._forced:
            return self._is_forced(item) and item.sync_state not in ("in_step", "alike")
        is_named = packages is None or item.package in packages or item.path.partition("/")[0] in packages
        return is_named and item.sync_state in ("image_ahead", "conflict")

    def _is_forced(self, item: Item) -> bool:
        """A class that one side lacks altogether takes its members along."""
        owner = self._survey.items.get(item.key.name) if item.key.kind != "package" else None
        if owner is not None and owner.label in self._forced and None in (owner.file, owner.image):
            return True
        return item.label in self._forced

    def _has_home(self, item: Item) -> bool:
        owner = self._survey.items[item.key.name]
        return owner.image is not None and (owner.file is not None or owner.known.in_library)

    def _check(self, item: Item) -> None:
        if item.sync_state == "conflict" and not self._is_forced(item):
            raise SourceError(f"The file has changed too. {choice_for(item)}")
        if item.image is not None and item.package in (None, "", _UNPACKAGED):
            raise SourceError("It is in no package. Give it one.")
        if item.known.in_library and item.package not in self.folders:
            advice = "Give it the protocol *YourPackage, or revert" if item.key.selector else "Revert"
            raise SourceError(f"It belongs to the library's package {item.package}. {advice} the change.")
        if item.key.kind == "class":
            self._check_nothing_is_orphaned(item)

    def _check_nothing_is_orphaned(self, item: Item) -> None:
        """An image lets a class go that others still need, but files like that would never load."""
        for each, removed in self._orphans:
            if item.label in (each, removed):
                raise SourceError(
                    f"{each} still needs {removed}, which was removed. "
                    f"Change or remove {each}, or bring {removed} back."
                )

    def _expect(self, item: Item, *paths: str) -> None:
        """The files were read again to be patched, and may have changed since they were compared."""
        for path in paths:
            self._drafts.file(path)
            found = self._drafts.originals[path].definitions.get(item.label)
            is_here = item.definition is not None and path == item.path
            if (found.text if found else None) != (item.file if is_here else None):
                raise SourceError(f"{path} was changed meanwhile, and is left as it is. Try again.")

    def _draft_class(self, item: Item) -> list[str]:
        drafts, old = self._drafts, item.path if item.definition else None
        if item.image is None:
            self._expect(item, item.path)
            self._check_nothing_else_in(item.path)
            drafts.set(item.path, None)
            return [item.path]
        shape = _merged(item)
        kind = texts.kind_of(shape)
        stays = old and old.startswith(shape.package + "/") and old.endswith(".trait.st") == shape.is_trait
        path = old if old and stays else drafts.path_for(shape.package, shape.name, kind)
        self._expect(item, path, old or path)
        if old and not stays:
            file = drafts.file(old)
            if drafts.file(path) is not None or file is None:
                raise SourceError(f"{path} is in the way. Move it.")
            drafts.put_package(shape.package)
            drafts.set(path, file.text)
            drafts.set(old, None)
            self._moved[old] = path
        drafts.put_class(path, shape)
        self._moved[item.label] = path
        return [path] if stays or not old else [path, old]

    def _check_nothing_else_in(self, path: str) -> None:
        for key, each in self._drafts.originals[path].definitions.items():
            other = self._survey.items.get(key)
            if other is None or other.image is not None or each.text != other.file:
                raise SourceError(f"{path} also holds {key}. Remove the class from the file by hand.")
            if other.sync_state != "image_ahead" and not self._is_forced(other):
                raise SourceError(f"{path} has an edit of {key} that the image never had. Pick a side first.")

    def _draft_comment(self, item: Item) -> list[str]:
        path = self._home(item)
        self._expect(item, item.path or path)
        if item.image is not None or self._drafts.file(path) is not None:
            self._drafts.put_comment(path, item.image or "")
        return [path]

    def _draft_method(self, item: Item) -> list[str]:
        key, drafts = item.key, self._drafts
        old = self._moved.get(item.path, item.path) if item.definition else None
        path = item.path if item.image is None else self._target(item, old)
        self._expect(item, item.path or path)
        if item.image is not None:
            if path != old:
                self._expect(item, path)
            method, owner = texts.method_of(key, item.image), self._survey.items[key.name].image
            is_trait = owner is not None and texts.shape_of(owner).is_trait
            _check_literals_survive(item.image)
            drafts.put_method(path, TraitMethod(*astuple(method)) if is_trait else method)
        if old and (item.image is None or old != path):
            drafts.remove_method(old, key.name, key.class_side, key.selector or "")
        return [old or path] if item.image is None else [path, old] if old and old != path else [path]

    def _draft_package(self, item: Item) -> list[str]:
        if item.image is not None:
            return [self._drafts.put_package(item.key.name)]
        if any(path.startswith(item.key.name + "/") and path != item.path for path in self._drafts.paths):
            raise SourceError("Its folder still has other files. Save or remove those first.")
        self._drafts.set(item.path, None)
        return [item.path]

    def _target(self, item: Item, old: str | None) -> str:
        assert item.image and item.package
        owner = self._survey.items[item.key.name]
        if item.package == owner.package or not item.image.startswith("*"):
            return self._home(item)
        if old and old.startswith(item.package + "/") and old.endswith(".extension.st"):
            return old
        return self._drafts.path_for(item.package, item.key.name, "Extension")

    def _home(self, item: Item) -> str:
        owner = self._survey.items[item.key.name]
        path = self._moved.get(owner.label) or owner.path
        if not path:
            raise SourceError(f"No file defines {owner.label} yet. Save the package {owner.package} too.")
        return path


def _check_literals_survive(text: str) -> None:
    """Tonel loads every line end as a carriage return, and drops the blanks at a method's end."""
    literals = texts.literals_in(text)
    if any("\n" in each for each in literals):
        raise SourceError(
            "A literal in it holds a line feed, which would load from the file as a carriage return. "
            "Write it as `String lf` or `Character lf`."
        )
    if literals != texts.literals_in(text.rstrip()):
        raise SourceError(
            "It ends in a blank character literal, which would not load from the file. "
            "Write it as `Character space` or the like."
        )


def _merged(item: Item) -> ClassShape:
    """The image's definition, with the file's spelling for whatever the image has not changed.

    The embedded runtime has no special slots or layouts, and must not erase them from a file.
    """
    assert item.image
    new, entry = texts.shape_of(item.image), item.known.entry
    new.class_traits = new.class_traits or texts.default_class_traits(new.traits)
    if item.file is None or entry is None or entry.image is None:
        return new
    base, old, now = texts.shape_of(entry.file), texts.shape_of(entry.image), texts.shape_of(item.image)
    kept = {
        name: getattr(base, name)
        for name in now.__struct_fields__
        if getattr(now, name) == getattr(old, name)
    }
    if now.traits != old.traits:
        kept.pop("class_traits", None)
    for name in _SLOT_FIELDS:
        spelled = {texts.slot_name(each): each for each in getattr(base, name)}
        slots = getattr(now, name)
        kept.setdefault(name, [spelled.get(e, e) if e in getattr(old, name) else e for e in slots])
    return replace(new, **kept)
