"""Running tests through each front, and reading its verdict into one shape."""

import json
from dataclasses import dataclass

from tests.dap.debugger import Debugger
from tests.lsp.client import Client

INFORMATION = 3  # LSP's type of a message that is no warning


@dataclass
class Verdict:
    verdict: str
    runtime: str
    counts: tuple
    """ran, passed, failed, skipped, expected failures"""
    mismatches: set
    outcomes: dict
    is_green: bool
    """What a caller sees who reads only the exit code, the error flag or the kind of message."""

    @classmethod
    def of(cls, answer, is_green):
        expected_failures = answer.get("expected_failures", answer.get("expectedFailures"))
        return cls(
            answer["verdict"],
            answer["runtime"],
            (answer["ran"], answer["passed"], answer["failed"], answer["skipped"], expected_failures),
            {(e["kind"], e["name"], e.get("blocking", False)) for e in answer.get("mismatches", [])},
            {each["id"]: each["outcome"] for each in answer["tests"]},
            is_green,
        )


def in_shell(project, target, accept):
    options = [word for each in accept for word in ("--accept", each)]
    done = project.run("test", "run", *filter(None, [target]), *options, "--details", "--junit", "report.xml")
    assert done.returncode in (0, 1), done
    return Verdict.of(json.loads(done.stdout)["result"], done.returncode == 0)


def in_mcp(call_tool, target, accept):
    reply = call_tool(
        "test", {"targets": [target] if target else [], "accept": list(accept), "details": True}
    )
    return Verdict.of(json.loads(reply.content[0].text)["result"], not reply.is_error)


def in_lsp(project, target, accept):
    with Client([project.root], env=project.workspace.env) as client:
        arguments = {"uri": project.root.as_uri(), "test": target, "accept": list(accept)}
        answer = client.command("stlive.runTest", arguments)
        [message] = client.wait_until(
            lambda: [e for e in client.sent("window/showMessage") if answer["summary"] in e["message"]]
        )
    return Verdict.of(answer, message["type"] == INFORMATION)


def in_dap(project, target, accept, **options):
    debugger = Debugger(project.workspace)
    try:
        ending = debugger.launch(test=target or [], accept=list(accept), **options)
        assert ending in ("exited 0", "exited 1")
        return Verdict.of(debugger.dap.wait("pharo/testResults"), ending == "exited 0")
    finally:
        debugger.dap.close()
