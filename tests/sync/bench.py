"""A project with a running image, and short ways to write Tonel."""

import contextlib
import queue
import shutil
from pathlib import Path

from pharo_server.wire.messages.runs import Sessions, Terminate
from pharo_server.wire.messages.sync import Changes, CompileMethod, NotLoaded
from st_sync.loading.syncer import Syncer
from st_sync.loading.watcher import Watcher
from st_sync.saving import drift, saver


def method(owner, source, protocol="accessing"):
    """`source` is the pattern, a `|`, and one line of body."""
    pattern, _, body = source.partition(" | ")
    return f"\n{{ #category : '{protocol}' }}\n{owner} >> {pattern} [\n\n\t{body}\n]\n"


def tonel(name, *methods, kind="Class", package="P", comment=None, **keys):
    """A class file as Pharo writes it. A method that starts with `class ` is on the class side."""
    keys = {"name": name, **({"superclass": "Object"} if kind == "Class" else {}), **keys}
    keys |= {"category": package, "package": package}
    pairs = [f"\t#{key} : {_value(value)}" for key, value in keys.items() if value]
    head = (f'"\n{comment}\n"\n' if comment else "") + f"{kind} {{\n" + ",\n".join(pairs) + "\n}\n"
    side = " class" if kind == "Class" else " classSide"
    return head + "".join(
        method(name + side * each.startswith("class "), each.removeprefix("class ")) for each in methods
    )


def extension(name, *methods, package="P"):
    return f"Extension {{ #name : '{name}' }}\n" + "".join(
        method(name, each, f"*{package}") for each in methods
    )


def _value(value):
    return (
        f"'{value}'" if isinstance(value, str) else "[\n" + ",\n".join(f"\t\t'{e}'" for e in value) + "\n\t]"
    )


class Bench:
    def __init__(self, workspace):
        self.workspace = workspace
        self.project = workspace.project
        self.sources = workspace.root / "src"
        self.value = workspace.value
        self.syncer = Syncer(self.project, workspace.client)

    @property
    def client(self):
        return self.workspace.client

    def write(self, path, text):
        return self.workspace.write(f"src/{path}", text)

    def read(self, path):
        return (self.sources / path).read_bytes().decode()

    def edit(self, path, old, new):
        assert old in self.read(path)
        self.write(path, self.read(path).replace(old, new))

    def remove(self, path):
        (self.sources / path).unlink()

    def put_package(self, package):
        if not (self.sources / package / "package.st").exists():
            self.write(f"{package}/package.st", f"Package {{ #name : '{package}' }}\n")

    def put(self, name, *methods, **options):
        package = options.get("package", "P")
        self.put_package(package)
        kind = options.get("kind", "Class").lower()
        return self.write(f"{package}/{name}.{kind}.st", tonel(name, *methods, **options))

    def sync(self):
        return self.syncer.sync()

    def load(self):
        """Sync, and expect that all is in step afterwards."""
        report = self.sync()
        assert (report.errors, report.drift, self.drift()) == ([], [], {})
        return report

    def drift(self):
        return {each.label: each.state for each in drift.find_drift(self.syncer)}

    def keep(self, side, label):
        [found] = [each for each in drift.find_drift(self.syncer) if each.label == label]
        return (drift.keep_file if side == "file" else drift.keep_image)(self.syncer, found)

    def compile(self, owner, source, protocol="accessing"):
        name, _, side = owner.partition(" ")
        self.client.call(CompileMethod(name, bool(side), source.replace(" | ", "\n\n\t", 1), protocol))

    def save(self, *packages, **options):
        return saver.save(self.syncer, packages or None, **options)

    def save_all(self):
        """Save, and expect that all is in step afterwards, with nothing to compile."""
        report = self.save()
        assert report.skipped == []
        assert not self.load().changed
        return {Path(each.path).relative_to(self.sources).as_posix(): each.action for each in report.files}

    def changes(self, limit=1):
        return self.client.call(Changes(limit=limit)).changes

    def has(self, name):
        return self.value(f"Smalltalk globals includesKey: #{name}") == "true"

    @contextlib.contextmanager
    def watching(self):
        """Gives a function that waits for a report which meets a condition, and answers those up to it."""
        reports = queue.SimpleQueue()

        def until(condition):
            seen = [reports.get(timeout=60)]
            while not condition(seen[-1]):
                seen.append(reports.get(timeout=60))
            return seen

        with self.workspace.instance.connect() as client:
            watcher = Watcher(Syncer(self.project, client), reports.put)
            watcher.start()
            try:
                reports.get_nowait()
                yield until
            finally:
                watcher.stop()

    def clear(self):
        self.syncer = Syncer(self.project, self.client)
        self.client.call(NotLoaded([]))
        for each in self.client.call(Sessions(forked=True)):
            if each.state == "suspended":
                self.client.call(Terminate(each.id))
        shutil.rmtree(self.sources, ignore_errors=True)
        shutil.rmtree(self.workspace.root / ".git", ignore_errors=True)
        if found := drift.find_drift(self.syncer):
            drift.keep_file(self.syncer, *found)
        assert self.drift() == {}
