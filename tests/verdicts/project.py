"""A small project whose tests are green, and ways to break it."""

from st_source.files.in_use import remove_tree
from tests.cli.terminal import Terminal
from tests.pharo.support import write_baseline, write_class

THING = "src/Demo/Thing.class.st"
TEST = "src/Demo-Tests/ThingTest.class.st"


def mismatches(result):
    return [(each["kind"], each["name"]) for each in result.get("mismatches", [])]


class Project(Terminal):
    def renew(self):
        """With no image, and the files as at the beginning."""
        self.run("stop", "--force", "--discard")
        for each in self.root.iterdir():
            remove_tree(each) if each.is_dir() else each.unlink()
        (self.root / ".stlive").mkdir()
        self.thing()
        self.tests()
        return self

    def thing(self, *methods, slots=("kept",), **options):
        answer = [] if any(each.startswith("answer\n") for each in methods) else ["answer\n^ 42"]
        self.write_class("src/Demo", "Thing", *answer, *methods, slots=slots, **options)

    def tests(self, *methods):
        green = "testAnswer\nself assert: Thing new answer equals: 42"
        self.write_test("src/Demo-Tests", "ThingTest", green, *methods)

    def write_test(self, folder, name, *methods, superclass="TestCase"):
        self.write_class(folder, name, *methods, superclass=superclass)

    def write_class(self, folder, name, *methods, **options):
        write_class(self.workspace, folder, name, *methods, **options)

    def baseline(self, body):
        write_baseline(self.workspace, "src", "Demo", body)

    def write(self, name, text):
        self.workspace.write(name, text)

    def edit(self, name, old, new):
        text = (self.root / name).read_text()
        assert old in text
        self.write(name, text.replace(old, new))

    def hold_a_value(self):
        """In the slot `kept` of a live Thing."""
        self.value("thing := Thing new instVarNamed: #kept put: 7; yourself")
