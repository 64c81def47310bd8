"""What every rename needs: all the texts that hold a name, and a check of the new one."""

import re
from collections.abc import Collection, Iterator

from st_analysis.index.summary import MethodInfo
from st_analysis.model.codebase import VariableInfo
from st_analysis.model.document import Document
from st_analysis.model.targets import Global
from st_analysis.refactoring.change import Refusal, Withdrawn
from st_analysis.refactoring.names import RESERVED
from st_analysis.refactoring.project import Project
from st_analysis.refactoring.uses import documents_holding
from st_source.syntax.lexer import is_identifier


def documents_naming(
    project: Project, word: str, warnings: list[str], paths: Collection[str] = ()
) -> Iterator[Document]:
    """Among these files, else the whole project with its scripts.

    A Tonel file that may use the word but does not parse is refused. Any other only gets a warning.
    """
    before, after = r"(?<!\w)" * is_identifier(word[0]), r"(?!\w)" * is_identifier(word)
    pattern = re.compile(before + re.escape(word) + after)
    for document in (each for each in documents_holding(project, word, paths) if pattern.search(each.text)):
        faults = [*(document.tonel.errors if document.tonel else ())]
        faults += [error for code in document.all_code(holding=word) for error in code.tree.errors]
        if document.unread_format:
            warnings.append(f"Files in {document.unread_format} hold '{word}', and were left alone.")
        elif faults and document.tonel:
            reason = f"This may use '{word}' but does not parse ({faults[0].message}). Mend it first."
            raise Refusal(reason, document, faults[0].start)
        elif faults:
            warnings.append(f"{project.place(document, faults[0].start)} does not parse, and was left alone.")
        else:
            yield document


def check_identifier(name: str, what: str) -> None:
    if not is_identifier(name):
        raise Refusal(
            f"'{name}' cannot name a {what}: use letters, digits and underscores, and no digit first."
        )
    if name in RESERVED:
        raise Refusal(f"'{name}' is reserved in Smalltalk. Choose another name.")


def withdrawn_from_library(name: Global | VariableInfo) -> Withdrawn:
    def refuse(user: MethodInfo) -> None:
        raise Refusal(f"{user} uses '{name.name}'. It is library code, so the name must stay.")

    return Withdrawn(name, refuse)
