"""A small project with one bug, and an image of it that is thrown away."""

import contextlib
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

from pharo_server.errors import StliveError
from pharo_server.process import launcher
from pharo_server.process.instance import Instance
from pharo_server.project import Project
from pharo_server.wire.messages.features import Features
from st_ops.image import Image

_PATIENCE_SECONDS = 120

TILL = "src/Sample/SampleTill.class.st"
_FILES = {
    "src/.properties": "{ #format : #tonel }\n",
    "src/Sample/package.st": "Package { #name : 'Sample' }\n",
    TILL: """\
Class { #name : 'SampleTill', #superclass : 'Object', #instVars : [ 'total' ], #package : 'Sample' }

SampleTill >> initialize [
	total := 0
]

SampleTill >> add: anAmount [
	| doubled |
	doubled := anAmount * 2.
	total := total + doubled.
	^ total
]

SampleTill >> half [
	^ total / 0
]

SampleTill >> countFor: milliseconds [
	| end |
	end := Time millisecondClockValue + milliseconds.
	[ Time millisecondClockValue < end ] whileTrue: [ 1 to: 1000 do: [ :each | total := each ] ]
]

SampleTill >> inspectionTotal: aBuilder [
	<inspectorPresentationOrder: 1 title: 'Total'>
	^ aBuilder newText text: total printString; yourself
]
""",
    "src/Sample/SampleTillTest.class.st": """\
Class { #name : 'SampleTillTest', #superclass : 'TestCase', #package : 'Sample' }

SampleTillTest >> testAdding [
	self assert: (SampleTill new add: 3) equals: 6
]

SampleTillTest >> testHalving [
	self assert: SampleTill new half equals: 0
]
""",
    "other/.properties": "{ #format : #tonel }\n",
    "other/SampleOther/package.st": "Package { #name : 'SampleOther' }\n",
    "other/SampleOther/SampleOther.class.st": (
        "Class { #name : 'SampleOther', #superclass : 'Object', #package : 'SampleOther' }\n"
    ),
    "other/BaselineOfSampleOther/package.st": "Package { #name : 'BaselineOfSampleOther' }\n",
    "other/BaselineOfSampleOther/BaselineOfSampleOther.class.st": """\
Class { #name : 'BaselineOfSampleOther', #superclass : 'BaselineOf', #package : 'BaselineOfSampleOther' }

{ #category : 'baselines' }
BaselineOfSampleOther >> baseline: spec [
	<baseline>
	spec for: #common do: [ spec package: 'SampleOther' ]
]
""",
}


class Scratch:
    def __init__(self, folder: str, runtime: str) -> None:
        for name, text in _FILES.items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        self.instance = Instance(Project(folder))
        self.root = self.instance.project.root
        self.off: dict[str, str] = {}
        self.image = Image(self.instance, runtime=runtime, idle=True, throwaway=True)

    def start(self) -> None:
        """With only those features off that `off` names, whatever an earlier doctor has found."""
        self.image.start()
        self.image.call(Features(self.off))

    def stop(self, *, save: bool) -> None:
        self.image.close()
        if not save:
            launcher.kill(self.instance)
        launcher.stop(self.instance, save=save, force=True)

    def edit(self, old: str, new: str) -> None:
        path = self.root / TILL
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")

    @contextlib.contextmanager
    def watched(self) -> Iterator[None]:
        """A broken server may answer pings and nothing else. Closing the connection ends each wait."""
        watchdog = threading.Timer(_PATIENCE_SECONDS, self.image.client.close)
        watchdog.daemon = True
        watchdog.start()
        try:
            yield
        except StliveError as error:
            if watchdog.finished.is_set():
                raise StliveError("timeout", f"no answer in {_PATIENCE_SECONDS} seconds") from error
            raise
        finally:
            watchdog.cancel()


@contextlib.contextmanager
def scratch_image(runtime: str) -> Iterator[Scratch]:
    with tempfile.TemporaryDirectory(prefix="stlive-doctor-", ignore_cleanup_errors=True) as folder:
        scratch = Scratch(folder, runtime)
        try:
            yield scratch
        finally:
            scratch.stop(save=False)
