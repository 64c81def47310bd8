"""What Renraku, Pharo's linter, says of a method or a class, and the changes that it proposes."""

from collections.abc import Iterable

from msgspec.structs import astuple

from pharo_server.wire.messages.editor import Critique, Critiques
from st_analysis.diagnostics.checks import Finding, Severity
from st_analysis.fixes.critiques import CritiqueFix, Step, fix_for_critique
from st_analysis.fixes.offer import Scene
from st_ops.image import Image
from st_source.tonel.definition import TypeDefinition
from st_source.tonel.reader import TonelFile, TonelMethod

__all__ = [
    "ENGINE",
    "Critique",
    "Subject",
    "critiques_of",
    "finding_of",
    "fix_of",
    "is_said_by_analysis",
    "subjects_in",
]

ENGINE = "ReCriticEngine"
"""An image without this class has no Renraku."""

Subject = TonelMethod | TypeDefinition

# The checks of st_analysis say the same, without an image and at the exact place.
_REPEATED_RULES = frozenset(
    {"ReSentNotImplementedRule", "ReUndeclaredVariableRule", "ReTemporaryNeitherReadNorWrittenRule"}
)


def subjects_in(file: TonelFile) -> list[Subject]:
    definition = file.definition
    is_class = definition and definition.kind in ("Class", "Trait") and file.is_sound
    return [
        *(each for each in file.methods if not each.error),
        *filter(None, [definition if is_class else None]),
    ]


def critiques_of(image: Image, subject: Subject, *, reread_bans: bool = False) -> list[Critique] | None:
    """In the order of their places. None unless the image has the class, or the method with this very source.

    Renraku remembers which rules a package bans, until it is told to `reread_bans`.
    """
    if isinstance(subject, TonelMethod):
        request = Critiques(subject.class_name, subject.is_class_side, subject.selector, subject.source)
    else:
        request = Critiques(subject.name)
    request.reread_bans = reread_bans
    found = image.call(request)
    if found is None:
        return None
    kept = {(e.start or 0, e.title, e.rule): e for e in found if e.rule and e.rule not in _REPEATED_RULES}
    return [kept[key] for key in sorted(kept)]


def finding_of(critique: Critique, subject: Subject) -> Finding:
    """Renraku's errors are opinions on code that compiles, so each severity goes down by one."""
    if isinstance(subject, TypeDefinition):
        variables = (*subject.slots, *subject.class_slots, *subject.class_variables)
        span = next((each.span for each in variables if each.name == critique.hint), subject.name_span)
    elif critique.start and critique.stop:
        span = subject.file_span(critique.start, critique.stop)
    else:
        span = (subject.pattern_start, subject.pattern_end)
    severity: Severity = "warning" if critique.severity == "error" else "information"
    return Finding(*span, critique.rule or "", critique.title, severity, "Renraku")


def is_said_by_analysis(critique: Finding, own: Iterable[Finding]) -> bool:
    """Renraku's rule for sends to `self` adds something only where another class has the selector."""
    return critique.code == "ReSelfSentNotImplementedRule" and any(
        each.code == "unknown-selector"
        and critique.start <= each.start < critique.end
        and critique.message.startswith(f"[{each.message.rpartition('#')[2]}]")
        for each in own
    )


def fix_of(critique: Critique, scene: Scene) -> CritiqueFix | None:
    return fix_for_critique(scene.codebase, scene.read, [Step(*astuple(each)) for each in critique.changes])
