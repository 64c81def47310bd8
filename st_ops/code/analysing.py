"""A project's files and its library's names, read once, for a command that analyses code and ends."""

from st_analysis.analysis import Analysis
from st_analysis.index.library import Library
from st_ops.code import names
from st_ops.code.caches import library_path
from st_ops.image import Image
from st_ops.starting import presence


def join_if_running(image: Image) -> bool:
    """Whether the image runs. If so, it is brought up to the files."""
    is_running = image.is_open or (
        presence.may_be_running(image.instance) and presence.is_running(image.instance)
    )
    if is_running:
        image.prepare()
    return is_running


def analyse(image: Image) -> Analysis:
    """The names are the image's if it is open, else those that an image last gave. It starts none."""
    project = image.project
    analysis, cache = Analysis(project.folder, project.source_folder()), library_path(project)
    codebase = analysis.codebase
    if image.is_open:
        codebase.library = names.library_of(image, names.names_since(image, None))
        if codebase.library.is_pharo:
            codebase.library.save(cache, codebase.index)
    else:
        codebase.library = Library.load(cache)
    return analysis
