"""Whether a new variable or method may have a name, and the first name of a kind that is free."""

from collections.abc import Collection
from itertools import count

from st_analysis.index.summary import Behavior, MethodInfo
from st_analysis.model.codebase import SLOTS_OF_CLASSES
from st_analysis.model.sunit import is_test_class
from st_analysis.pacing import paced
from st_analysis.refactoring.change import Refusal
from st_analysis.refactoring.project import Project
from st_source.syntax.lexer import CONSTANTS, PSEUDO_VARIABLES, is_identifier, is_selector

RESERVED = PSEUDO_VARIABLES | CONSTANTS.keys()

# Until Pharo has told us its library's names, these stand in for what any object understands.
_OF_OBJECT = """
    = ~= == ~~ -> hash initialize class yourself copy postCopy shallowCopy deepCopy printOn: printString
    displayString asString value size at: at:put: isNil notNil isNotNil ifNil: ifNotNil: ifNil:ifNotNil: in:
    ifNotNil:ifNil: error: halt inspect assert: perform: respondsTo: isKindOf: isString isNumber isSymbol
    doesNotUnderstand: species release changed changed: update: dependents flag: storeOn: storeString
"""
_OF_CLASS = """
    new new: basicNew name comment comment: category package superclass subclasses methods selectors slots
    environment format layout instSize allInstances
"""
_COMPILED_AWAY = """
    ifTrue: ifFalse: ifTrue:ifFalse: ifFalse:ifTrue: and: or: to:do: to:by:do: timesRepeat:
    whileTrue: whileFalse:
"""


def check_variable_name(name: str) -> None:
    if not is_identifier(name) or name[0].isupper():
        raise Refusal(
            f"'{name}' cannot name a variable here: use letters and digits, and a small letter first."
        )
    if name in RESERVED:
        raise Refusal(f"'{name}' is reserved in Smalltalk. Choose another name.")


def free_variable_name(
    project: Project, behavior: Behavior | None, base: str, taken: Collection[str] = ()
) -> str:
    """`base`, with a number if need be, so that it hides no variable of the class or of a subclass."""
    names = (base + str(number) * (number > 1) for number in count(1))
    variables = variables_in_family(project, behavior) if behavior else {}
    return next(each for each in names if not (each in taken or each in RESERVED or each in variables))


def variables_in_family(project: Project, behavior: Behavior) -> dict[str, str]:
    """By name, the owner of each variable that a method of the class can see. For a trait, in any user."""
    codebase = project.codebase
    definition = codebase.class_named(behavior.name)
    names = codebase.family(behavior.name) if definition and definition.is_trait else [behavior.name]
    seen = (codebase.variables(behavior._replace(name=name)) for name in names)
    of_classes = dict.fromkeys(SLOTS_OF_CLASSES if behavior.is_class_side else (), "Class")
    return of_classes | {each.name: each.owner for variables in seen for each in variables.values()}


def check_new_selector(
    project: Project, behavior: Behavior, selector: str, *, may_be_test: bool = False
) -> None:
    """Refuses if a method of this name would replace or override another, or be overridden."""
    codebase = project.codebase
    if not is_selector(selector) or selector in RESERVED:
        raise Refusal(f"'{selector}' is not a selector. Write it as in 'total', '+' or 'at:put:'.")
    if codebase.is_implemented(selector):
        for name in paced([behavior.name, *sorted(codebase.family(behavior.name))]):
            if other := codebase.lookup(behavior._replace(name=name), selector):
                reason = f"{other} exists: one would replace or override the other. Choose another name."
                raise Refusal(reason, project.read(other.path) if other.path else None, other.pattern_start)
    if is_everyday_selector(project, behavior, selector):
        raise Refusal(f"#{selector} has a meaning of its own in Pharo. Choose another name.")
    if selector in _COMPILED_AWAY.split():
        raise Refusal(
            f"The compiler turns #{selector} into jumps, and no method would run. Choose another name."
        )
    is_test = selector.startswith("test") and ":" not in selector and not behavior.is_class_side
    if (
        is_test
        and not may_be_test
        and any(is_test_class(codebase, each) for each in codebase.family(behavior.name))
    ):
        raise Refusal(f"SUnit would run #{selector} as a test. Choose another name.")
    if (catcher := catches_unknown_messages(project, behavior)) and (sends := codebase.senders(selector)):
        reason = f"This #{selector} may now end in {catcher}, and would no longer. Choose another name."
        raise Refusal(reason, project.read(sends[0].path), sends[0].span[0])


def is_everyday_selector(project: Project, behavior: Behavior, selector: str) -> bool:
    """Whether Pharo gives it to every object or class, though the codebase does not know Pharo's names."""
    everyday = _OF_OBJECT + _OF_CLASS * behavior.is_class_side
    return not project.codebase.library.is_pharo and selector in everyday.split()


def catches_unknown_messages(project: Project, behavior: Behavior | None) -> MethodInfo | None:
    """A `doesNotUnderstand:` of the project that this class or an heir runs; without a class, any."""
    codebase = project.codebase
    catchers = [each for each in codebase.implementors("doesNotUnderstand:") if each.path]
    if behavior is None or not catchers:
        return next(iter(catchers), None)
    heirs = (behavior._replace(name=each) for each in sorted(codebase.family(behavior.name)))
    return next((m for each in heirs if (m := codebase.lookup(each, "doesNotUnderstand:")) and m.path), None)
