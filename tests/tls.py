"""Certificates and addresses for servers that a test runs on the loopback interface."""

import ssl

import pytest
import trustme

from tests.systems import IS_WINE


def trusted_authority(folder):
    """A new authority, and the environment in which a program trusts it."""
    if IS_WINE:
        pytest.skip("Wine 8 refuses to verify against an authority that is not in its own store")
    authority = trustme.CA()
    authority.cert_pem.write_to_path(folder / "authority.pem")
    return authority, {"SSL_CERT_FILE": str(folder / "authority.pem")}


def serve_tls(server, certificate):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    certificate.configure_cert(context)
    server.socket = context.wrap_socket(server.socket, server_side=True)


def as_another_host(url):
    """stlive does not know this spelling for its own machine, but a request would reach the test's server."""
    return url.replace("127.0.0.1", "127.1")
