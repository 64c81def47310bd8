"""Changes to the project's files: drafted in memory, one definition at a time, then written."""

import contextlib
import os
import re
from functools import lru_cache

from msgspec.structs import replace

from pharo_server.errors import StliveError
from pharo_server.project import Project
from pharo_server.wire.messages.sync import ClassShape
from st_source.encoding import SourceError
from st_source.files import layout, properties
from st_source.positions import LineIndex, to_cr
from st_source.syntax.lexer import is_identifier
from st_source.syntax.parser import parse_method
from st_source.tonel import patch
from st_source.tonel.reader import TonelFile, read_tonel
from st_source.tonel.writer import MethodText, Style, file_text
from st_sync.locating.locations import Location, location_in
from st_sync.model import stamps, texts
from st_sync.model.sources import Source, Sources
from st_sync.saving import files

_UNFIT = re.compile(r"""^[. ]|[. ]$|[\0-\x1f/\\:*?"<>|]|^(?:con|prn|aux|nul|com\d|lpt\d)$|\.package$""", re.I)


_read = lru_cache(maxsize=4)(read_tonel)  # each draft is read to be checked, and again to be changed


class TraitMethod(MethodText):
    """Pharo's writer says `classSide` for a trait in an extension file too, which cannot tell it is one."""

    def text(self, kind: str, style: Style) -> str:
        return super().text("Trait", style)


class Drafts:
    """A change that cannot be written, or would not read back, raises `SourceError`."""

    def __init__(self, sources: Sources) -> None:
        self.sources = sources
        self.paths = set(stamps.scan(sources.folder))
        self.originals: dict[str, Source] = {}
        self.texts: dict[str, str | None] = {}
        self.twins: set[str] = set()
        """Files that stood in the way of one whose name differs only in case."""

    def file(self, path: str) -> TonelFile | None:
        if path in self.texts:
            text = self.texts[path]
            return None if text is None else _read(text)
        if path not in self.originals:
            self.originals[path] = self.sources.get(path)
        source = self.originals[path]
        if source.fault:
            raise SourceError(f"{path}: {source.fault}")
        if source.file is not None and not source.file.is_sound:
            raise SourceError(f"{path} does not parse ({source.file.errors[0].message}). Mend it first.")
        return source.file

    def path_for(self, package: str, name: str, kind: str) -> str:
        if _UNFIT.search(package) or not 0 < len(package.encode(errors="replace")) < 200:
            raise SourceError(f"The package name {package!r} cannot name a folder. Rename the package.")
        if f"{package}.package" in self.paths:
            raise SourceError(
                f"{package} is in FileTree format, which stlive does not write. Convert it to Tonel."
            )
        if kind != "Package" and not (is_identifier(name) and len(name.encode()) < 200):
            raise SourceError(f"The class name {name!r} cannot name a file. Rename the class.")
        path = f"{package}/package.st" if kind == "Package" else f"{package}/{name}.{kind.lower()}.st"
        if path not in self.paths and (
            twin := next((p for p in self.paths if p.lower() == path.lower()), None)
        ):
            self.twins.add(twin)
            raise SourceError(f"{path} and {twin} are one file on macOS and Windows. Choose another name.")
        return path

    def home_of(self, class_name: str) -> str | None:
        """The file that defines a class, going by its name."""
        endings = (f"/{class_name}.class.st", f"/{class_name}.trait.st", f"/{class_name}.st")
        return min((path for path in self.paths if path.endswith(endings)), default=None)

    def style_for(self, package: str) -> Style:
        """That of a class file nearby: the others do not tell version 2 from 3."""
        ranked = sorted(
            self.paths, key=lambda p: (not p.endswith(".class.st"), not p.startswith(package + "/"), p)
        )
        for path in ranked[:20]:
            file = self.sources.get(path).file
            if file is not None and file.definition is not None:
                return Style.of(file)
        return Style(3, os.linesep)

    def put_package(self, package: str) -> str:
        path = self.path_for(package, "", "Package")
        if self.file(path) is None:
            self.set(path, file_text("Package", {"name": package}, "", [], self.style_for(package)))
        return path

    def put_class(self, path: str, shape: ClassShape) -> None:
        file, kind = self.file(path), texts.kind_of(shape)
        if file is None:
            self.put_package(shape.package)
            style = self.style_for(shape.package)
            self.set(path, file_text(kind, texts.properties_of(shape, style), "", [], style))
        elif file.definition is None or file.definition.name != shape.name:
            raise SourceError(f"{path} defines something else than {shape.name}. Move it out of the way.")
        else:
            listed = [each.definition for each in file.definition.class_variables]
            if sorted(listed) == shape.class_variables:
                shape = replace(shape, class_variables=listed)
            self.set(path, patch.put_definition(file, kind, texts.properties_of(shape, Style.of(file))))

    def put_comment(self, path: str, comment: str) -> None:
        self.set(path, patch.put_comment(self._existing(path), to_cr(comment)))

    def put_method(self, path: str, method: MethodText) -> None:
        file, package = self.file(path), path.partition("/")[0]
        if file is None and path.endswith(".extension.st"):
            self.put_package(package)
            file = read_tonel(
                file_text("Extension", {"name": method.class_name}, "", [], self.style_for(package))
            )
        text = patch.put_method(file or self._existing(path), method)
        written = _read(text)
        if not written.is_sound or not patch.find_method(
            written, method.class_name, method.is_class_side, method.selector
        ):
            raise SourceError(
                "Tonel cannot hold this source: it has merge markers, or unpaired brackets or quotes."
            )
        self.set(path, text)

    def remove_method(self, path: str, class_name: str, class_side: bool, selector: str) -> None:
        file = self.file(path)
        if file is not None:
            text = patch.remove_method(file, class_name, class_side, selector)
            is_spent = path.endswith(".extension.st") and not _read(text).methods
            self.set(path, None if is_spent else text)

    def set(self, path: str, text: str | None) -> None:
        self.file(path)
        self.texts[path] = text
        (self.paths.discard if text is None else self.paths.add)(path)

    def changed_paths(self) -> list[str]:
        """What is removed comes last, so that an interruption loses no definition that moves."""
        changed = [path for path in self.texts if self._data(path) != self.originals[path].data]
        return sorted(changed, key=lambda path: (self.texts[path] is None, path))

    def write(self, path: str) -> None:
        """Raises `SourceError` if the file has changed since it was read, or cannot be written."""
        original = self.originals[path]
        try:
            is_first = not layout.package_folders(self.sources.folder)
            files.replace(original.full_path, original.data, self._data(path))
            marker = os.path.join(self.sources.folder, properties.NAME)
            if is_first and not os.path.exists(marker):
                files.replace(marker, None, properties.TEXT.encode())
        except files.FileChanged:
            raise SourceError(f"{path} was changed meanwhile, and is left as it is. Try again.") from None
        except OSError as error:
            raise SourceError(f"{path} cannot be written: {error.strerror}.") from None
        if self.texts[path] is None:
            with contextlib.suppress(OSError):  # the folder goes with its last file
                os.rmdir(os.path.dirname(original.full_path))

    def _data(self, path: str) -> bytes | None:
        text = self.texts[path]
        return None if text is None else text.encode(errors="replace")

    def _existing(self, path: str) -> TonelFile:
        file = self.file(path)
        if file is None:
            name = os.path.basename(path).partition(".")[0]
            raise SourceError(f"{path} is gone. `stlive drift {name} --keep image` writes it again.")
        return file


def add_method(
    project: Project,
    class_name: str,
    class_side: bool,
    source: str,
    protocol: str,
    package: str | None = None,
) -> Location:
    """Add a method to its class's file or, for a class from elsewhere, to an extension file of `package`.

    Answers the place of its body. The image gets it with the next sync.
    """
    source = to_cr(source).strip()
    tree, drafts = parse_method(source), Drafts(Sources(project.source_folder()))
    if tree.errors:
        raise StliveError("syntax_error", f"The method does not parse: {tree.errors[0].message}.")
    try:
        path = drafts.home_of(class_name)
        if path is None:
            package = package or _main_package(drafts)
            path, protocol = drafts.path_for(package, class_name, "Extension"), f"*{package}"
        file = drafts.file(path)
        if file and patch.find_method(file, class_name, class_side, tree.selector):
            raise SourceError(f"{path} already has a method {tree.selector}. Edit that one.")
        drafts.put_method(path, MethodText(class_name, class_side, tree.selector, protocol, source))
        for each in drafts.changed_paths():
            drafts.write(each)
    except SourceError as error:
        raise StliveError("write_failed", str(error)) from None
    file = drafts.file(path)
    method = file and patch.find_method(file, class_name, class_side, tree.selector)
    assert file and method
    body = file.text[method.body_start : method.body_end]
    span = (method.body_end - len(body.lstrip()), method.body_end)
    return location_in(drafts.originals[path].full_path, LineIndex(file.text), span, "file")


def _main_package(drafts: Drafts) -> str:
    packages = {path.partition("/")[0] for path in drafts.paths if not path.startswith("BaselineOf")}
    if not packages:
        raise SourceError("The project has no package to put the method in. Create one first.")
    return min(packages, key=lambda name: ("Test" in name, len(name), name))
