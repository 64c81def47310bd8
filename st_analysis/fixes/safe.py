"""The fixes that need no decision: there is one way to make each, and the code does the same afterwards."""

from st_analysis.diagnostics.checks import Finding
from st_analysis.fixes.loading import loading_fixes
from st_analysis.fixes.offer import Offer, Scene
from st_analysis.fixes.variables import remove_unused
from st_analysis.index.scan import SourceFolder

_OF_LOADING = ("wrong-protocol", "method-header", "no-package-file", "no-properties")


def safe_fix(scene: Scene, sources: SourceFolder, finding: Finding) -> Offer | None:
    if finding.code in _OF_LOADING:
        return next(loading_fixes(scene, sources, [finding], finding.start), None)
    code = scene.document.code_at(finding.start) if finding.code == "unused-variable" else None
    if code is None or "thisContext" in scene.document.text[code.tree.start : code.tree.end]:
        return None
    # A temporary that is assigned may be there to keep its value from the garbage collector.
    unused = (e for e in code.scopes.locals if e.declaration.start == finding.start and not e.writes)
    return next((offer for local in unused for offer in remove_unused(scene, code, local)), None)
