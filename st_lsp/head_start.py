"""Has the other cores read the files while this process still imports pygls, which takes half a second."""

import contextlib
import os

import msgspec
from msgspec import Struct
from pygls.uris import to_fs_path  # this part of pygls is small

from pharo_server.errors import StliveError
from pharo_server.project import Project
from st_analysis.index.scan import SourceFolder
from st_analysis.index.workers import Worker, start_workers
from st_lsp.caches import index_path


class _Folder(Struct):
    uri: str


class _Params(Struct, rename="camel"):
    root_uri: str | None = None
    workspace_folders: list[_Folder] | None = None


class _Initialize(Struct):
    params: _Params


def head_start(first_message: bytes) -> dict[str, list[Worker]]:
    """The workers for the first project that has much to read and no stored index, by its source folder.

    Whatever is wrong with the message or a project is left for the server to report.
    """
    try:
        params = msgspec.json.decode(first_message, type=_Initialize).params
    except (ValueError, RecursionError):
        return {}
    for uri in [folder.uri for folder in params.workspace_folders or ()] or [params.root_uri or ""]:
        with contextlib.suppress(StliveError, ValueError):
            if folder := to_fs_path(uri):
                project = Project.around(folder)
                sources = os.path.realpath(project.source_folder())
                if not os.path.exists(index_path(project)) and (
                    workers := start_workers(list(SourceFolder(sources).scan().stamps.items()))
                ):
                    return {sources: workers}
    return {}
