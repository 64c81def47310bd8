"""The changes that Renraku proposes at a place in an open file."""

from collections.abc import Iterator

from st_analysis.edits import Edits
from st_analysis.fixes.critiques import CritiqueFix
from st_analysis.fixes.offer import Scene
from st_analysis.model.codebase import VariableInfo
from st_analysis.model.document import Document, saved_text
from st_analysis.refactoring.change import Change
from st_analysis.refactoring.initializers import edited_initializers
from st_analysis.refactoring.project import Project
from st_analysis.renaming.variables import rename_variable
from st_lsp.document import EditorDocument
from st_lsp.workspace import Workspace
from st_ops.code.critiques import fix_of


def critique_fixes(
    workspace: Workspace, document: EditorDocument, offset: int
) -> Iterator[tuple[str, CritiqueFix]]:
    """Each with the name of its rule."""
    for finding, critique in workspace.critic.critiques(document):
        if critique.changes and finding.start <= offset <= finding.end:
            scene = Scene(
                workspace.codebase_for(document), workspace.documents.get, document, may_guess=False
            )
            if (fix := fix_of(critique, scene)) and _was_judged(fix.edits, document):
                yield finding.code, fix


def may_harm_live_values(fix: CritiqueFix) -> bool:
    """Such a fix is made as a refactoring is, so that the image is prepared once the user has chosen it."""
    return bool(fix.renames or any(edited_initializers(fix.edits)))


def change_for(project: Project, fix: CritiqueFix) -> Change:
    match fix.renames:
        case [(VariableInfo() as variable, new_name)]:
            return rename_variable(project, variable, new_name)
    change = Change(fix.title, fix.edits)
    change.renames = fix.renames
    return change


def _was_judged(edits: Edits, document: Document) -> bool:
    """Renraku has not seen the unsaved edits of other files, and its change would overwrite them."""
    return all(each is document or each.text == saved_text(path) for path, each in edits.originals.items())
