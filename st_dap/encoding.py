"""Messages as they go on the wire."""

import msgspec

from st_dap.protocol import Event, Response

# dap-python 0.5 reads the body of these responses as if it were the whole response, and raises unless the
# envelope's fields are in it. DAP leaves these bodies open, so most clients ignore the copy.
ACKNOWLEDGEMENTS = {
    "attach",
    "cancel",
    "configurationDone",
    "disconnect",
    "launch",
    "next",
    "pause",
    "restart",
    "restartFrame",
    "reverseContinue",
    "setExceptionBreakpoints",
    "stepBack",
    "stepIn",
    "stepOut",
    "terminate",
    "terminateThreads",
}


def encode(message: Response | Event) -> bytes:
    if isinstance(message, Response) and message.success and message.command in ACKNOWLEDGEMENTS:
        envelope = msgspec.to_builtins(message)
        body = envelope.pop("body")
        return msgspec.json.encode(envelope | {"body": body | envelope})
    return msgspec.json.encode(message)
