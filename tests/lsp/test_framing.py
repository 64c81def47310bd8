import subprocess

from tests.lsp.client import PATIENCE, ST_LSP


def test_a_message_over_the_limit_is_refused_without_waiting_for_it():
    with subprocess.Popen([ST_LSP], stdin=subprocess.PIPE, stderr=subprocess.PIPE) as server:
        server.stdin.write(b"Content-Length: 70000000\r\n\r\n")
        server.stdin.flush()
        assert server.wait(PATIENCE) == 1
        assert b"over the limit of 64 MiB" in server.stderr.read()
