"""HTTP to other programs, for what must be neither read nor changed on its way: executables and API keys."""

import ipaddress
import ssl
import urllib.error
import urllib.request
from typing import Any
from urllib.parse import urlsplit

import truststore


def is_protected(url: str) -> bool:
    """Whether it is HTTPS, or HTTP that does not leave this machine."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme == "https" or (parts.scheme == "http" and _is_loopback(url))


def opener(*, follows_redirects: bool) -> urllib.request.OpenerDirector:
    """For HTTP and HTTPS alone, verified with the system's certificates.

    If it `follows_redirects`, it does so only to protected addresses, and raises `HTTPError` for a status
    that is no success. Otherwise any status is a response.
    """
    made = urllib.request.OpenerDirector()
    made.add_handler(_ProxyUnlessLoopback())
    made.add_handler(urllib.request.HTTPHandler())
    made.add_handler(urllib.request.HTTPSHandler(context=_system_trust()))
    made.add_handler(urllib.request.UnknownHandler())
    if follows_redirects:
        made.add_handler(urllib.request.HTTPErrorProcessor())
        made.add_handler(urllib.request.HTTPDefaultErrorHandler())
        made.add_handler(_ProtectedRedirects())
    return made


def is_certificate_fault(error: Exception) -> bool:
    return isinstance(getattr(error, "reason", error), ssl.SSLCertVerificationError)


def cause_of(error: Exception) -> str:
    """Why a request got no response."""
    cause = str(getattr(error, "reason", error)) or type(error).__name__
    return f"{cause}; SSL_CERT_FILE can name trusted certificates" if is_certificate_fault(error) else cause


def _system_trust() -> ssl.SSLContext:
    """OpenSSL alone does not know the keychain of macOS, where python.org's Python brings no certificates."""
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.set_default_verify_paths()  # for SSL_CERT_FILE
    return context


def _is_loopback(url: str) -> bool:
    parts = urlsplit(url)
    if "@" in parts.netloc:  # urllib would take what comes before it for a part of the host's name
        return False
    try:
        return parts.hostname == "localhost" or ipaddress.ip_address(parts.hostname or "").is_loopback
    except ValueError:
        return False


class _ProxyUnlessLoopback(urllib.request.ProxyHandler):
    """A proxy is another host."""

    def proxy_open(self, req: urllib.request.Request, proxy: str, type: str) -> Any:
        return None if _is_loopback(req.full_url) else super().proxy_open(req, proxy, type)


class _ProtectedRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(
        self, req: urllib.request.Request, fp: Any, code: int, msg: str, headers: Any, newurl: str
    ) -> urllib.request.Request | None:
        if not is_protected(newurl):
            fp.close()
            raise urllib.error.URLError(f"it redirects to {newurl}, which is not HTTPS")
        return super().redirect_request(req, fp, code, msg, headers, newurl)
