"""One request to a model's API."""

import http.client
import urllib.request

from pharo_server import web
from pharo_server.wire.messages.agent import NoResponse, Response
from st_ops.agent.settings import OPENROUTER

_SILENT_SECONDS = 300
_MAX_RESPONSE_BYTES = 8 << 20
_SHORTEST_SECRET = 16  # Local servers take words such as EMPTY for a key, and a model may say them too.


def why_refused(url: str, key: str | None) -> str | None:
    """Why no request may go to this base URL, if so."""
    if not url.startswith(("http://", "https://")):
        return f"{url!r} is not a URL. Give one like {OPENROUTER}."
    if key is None:
        needs_key = "OpenRouter needs a key. Set OPENROUTER_API_KEY, or choose another URL."
        return needs_key if url == OPENROUTER else None
    if not (key.isascii() and key.isprintable()):
        return "The API key holds characters that no key has. Set it again."
    if not web.is_protected(url):
        return f"The key would cross the network unencrypted to {url}. Use https, or unset STLIVE_AGENT_KEY."
    return None


def post(url: str, body: str, key: str | None) -> Response | NoResponse:
    """The answer never holds the key. A redirect is not followed, since it would take the key along."""
    if refusal := why_refused(url, key):
        return NoResponse(refusal, may_pass=False)
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {key}"} if key else {})
    try:
        request = urllib.request.Request(f"{url}/chat/completions", body.encode(), headers)
        with web.opener(follows_redirects=False).open(request, timeout=_SILENT_SECONDS) as response:
            data = response.read(_MAX_RESPONSE_BYTES + 1)
    except (ValueError, OverflowError, http.client.InvalidURL) as error:
        return NoResponse(_without(key, f"{url!r} is not a URL ({error})."), may_pass=False)
    except (OSError, http.client.HTTPException) as error:
        cause = _without(key, f"{url} does not answer ({web.cause_of(error)}).")
        return NoResponse(cause, may_pass=not web.is_certificate_fault(error))
    if len(data) > _MAX_RESPONSE_BYTES:
        return NoResponse(f"{url} answered with more than {_MAX_RESPONSE_BYTES >> 20} MiB.", may_pass=False)
    if key is None and response.status == 401:
        return NoResponse(
            f"{url} answered 401, and was sent no key. STLIVE_AGENT_KEY goes only to the address in "
            "STLIVE_AGENT_URL or --url. Set both where you start the editor or the command.",
            may_pass=False,
        )
    text, seconds = data.decode(errors="replace"), response.headers.get("Retry-After", "")
    if response.status != 200 or len(key or "") >= _SHORTEST_SECRET:
        text = _without(key, text)
    return Response(response.status, text, int(seconds[:9]) if seconds.isdecimal() else None)


def _without(key: str | None, text: str) -> str:
    """An API may quote the key that it refuses, and JSON has two ways to write a slash."""
    return text.replace(key, "<key>").replace(key.replace("/", "\\/"), "<key>") if key else text
