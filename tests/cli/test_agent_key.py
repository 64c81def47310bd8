"""Clients carry the agent's requests: the key stays out of the image, and goes only where the user said."""

import threading

import trustme

from pharo_server.process import launcher
from st_ops.agent.posting import why_refused
from st_ops.agent.settings import OPENROUTER, ModelSettings
from tests.cli.endpoint import KEY, Endpoint, ask, says, sends
from tests.cli.test_mcp import converse
from tests.lsp.client import Client
from tests.lsp.live import Live
from tests.pharo.support import eventually
from tests.tls import as_another_host, trusted_authority

OTHER_KEY = "sk-other-fedcba9876543210"
BEARER = f"Bearer {KEY}"


def settings_for(endpoint):
    return {"STLIVE_AGENT_URL": endpoint.url, "STLIVE_AGENT_MODEL": "scripted", "STLIVE_AGENT_KEY": KEY}


def asking(url):
    """Naming the URL keeps even a faulty run from the default one."""
    return f"helper := StliveAgent new. helper endpoint url: '{url}'. helper ask: 'task'. helper answer"


def evaluated(terminal, source, env):
    return terminal.result("eval", source, "--full", env=env)["value"]["print"]


def test_the_key_is_in_neither_environment_nor_snapshot_nor_log(terminal, endpoint):
    def meanwhile():
        terminal.result("image", "save")
        return 429, {"error": {"message": f"Slow down, {KEY}"}}, {"Retry-After": "0"}

    names = "#('STLIVE_AGENT_KEY' 'OPENROUTER_API_KEY' 'STLIVE_MARK')"
    look = f"{names} collect: [ :each | StliveHost current environmentAt: each ]"
    env = {"OPENROUTER_API_KEY": OTHER_KEY, "STLIVE_MARK": "inherited"}
    replies = [sends(look), meanwhile, says(f"You are {KEY}")]
    answer = ask(terminal, endpoint, replies, "task", "--log", ".stlive/calls.jsonl", env=env)
    assert (answer["result"]["answer"], endpoint.keys) == ("You are <key>", [BEARER] * 3)
    assert endpoint.results()[0]["print"] == "#(nil nil 'inherited')"
    environment = launcher.process_of(terminal.workspace.instance).environ()
    assert {KEY, OTHER_KEY}.isdisjoint(environment.values())

    def files_with_a_key():
        files = {each: each.read_bytes() for each in (terminal.root / ".stlive").rglob("*") if each.is_file()}
        assert any(each.suffix == ".image" for each in files)
        return [each for each, data in files.items() if KEY.encode() in data or OTHER_KEY.encode() in data]

    assert files_with_a_key() == []  # with the snapshot that was taken during a request
    terminal.result("image", "restart", "--force")
    assert terminal.value("StliveAgent last answer") == "'You are <key>'"
    assert files_with_a_key() == []


def test_https_is_verified(shop, tmp_path):
    authority, trust = trusted_authority(tmp_path)
    with Endpoint(authority.issue_cert("127.0.0.1")) as sound:
        assert ask(shop, sound, [says("done")], "task", env=trust)["result"]["answer"] == "done"
        assert sound.keys == [BEARER]
    for certificate in (trustme.CA().issue_cert("127.0.0.1"), authority.issue_cert("another.test")):
        with Endpoint(certificate) as impostor:
            message = ask(shop, impostor, [], "task", exit=1, env=trust)["error"]["message"]
            assert ("certificate" in message, "attempts" in message, impostor.keys) == (True, False, [])


def test_code_in_the_image_cannot_take_the_key_elsewhere(shop, endpoint):
    env = settings_for(endpoint) | {"OPENROUTER_API_KEY": OTHER_KEY}
    with Endpoint() as other:
        other.replies += [says("without a key"), (401, "", {})]
        assert evaluated(shop, asking(other.url), env) == "'without a key'"
        assert "was sent no key" in evaluated(shop, asking(other.url), env)

        other.replies.append(says("turned"))
        ask(shop, endpoint, [sends(f"StliveAgent last endpoint url: '{other.url}'")], "task", env=env)

        moved = (302, "", {"Location": f"{other.url}/chat/completions"})
        assert "302" in ask(shop, endpoint, [moved], "task", exit=1, env=env)["error"]["message"]
    assert (other.keys, endpoint.keys) == ([None] * 3, [BEARER] * 2)


def test_no_key_goes_over_plain_http_to_another_host(shop, endpoint):
    url = as_another_host(endpoint.url)
    env = {"STLIVE_AGENT_URL": url, "STLIVE_AGENT_KEY": KEY}
    assert "unencrypted" in shop.error("agent", "task", exit=2, env=env)["message"]
    assert "unencrypted" in evaluated(shop, asking(url), env)
    assert endpoint.keys == []


def test_each_key_has_one_address(monkeypatch):
    monkeypatch.setenv("STLIVE_AGENT_KEY", KEY)
    assert ModelSettings().keys == {}
    monkeypatch.setenv("OPENROUTER_API_KEY", OTHER_KEY)
    assert ModelSettings("https://localhost/v1/").keys == {OPENROUTER: OTHER_KEY, "https://localhost/v1": KEY}
    assert "OPENROUTER_API_KEY" in why_refused(OPENROUTER, None)


def test_a_new_agent_takes_the_clients_settings(shop, endpoint):
    source = "{ StliveAgent new endpoint instVarNamed: 'url'. StliveAgent new endpoint model }"
    assert evaluated(shop, source, settings_for(endpoint)) == f"#('{endpoint.url}' 'scripted')"


def test_an_mcp_call_carries(shop, endpoint):
    async def script(call, tools):
        assert (await call("evaluate", source=asking(endpoint.url)))["value"]["print"] == "'done'"

    endpoint.replies.append(says("done"))
    converse(shop, script, settings_for(endpoint))
    assert endpoint.keys == [BEARER]


def test_an_editor_carries_for_its_playground_and_for_others(shop, endpoint):
    endpoint.replies += [says("forked"), says("lent")]
    with Client([shop.root], env=shop.workspace.env | settings_for(endpoint)) as client:
        editor = Live(client, shop.workspace)
        editor.run("stlive.evaluate", f"helper := nil. [ {asking(endpoint.url)} ] fork")
        eventually(lambda: shop.workspace.value("helper ifNotNil: [ helper answer ]") == "'forked'")
        assert evaluated(shop, asking(endpoint.url), {}) == "'lent'"
        ask(shop, endpoint, [says("own")], "task", env={"STLIVE_AGENT_KEY": OTHER_KEY})
    assert endpoint.keys == [BEARER, BEARER, f"Bearer {OTHER_KEY}"]


def test_when_the_last_client_leaves_the_agent_says_so(shop, endpoint):
    asked, over = threading.Event(), threading.Event()
    endpoint.replies.append(lambda: (asked.set(), over.wait(), says("late"))[-1])
    with shop.start("eval", asking(endpoint.url)) as process:
        asked.wait()
        process.kill()
    try:
        eventually(lambda: "No client is connected" in shop.workspace.value("helper answer"))
    finally:
        over.set()
