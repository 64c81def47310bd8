"""Each refactoring, at a random place of a project."""

from st_analysis.index.summary import Behavior
from st_analysis.model.document import Document
from st_analysis.model.examples import examples_of
from st_analysis.refactoring.change import Refusal
from st_analysis.refactoring.code.selection import is_expression, selection_at
from st_analysis.refactoring.code.tree import Tree
from st_analysis.refactoring.expressions import cascades, temporaries
from st_analysis.refactoring.expressions.extract_method import extract_method
from st_analysis.refactoring.expressions.inline_method import inline_method
from st_analysis.refactoring.expressions.inline_send import inline_send
from st_analysis.refactoring.hierarchy.methods import pull_up_method, push_down_method
from st_analysis.refactoring.hierarchy.sides import move_to_other_side
from st_analysis.refactoring.hierarchy.slots import pull_up_slot, push_down_slot
from st_analysis.refactoring.hierarchy.superclass import extract_superclass
from st_analysis.refactoring.packages import package_of, package_of_class
from st_analysis.refactoring.signatures import parameters
from st_analysis.refactoring.signatures.deprecating import deprecate
from st_analysis.refactoring.structure import deleting, generating, moving
from st_analysis.refactoring.structure.package_rename import rename_package
from st_analysis.renaming.classes import rename_class
from st_analysis.renaming.selectors import rename_selector
from st_analysis.renaming.variables import rename_variable
from st_source.syntax.nodes import Cascade, Message, Sequence, Variable, walk

PICKERS = {}
CHANGE_BEHAVIOUR = ("equality", "print-on")
"""They are meant to."""


def picker(function):
    PICKERS[function.__name__.strip("_").replace("_", "-")] = function
    return function


class NoPlace(Exception):
    """What was picked has nothing of the kind."""


class Places:
    """In the packages that a start loads, but for the baseline's."""

    def __init__(self, project, chance):
        self.project, self.chance = project, chance
        plan, index = project.load_plan(), project.codebase.index
        self.packages = sorted(plan.loaded if plan else project.sources.package_names())
        self.packages = [each for each in self.packages if not each.startswith("BaselineOf")]
        files = [e for path, e in sorted(index.files.items()) if package_of(project, path) in self.packages]
        self.paths = [each.path for each in files]
        self.methods = [method for each in files for method in each.methods]
        self.classes = [each.definition for each in files if each.definition]

    def pick(self, choices):
        if not choices:
            raise NoPlace
        return self.chance.choice(choices)

    def method(self, among=lambda method: True):
        return self.project.method_file(self.pick(list(filter(among, self.methods))))

    def tree(self):
        return Tree.of(self.method())

    def has_parent(self, name):
        definition = self.project.codebase.class_named(name)
        return bool(
            definition and definition.path and package_of_class(self.project, definition.superclass or "")
        )

    def has_heirs(self, name):
        return bool(package_of_class(self.project, name) and self.project.codebase.heirs(name))

    def slot(self, among=lambda name: True):
        classes = [each for each in self.classes if among(each.name)]
        return self.pick(
            [(Behavior(each.name), slot) for each in classes for slot in each.slots]
            + [(Behavior(each.name, True), slot) for each in classes for slot in each.class_slots]
        )

    def temporary(self):
        tree = self.tree()
        return tree, self.pick([each for each in tree.code.scopes.locals if not each.is_argument])

    def other_package(self, path):
        return self.pick([each for each in self.packages if each != package_of(self.project, path)])

    def new_name(self, stem):
        return f"{stem}{self.chance.randrange(10_000)}"

    def expression(self, tree):
        """One with a value, and more than a name."""
        nodes = [
            each for each in walk(tree.root.body) if each is not tree.root.body and is_expression(tree, each)
        ]
        nodes = [
            each
            for each in nodes
            if not isinstance(each, Variable) and not isinstance(tree.parents[each], Sequence)
        ]
        return selection_at(tree, self.pick(nodes).outer_span)

    def selection(self, tree):
        if self.chance.random() < 0.4:
            return self.expression(tree)
        statements = self.pick([each for each in walk(tree.root) if isinstance(each, Sequence)]).statements
        first, last = sorted((self.pick(statements), self.pick(statements)), key=lambda each: each.start)
        return selection_at(tree, (first.outer_start, last.outer_end))


@picker
def _extract_method(at):
    tree = at.tree()
    return extract_method(at.project, tree, at.selection(tree), duplicates=at.chance.random() < 0.5)


@picker
def _extract_temporary(at):
    tree = at.tree()
    return temporaries.extract_temporary(at.project, tree, at.expression(tree))


@picker
def _inline_temporary(at):
    return temporaries.inline_temporary(at.project, *at.temporary())


@picker
def _temporary_to_slot(at):
    return temporaries.temporary_to_slot(at.project, *at.temporary())


@picker
def _inline_send(at):
    tree, own = at.tree(), at.project.codebase.index.implementors
    sends = [each for each in walk(tree.root) if isinstance(each, Message) and each.selector in own]
    return inline_send(at.project, tree, at.pick(sends))


@picker
def _inline_method(at):
    return inline_method(at.project, at.method(lambda each: not each.selector.startswith("test")))


@picker
def _split_cascade(at):
    tree = at.tree()
    return cascades.split_cascade(
        at.project, tree, at.pick([e for e in walk(tree.root) if isinstance(e, Cascade)])
    )


@picker
def _join_cascade(at):
    tree = at.tree()
    statements = [each for node in walk(tree.root) if isinstance(node, Sequence) for each in node.statements]
    runs = [run for each in statements if len(run := cascades.run_around(tree, each)) > 1]
    return cascades.join_cascade(at.project, tree, at.pick(runs))


@picker
def _pull_up_method(at):
    method = at.method(lambda each: at.has_parent(each.class_name) and not each.selector.startswith("test"))
    return pull_up_method(at.project, method)


@picker
def _push_down_method(at):
    method = at.method(lambda each: at.has_heirs(each.class_name) and not each.selector.startswith("test"))
    return push_down_method(at.project, method)


@picker
def _pull_up_slot(at):
    return pull_up_slot(at.project, *at.slot(at.has_parent))


@picker
def _push_down_slot(at):
    return push_down_slot(at.project, *at.slot(at.has_heirs))


@picker
def _move_to_other_side(at):
    return move_to_other_side(at.project, at.method(lambda each: not each.selector.startswith("test")))


@picker
def _extract_superclass(at):
    first = at.pick(at.classes)
    siblings = [each.name for each in at.classes if each.superclass == first.superclass and each is not first]
    others = at.chance.sample(siblings, min(len(siblings), at.chance.randrange(3)))
    return extract_superclass(at.project, [first.name, *others])


@picker
def _move_method(at):
    method = at.method()
    return moving.move_method(at.project, method, at.other_package(method.document.path))


@picker
def _move_class(at):
    definition = at.pick(at.classes)
    return moving.move_class(at.project, definition.name, at.other_package(definition.path))


@picker
def _rename_package(at):
    return rename_package(at.project, at.pick(at.packages), at.new_name("Renamed-"))


@picker
def _delete_method(at):
    return deleting.delete_method(at.project, at.method(lambda each: not each.selector.startswith("test")))


@picker
def _delete_variable(at):
    return deleting.delete_variable(at.project, *at.slot())


@picker
def _delete_class(at):
    return deleting.delete_class(at.project, at.pick(at.classes).name)


@picker
def _accessors(at):
    behavior, slot = at.slot()
    return generating.generate_accessors(at.project, behavior, [slot])


@picker
def _equality(at):
    return generating.generate_equality(at.project, at.pick([each for each in at.classes if each.slots]).name)


@picker
def _print_on(at):
    return generating.generate_print_on(at.project, at.pick([each for each in at.classes if each.slots]).name)


def _without_doubts(change):
    """The walk has nobody to ask."""
    if change.edits.doubts:
        raise Refusal("It needs confirmation.")
    return change


def _fresh_selector(at, selector):
    return at.new_name("renamed") + (selector if selector[0].isalpha() else "with:")


def _is_no_test(method):
    return not method.selector.startswith("test")


@picker
def _rename_selector(at):
    method = at.pick(list(filter(_is_no_test, at.methods)))
    new = _fresh_selector(at, method.selector)
    return _without_doubts(rename_selector(at.project, method.selector, new, [method]))


@picker
def _rename_class(at):
    name = at.pick(at.classes).name
    return _without_doubts(rename_class(at.project, name, at.new_name("Renamed") + name))


@picker
def _rename_slot(at):
    variable = at.project.variable_named(*at.slot())
    return _without_doubts(rename_variable(at.project, variable, at.new_name("renamed")))


@picker
def _add_parameter(at):
    method = at.method(_is_no_test)
    pattern = parameters.with_one_more(at.project, method, at.new_name("added"))
    return _without_doubts(parameters.add_parameter(at.project, method, pattern, at.pick(["nil", "1 + 2"])))


@picker
def _remove_parameter(at):
    method = at.method(lambda each: each.selector.endswith(":"))
    unused = [
        each.name for each in method.code.tree.parameters if not method.code.scopes.bindings[each].reads
    ]
    return _without_doubts(parameters.remove_parameter(at.project, method, at.pick(unused)))


@picker
def _reorder_parameters(at):
    method = at.method(lambda each: each.selector.count(":") > 1)
    pattern = parameters.with_swapped(method, at.chance.randrange(len(method.code.tree.parameters) - 1))
    return _without_doubts(parameters.reorder_parameters(at.project, method, pattern))


@picker
def _deprecate(at):
    method = at.method(_is_no_test)
    return deprecate(at.project, method, _fresh_selector(at, method.method.selector))


def lost_comments(project, edits):
    """Those of the methods that the edits touch, which no file has afterwards."""
    before = [*edits.originals.values(), *map(project.read, edits.removals)]
    after = [Document(path, edits.result_for(path)) for path in edits.originals]
    after += [Document(path, text) for path, text in edits.new_files.items()]
    old, new = (
        {
            " ".join(each.text.split())
            for document in documents
            for code in document.all_code('"')
            for each in code.tree.comments
            if each not in examples_of(code)  # they are code, and follow
        }
        for documents in (before, after)
    )
    return old - new
