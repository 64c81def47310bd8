"""A client carries the image's requests to the model, and adds the key, which the image never has.

Every shell call passes through here, so HTTP is imported only when there is a request.
"""

import contextlib
import threading

from pharo_server.errors import StliveError
from pharo_server.wire.client import Client
from pharo_server.wire.messages.agent import DeliverReply, ModelRequest, OfferToCarry
from st_ops.agent.settings import ModelSettings


class Carrier:
    """Carries for as long as its connection lasts."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._settings = ModelSettings()
        client.expect(ModelRequest, self._start)

    def offer(self, settings: ModelSettings | None = None) -> None:
        """Does not wait for the image. New settings replace the environment's."""
        self._settings = settings = settings or self._settings
        with contextlib.suppress(StliveError):  # The caller's next request finds a closed connection too.
            self._client.send(OfferToCarry(settings.url, settings.model, list(settings.keys)))

    def _start(self, request: ModelRequest) -> None:
        threading.Thread(target=self._carry, args=[request], name="model request", daemon=True).start()

    def _carry(self, request: ModelRequest) -> None:
        from st_ops.agent.posting import post

        reply = post(request.url, request.body, self._settings.keys.get(request.url))
        with contextlib.suppress(StliveError):  # The image has gone.
            self._client.send(DeliverReply(request.number, reply))
