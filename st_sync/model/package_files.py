"""Packages that Pharo would not find."""

import os
from collections.abc import Iterable, Iterator

from st_source.files import layout
from st_source.tonel.objections import missing_package_file
from st_sync.model.report import Problem
from st_sync.model.sources import Sources


def missing_package_files(sources: Sources, packages: Iterable[str]) -> Iterator[Problem]:
    """Each shows on the first file of its package."""
    for package in packages:
        folder = os.path.join(sources.folder, package)
        if not os.path.exists(os.path.join(folder, layout.PACKAGE_FILE)):
            names = [each.name for each in layout.source_files(folder) if layout.is_utf8(each.name)]
            if names:
                source = sources.get(f"{package}/{min(names)}")
                head = source.file.definition if source.file else None
                offset = head.name_span[0] if head else 0
                yield sources.graded(
                    source.problem(offset, missing_package_file(package), "unloadable", f"({package})")
                )
