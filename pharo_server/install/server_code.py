"""The server's Smalltalk sources, as each runtime loads them."""

import hashlib
from pathlib import Path

import msgspec
from msgspec import Struct

from st_source.files import in_use

SOURCES = Path(__file__).parents[1] / "src"
INSTALLER = Path(__file__).with_name("install.st")
UNINSTALLER = Path(__file__).with_name("uninstall.st")
_RUNTIME_SUFFIXES = {"pharo": "-Pharo", "embedded": "-Embedded"}
_LAYOUTS = {
    "normal": "FixedLayout",
    "variable": "VariableLayout",
    "words": "WordLayout",
    "compiledMethod": "CompiledMethodLayout",
}


class ServerClass(Struct):
    name: str
    superclass: str
    package: str
    comment: str
    slots: list[str]
    class_slots: list[str]
    layout: str


class ServerMethod(Struct):
    class_name: str
    class_side: bool
    selector: str
    protocol: str
    source: str
    package: str


class ServerCode(Struct):
    """What `install.st` reads. Superclasses come first."""

    classes: list[ServerClass]
    methods: list[ServerMethod]


def packages(runtime: str) -> list[Path]:
    """Every package but those whose name ends in another runtime's."""
    foreign = tuple(suffix for name, suffix in _RUNTIME_SUFFIXES.items() if name != runtime)
    return sorted(path for path in SOURCES.glob("Stlive-*") if not path.name.endswith(foreign))


def digest(runtime: str) -> str:
    total = hashlib.sha256()
    for path in _files(runtime):
        total.update(path.read_bytes())
    return total.hexdigest()[:16]


def release() -> str:
    from importlib.metadata import PackageNotFoundError, version

    try:
        return version("stlive")
    except PackageNotFoundError:
        return "0"


def install_settings(folder: Path, *, anew: bool = False) -> dict[str, str]:
    """Put the code for Pharo into `folder`, and answer what `install.st` must know of it."""
    current = digest("pharo")
    code = folder / f"server-{current}.json"
    if anew or not code.exists():
        for old in folder.glob("server-*.json"):
            old.unlink()
        partial = code.with_suffix(".partial")
        partial.write_bytes(msgspec.json.encode(read("pharo")))
        in_use.replace(partial, code)
    return {"digest": current, "release": release(), "code": str(code)}


def read(runtime: str) -> ServerCode:
    from st_source.tonel.reader import read_tonel

    classes: dict[str, ServerClass] = {}
    methods: list[ServerMethod] = []
    for path in _files(runtime):
        file = read_tonel(path.read_text(encoding="utf-8"))
        found, package = file.definition, path.parent.name
        if found is not None and found.kind == "Class":
            classes[found.name] = ServerClass(
                found.name,
                found.superclass or "Object",
                package,
                found.comment or "",
                [slot.name for slot in found.slots],
                [slot.name for slot in found.class_slots],
                _LAYOUTS[found.layout],
            )
        methods += (
            ServerMethod(it.class_name, it.is_class_side, it.selector, it.protocol, it.source, package)
            for it in file.methods
        )

    def depth(each: ServerClass) -> int:
        return 1 + depth(classes[each.superclass]) if each.superclass in classes else 0

    return ServerCode(sorted(classes.values(), key=depth), methods)


def _files(runtime: str) -> list[Path]:
    return [path for package in packages(runtime) for path in sorted(package.glob("*.*.st"))]
