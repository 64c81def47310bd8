"""File edits, image edits, syncs, saves and restarts in any order, against a model of the drift table."""

import itertools
import os

from hypothesis import HealthCheck, Phase, example, given, settings
from hypothesis import strategies as st

from pharo_server.process import launcher
from pharo_server.wire.messages.sync import RemoveMethod
from st_source.tonel.reader import read_tonel
from st_sync.loading.syncer import Syncer

SELECTORS = ("a", "b")
EDITS = st.tuples(
    st.sampled_from(["edit_file", "edit_image"]),
    st.sampled_from(SELECTORS),
    st.sampled_from(["new", "new", 0, None]),
)
CHOICES = st.tuples(st.just("keep"), st.sampled_from(SELECTORS), st.sampled_from(["file", "image"]))
OTHERS = st.sampled_from([*[("sync",), ("save",)] * 6, ("restart",), ("go_back",)])


class Model:
    """A method is the number that it answers, or None. Each operation is done to the real thing as well."""

    def __init__(self, bench):
        self.bench = bench
        self.numbers = itertools.count(1)
        self.file, self.image, self.base = (dict.fromkeys(SELECTORS, 0) for _ in range(3))
        self.snapshot = None
        self.write()
        bench.load()

    def state(self, selector):
        file, image, base = self.file[selector], self.image[selector], self.base[selector]
        if file == image:
            return None
        return "file_ahead" if image == base else "image_ahead" if file == base else "conflict"

    def write(self):
        self.bench.put(
            "A", *(f"{name} | ^ {value}" for name, value in self.file.items() if value is not None)
        )

    def edit_file(self, selector, value):
        self.file[selector] = next(self.numbers) if value == "new" else value
        self.write()

    def edit_image(self, selector, value):
        if value is not None:
            self.image[selector] = next(self.numbers) if value == "new" else value
            self.bench.compile("A", f"{selector} | ^ {self.image[selector]}")
        elif self.image[selector] is not None:
            self.image[selector] = None
            self.bench.client.call(RemoveMethod("A", False, selector))

    def sync(self):
        self.bench.sync()
        for each in SELECTORS:
            if self.state(each) in ("file_ahead", None):
                self.image[each] = self.base[each] = self.file[each]

    def save(self):
        conflicts = [f"A>>#{each}" for each in SELECTORS if self.state(each) == "conflict"]
        assert [each.label for each in self.bench.save().skipped] == conflicts
        for each in SELECTORS:
            if self.state(each) == "image_ahead":
                self.file[each] = self.base[each] = self.image[each]

    def keep(self, selector, side):
        if self.state(selector) == "conflict":
            self.bench.keep(side, f"A>>#{selector}")
            kept = (self.file if side == "file" else self.image)[selector]
            self.file[selector] = self.image[selector] = self.base[selector] = kept
            if side == "file":
                self.sync()

    def restart(self, save=True):
        self.bench.client.close()
        launcher.stop(self.bench.workspace.instance, save=save, force=True)
        self.bench.syncer = Syncer(self.bench.project, self.bench.client)
        self.snapshot = dict(self.image), dict(self.base)

    def go_back(self):
        """To the last snapshot, discarding what the image has done since."""
        if self.snapshot is not None:
            self.image, self.base = self.snapshot
            self.restart(save=False)

    def check(self):
        methods = read_tonel(self.bench.read("P/A.class.st")).methods
        assert {each.selector: int(each.source.split()[-1]) for each in methods} == {
            name: value for name, value in self.file.items() if value is not None
        }
        answers = self.bench.value(
            "#( a b ) collect: [ :s | (A includesSelector: s) ifTrue: [ A new perform: s ] ]"
        )
        assert answers == "#({} {})".format(*self.image.values()).replace("None", "nil")
        assert self.bench.drift() == {
            f"A>>#{each}": self.state(each) for each in SELECTORS if self.state(each)
        }


@settings(
    max_examples=int(os.environ.get("STLIVE_EXAMPLES", "8")),
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=list(HealthCheck),
)
@given(operations=st.lists(st.one_of(EDITS, EDITS, OTHERS, OTHERS, CHOICES), min_size=12, max_size=20))
@example(
    operations=[
        *[("edit_image", "a", "new"), ("restart",), ("edit_file", "b", "new"), ("sync",)],
        *[("edit_image", "a", "new"), ("save",), ("go_back",), ("sync",), ("keep", "a", "file")],
    ]
)
def test_no_edit_is_lost(bench, operations):
    bench.clear()
    model = Model(bench)
    for name, *arguments in operations:
        getattr(model, name)(*arguments)
        model.check()
