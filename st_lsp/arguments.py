"""What the arguments of several commands share."""

import os

from msgspec import Struct

from st_lsp.server import Server, path_of
from st_lsp.workspace import Workspace


class InProject(Struct, rename="camel"):
    uri: str
    """Any file or folder of the project."""

    def workspace(self, server: Server) -> Workspace:
        path = path_of(self.uri)
        return server.workspace_of(os.path.join(path, "") if os.path.isdir(path) else path)
