"""The state of one DAP session, which each request's handler is given."""

from collections.abc import Callable

from pharo_server.errors import StliveError
from st_dap.breakpoints import Breakpoints
from st_dap.conversation import Conversation
from st_dap.debuggee import Debuggee
from st_dap.lane import Lane
from st_dap.open_requests import OpenRequests
from st_dap.places import Spelling
from st_dap.protocol import Event, Response
from st_dap.settings import ClientTraits, Target
from st_ops.image import Image


class Adapter:
    """With a `token`, nothing runs and no file is read until `launch` or `attach` has shown it."""

    def __init__(self, send: Callable[[Response | Event], None], token: str | None = None) -> None:
        self.token = token
        self.conversation = Conversation(send)
        self.lane = Lane()
        self.open_requests = OpenRequests(self.conversation)
        self.breakpoints = Breakpoints(self.conversation)
        self.traits = ClientTraits()
        self.is_configured = False
        self.connected: Debuggee | None = None

    @property
    def debuggee(self) -> Debuggee:
        if self.connected is None:
            raise StliveError("not_launched", "Nothing is being debugged. Send launch or attach first.")
        return self.connected

    @property
    def spelling(self) -> Spelling:
        return Spelling(self.traits)

    def new_debuggee(self, image: Image, target: Target, *, as_shell: bool = False) -> Debuggee:
        return Debuggee(
            image, target, self.traits, self.conversation, self.lane, self.breakpoints, as_shell=as_shell
        )

    def serve(self) -> None:
        try:
            self.lane.serve()
        finally:
            if self.connected is not None:
                self.connected.close()
