"""Where the server departs from pygls's handling of the protocol."""

import inspect
import logging
from typing import Any, get_type_hints

import msgspec
from lsprotocol import types
from pygls.exceptions import JsonRpcException, JsonRpcInvalidParams
from pygls.protocol import LanguageServerProtocol

from pharo_server.errors import StliveError
from st_analysis.pacing import paced
from st_lsp import registry
from st_lsp.slices import in_slices
from st_lsp.wire import EncodedEdit, encode

# pygls keeps its own copy of each text, and takes a form feed for a line end when it applies an edit.
_LEFT_TO_FEATURES = (
    types.TEXT_DOCUMENT_DID_OPEN,
    types.TEXT_DOCUMENT_DID_CHANGE,
    types.TEXT_DOCUMENT_DID_CLOSE,
)
_FIELDS = ("jsonrpc", "id", "method", "params", "result")
_REFUSALS = (types.LSPErrorCodes.RequestFailed, types.ErrorCodes.InvalidParams)

log = logging.getLogger(__name__)


class Protocol(LanguageServerProtocol):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        for method in _LEFT_TO_FEATURES:
            del self.fm.builtin_features[method]
        self.fm.add_builtin_feature(types.WORKSPACE_EXECUTE_COMMAND, self._execute_command)
        convert = self._converter.get_unstructure_hook(types.WorkspaceEdit)
        self._converter.register_unstructure_hook(
            types.WorkspaceEdit, lambda edit: edit.json if isinstance(edit, EncodedEdit) else convert(edit)
        )

    def structure_message(self, data: dict[str, Any]) -> Any:
        """pygls leaves a request that it cannot read unanswered, and the client would wait for ever."""
        try:
            return super().structure_message(data)
        except JsonRpcException as error:
            error.message = f"The parameters of {data.get('method')} do not follow the protocol."
            if "method" in data and isinstance(data.get("id"), int | str):
                self._send_response(data["id"], error=JsonRpcInvalidParams(error.message).to_response_error())
            raise

    def _send_data(self, data: Any) -> None:
        """A result or the parameters may be msgspec structs or `Raw` JSON, which need no conversion."""
        payload = getattr(data, "result", None) or getattr(data, "params", None)
        sample = payload[0] if isinstance(payload, list) and payload else payload
        if isinstance(sample, msgspec.Struct | msgspec.Raw):
            message = {name: getattr(data, name) for name in _FIELDS if hasattr(data, name)}
        else:
            message = self._converter.unstructure(data)
        body = encode(message)
        log.info("Sending data: %s", body)
        if self.writer:
            self.writer.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))

    def encoded(self, value: object) -> msgspec.Raw:
        """One of lsprotocol's types, as JSON."""
        return msgspec.Raw(encode(self._converter.unstructure(value)))

    async def _execute_command(self, params: types.ExecuteCommandParams) -> object:
        """pygls's own dispatcher does not pass a cancellation on to the command."""
        handler = registry.COMMANDS.get(params.command)
        if handler is None:
            raise JsonRpcInvalidParams(f"There is no command {params.command}.")
        kinds = [kind for name, kind in get_type_hints(handler).items() if name != "return"][1:]
        try:
            arguments = list(map(msgspec.convert, params.arguments or (), kinds))
            inspect.signature(handler).bind(self._server, *arguments)
        except (ValueError, TypeError) as error:
            raise JsonRpcInvalidParams(f"Wrong arguments for {params.command}: {error}.") from None
        try:
            answer = handler(self._server, *arguments)
            answer = await answer if inspect.isawaitable(answer) else answer
        except StliveError as error:
            code = types.LSPErrorCodes.RequestFailed.value
            raise JsonRpcException(error.message, code, {"code": error.code}) from None
        if isinstance(answer, list):
            return await in_slices(lambda: [msgspec.Raw(encode(each)) for each in paced(answer)])
        return msgspec.to_builtins(answer)


def _is_unexpected(record: logging.LogRecord) -> bool:
    """A refusal is an answer, but pygls would log it with a traceback as it does a crash."""
    error = record.exc_info[1] if record.exc_info else None
    return not (isinstance(error, JsonRpcException) and error.code in _REFUSALS)


logging.getLogger("pygls.protocol.json_rpc").addFilter(_is_unexpected)
