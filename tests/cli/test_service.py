"""`log` and `processes`, on processes that outlive the command which forked them."""

import json
import random
import urllib.request

import pytest

from tests.cli.test_mcp import converse
from tests.pharo.support import eventually, need, write_class
from tests.systems import press_ctrl_c

TICKER = [
    "initialize\ngate := Semaphore new. done := Semaphore new",
    "start\n[ [ [ gate wait. self tick ] repeat ] ensure: [ self close ] ] forkNamed: 'ticker'",
    "close\nTranscript show: 'closed'; cr",
    "tick\nTranscript show: self word; cr. done signal",
    "word\n^ 'tick'",
    "poke\ngate signal",
    "pokeAndWait\nself poke. done wait",
]


@pytest.fixture
def service(shop):
    """Starts with an unchanged Ticker, and leaves no process."""
    write_class(shop.workspace, "src/Service", "Ticker", *TICKER, slots=["gate", "done"])
    shop.result("start")
    shop.position = shop.result("log")["position"]
    yield shop
    for each in listed(shop):
        shop.result("processes", "end", each["id"])


def listed(terminal):
    return terminal.result("processes")["processes"]


def news(terminal, *options):
    answer = terminal.result("log", "--after", terminal.position, *options)
    terminal.position = answer["position"]
    return answer


def change_word(terminal, word):
    path = terminal.root / "src/Service/Ticker.class.st"
    path.with_suffix(".tmp").write_text(path.read_text().replace("'tick'", f"'{word}'"))
    path.with_suffix(".tmp").replace(path)


def test_the_log_has_what_any_process_wrote_once_and_in_order(service):
    started = service.result("eval", "Transcript show: 'é😀'; cr. ticker := Ticker new start")
    assert "ticker" in started["hint"] and "stlive log -f" in started["hint"]
    assert "hint" not in service.result("eval", "ticker pokeAndWait; pokeAndWait")
    assert news(service)["text"] == "é😀\ntick\ntick\n"
    assert news(service)["text"] == ""
    assert service.run("log", "--lines", "2", "--text").stdout == "tick\ntick\n"
    assert service.result("log", "--after", "log-gone-999999", "--lines", "1")["text"] == "tick\n"
    assert service.error("log", "--after", "12", exit=2)["code"] == "bad_request"


def test_a_flood_is_bounded_and_counted(service):
    service.value("1 to: 40 do: [ :i | Transcript show: (String new: 9999 withAll: $x); cr ]. 1")
    service.value("Transcript show: 'end'. 1")
    before = service.position
    kept = news(service, "--lines", "0")
    assert kept["text"].endswith("x\nend") and 131_072 <= len(kept["text"]) < 300_000
    assert kept["left_out"] + len(kept["text"]) == 400_003
    short = service.result("log", "--after", before)
    assert len(short["text"]) <= 20_000 and short["left_out"] + len(short["text"]) == 400_003
    service.value("Transcript show: (String new: 500000 withAll: $y). 1")
    kept = news(service, "--lines", "0")
    assert set(kept["text"]) == {"y"} and kept["left_out"] + len(kept["text"]) == 500_000


def test_following_misses_and_repeats_nothing_while_a_process_writes(service):
    chance = random.Random(14)
    pauses = " ".join(str(chance.choice([0, 0, 1, 5, 30, 60])) for _ in range(80))
    service.value(
        f"[ #( {pauses} ) doWithIndex: [ :ms :i | Transcript print: i; cr. (Delay forMilliseconds: ms) wait."
        " Transcript nextPut: Character lf ]. Transcript show: 'end' ] fork. 1"
    )
    with service.start("log", "-f", "--lines", "0", "--after", service.position) as follower:
        text = ""
        while not text.endswith("end"):
            text += json.loads(follower.stdout.readline())["result"]["text"]
        press_ctrl_c(follower)
    assert (text, follower.returncode) == ("".join(f"{i}\n" for i in range(1, 81)) + "end", 0)


def test_a_saved_file_reaches_a_service_whose_log_is_followed(service):
    service.value("ticker := Ticker new start; pokeAndWait")
    with service.start("log", "-f", "--text", "--after", service.position) as follower:
        assert follower.stdout.readline() == "tick\n"
        change_word(service, "tock")
        assert follower.stderr.readline() == "Compiled Ticker>>#word\n"
        service.workspace.run("ticker poke")
        assert follower.stdout.readline() == "tock\n"
        press_ctrl_c(follower)


def test_a_logpoint_in_a_service_prints_to_the_log(service):
    service.value("ticker := Ticker new start")
    point = service.result("break", "set", "Ticker>>word", "--log-message", "asked {3 + 4}")
    try:
        service.value("ticker pokeAndWait")
        with service.start("log", "-f", "--text", "--after", service.position) as follower:
            assert [follower.stdout.readline() for _ in range(2)] == ["asked 7\n", "tick\n"]
            service.value("ticker poke")
            assert [follower.stdout.readline() for _ in range(2)] == ["asked 7\n", "tick\n"]
            press_ctrl_c(follower)
        assert service.result("eval", "Ticker new word")["output"] == "asked 7\n"
        assert news(service)["text"] == "asked 7\ntick\n" * 2 + "asked 7\n"
    finally:
        service.result("break", "clear", point["id"])


def test_resuming_one_request_answers_only_its_own_output(service):
    service.value(
        """other := Ticker new start. go := Semaphore new. served := Semaphore new.
        [ go wait. Transcript show: 'earlier'; cr. served signal.
          self halt.
          other pokeAndWait.
          Transcript show: Ticker new word , ' of my own'; cr.
          [ Transcript show: 'forked'; cr. served signal ] fork. served wait ] fork. 1"""
    )
    point = service.result("break", "set", "Ticker>>word", "--log-message", "asked")
    try:
        service.value("other pokeAndWait. go signal. served wait. 1")
        [stopped] = eventually(lambda: [each for each in listed(service) if each["state"] == "suspended"])
        resumed = service.result("debug", "resume", stopped["session"])
        assert resumed["output"] == "asked\ntick of my own\nforked\n"
        assert news(service)["text"] == "asked\ntick\nearlier\nasked\ntick\n" + resumed["output"]
    finally:
        service.result("break", "clear", point["id"])


def test_a_process_is_listed_paused_resumed_and_ended(service):
    assert listed(service) == [] and "processes pause" in service.run("processes", "--help").stdout
    service.value("ticker := Ticker new start; pokeAndWait")
    [process] = eventually(lambda: [each for each in listed(service) if each["state"] == "waiting"])
    assert (process["name"], process["method"]) == ("ticker", "Ticker>>#start")

    paused = service.result("processes", "pause", process["id"])
    assert (paused["state"], paused["frame"]["label"]) == ("suspended", "[] in Ticker>>#start")
    assert [(e["id"], e["state"], e["session"]) for e in listed(service)] == [
        (process["id"], "suspended", paused["session"])
    ]
    assert "hint" not in service.result("start")
    service.value("ticker poke")
    assert news(service)["text"] == "tick\n"
    assert service.text("debug", "resume", paused["session"]) == f"{paused['session']} runs on.\n"
    assert "ticker" in service.result("start")["hint"]
    assert eventually(lambda: news(service)["text"]).startswith("tick")

    service.result("processes", "end", process["id"])
    assert news(service)["text"].endswith("closed\n") and listed(service) == []
    assert service.error("processes", "end", process["id"])["code"] == "stale_ref"
    assert service.error("processes", "pause", "proc-1-1")["code"] == "stale_ref"


def test_a_busy_process_is_always_listed_and_one_that_will_not_unwind_is_reported(service):
    service.value("[ [ [ Transcript space ] repeat ] ensure: [ [ true ] whileTrue ] ] forkAt: 20. 1")
    seen = [listed(service) for _ in range(3)]
    assert [[(each["name"], each["state"]) for each in found] for found in seen] == [
        [("forked in an evaluation", "running")]
    ] * 3
    assert "unwind block" in service.error("processes", "end", seen[0][0]["id"])["message"]
    assert listed(service) == []


def test_a_dependencys_process_is_the_applications(service):
    service.workspace.run("ticker := Ticker new start; pokeAndWait")
    service.workspace.run("StliveOrigins current beFramework: #( Service )")
    try:
        assert [each["name"] for each in listed(service)] == ["ticker"]
    finally:
        service.workspace.run("StliveOrigins current beApplication: #( Service )")


def test_the_servers_process_is_not_listed_while_it_runs_the_applications_code(service):
    service.workspace.run(
        "gate := Semaphore new. entered := Semaphore new."
        " StliveServer current fork: [ entered signal. gate wait ] named: 'test'. entered wait"
    )
    assert listed(service) == []
    service.value("gate signal. 1")


def test_morphics_process_is_not_listed_while_it_runs_the_applications_code(service):
    need(service.workspace, "MorphicUIManager")
    service.workspace.run(
        "gate := Semaphore new. entered := Semaphore new."
        " World defer: [ entered signal. gate wait ]. entered wait"
    )
    assert listed(service) == []
    service.workspace.run("gate signal")


def test_an_agent_reads_the_log_and_ends_a_process(service):
    async def script(call, tools):
        await call("evaluate", source="ticker := Ticker new start; pokeAndWait")
        assert (await call("service", after=service.position))["text"] == "tick\n"
        [process] = (await call("service", action="processes"))["processes"]
        assert (await call("service", action="pause", process=process["id"]))["state"] == "suspended"
        await call("service", action="end", process=process["id"])
        assert (await call("service", lines=1))["text"] == "closed\n"
        assert "follow" not in tools["service"].input_schema["properties"]

    converse(service, script)


def test_a_zinc_server_is_visible_also_when_it_came_up_with_the_snapshot(service):
    def get():
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(f"http://127.0.0.1:{port}/menu") as response:
            return response.read().decode()

    need(service.workspace, "ZnServer")
    port = service.value(
        """web := ZnServer on: 0.
        web bindingAddress: #[ 127 0 0 1 ]; onRequestRespond: [ :request |
            Transcript show: request uri path; cr. ZnResponse ok: (ZnEntity text: Ticker new word) ].
        web register; start; port"""
    )
    assert (get(), news(service)["text"]) == ("tick", "menu\n")
    assert "HTTP port" in service.result("image", "restart")["hint"]
    [listener] = [each for each in listed(service) if each["priority"] == 70]
    session = service.result("processes", "pause", listener["id"])["session"]
    change_word(service, "tock")
    assert service.result("debug", "resume", session)["state"] == "running"
    assert (get(), news(service)["text"]) == ("tock", "menu\n")
    service.result("processes", "end", listener["id"])
    with pytest.raises(OSError, match="refused"):
        get()
    service.value("web unregister. 1")
