"""`stlive mcp`, through the SDK's own client."""

import json

import anyio
import jsonschema
from mcp import Client, StdioServerParameters

from tests.profiling.planted import SEARCH, plant
from tests.support import executable


def converse(terminal, script, env=None):
    async def talk():
        server = StdioServerParameters(
            command=executable("stlive"),
            args=["mcp"],
            cwd=terminal.root,
            env=terminal.workspace.env | (env or {}),
        )
        async with Client(server) as client:
            tools = {each.name: each for each in (await client.list_tools()).tools}

            async def call(tool, valid=True, **arguments):
                if valid:
                    jsonschema.validate(arguments, tools[tool].input_schema)
                reply = await client.call_tool(tool, arguments)
                answer = json.loads(reply.content[0].text)
                assert reply.is_error == (not answer["ok"])
                return answer.get("error") or answer["result"]

            await script(call, tools)

    anyio.run(talk)


def test_an_agent_builds_without_files_then_debugs_tests_and_saves(terminal):
    async def script(call, tools):
        assert list(tools) == [
            "browse",
            "define",
            "refactor",
            "check",
            "evaluate",
            "inspect",
            "debug",
            "test",
            "profile",
            "service",
            "ui",
            "sync",
        ]
        await call("define", action="class", name="Tally", package="Counting", slots="count")
        await call(
            "define", source="next ^ count := (count ifNil: [ 0 ]) + self stride", **{"class": "Tally"}
        )
        error = await call("evaluate", source="tally := Tally new. tally next")
        assert (await call("debug", session=error["session"]))["focus"]["frame"]["label"] == "Tally>>#next"
        await call("define", action="method", source="stride ^ 2", **{"class": "Tally"})
        assert (await call("debug", action="rerun", session=error["session"]))["fix_verified"]

        terminal.result("stop")
        assert not (terminal.root / "src").exists()
        assert (await call("browse"))["packages"] == [{"name": "Counting", "classes": 1, "names": ["Tally"]}]
        assert (await call("browse", action="method", method="Tally>>stride"))["source"] == "stride ^ 2"
        ref = (await call("evaluate", source="tally next; yourself"))["value"]["ref"]
        assert (await call("inspect", ref=ref))["slots"][0]["print"] == "4"

        await call("define", action="class", name="TallyTest", superclass="TestCase", package="Counting")
        await call(
            "define", source="testNext self assert: Tally new next equals: 2", **{"class": "TallyTest"}
        )
        assert (await call("test", targets=["Counting"]))["passed"] == 1
        await call("sync", action="save", all=True)
        assert "stride" in (terminal.root / "src/Counting/Tally.class.st").read_text()

        await call("refactor", action="extract_method", method="Tally>>stride", code="2", name="two")
        assert (await call("evaluate", source="tally two"))["value"]["print"] == "2"
        await call("refactor", action="undo")
        await call("refactor", action="rewrite", pattern="^ 2", replacement="^1+ 1")
        assert (await call("browse", action="find_pattern", pattern="`#a + `#a"))["total"] == 1
        whole = {"pattern": "`m ^ 1 + 1", "replacement": "`m ^ 2", "whole_method": True}
        assert (await call("refactor", action="rewrite", dry_run=True, **whole))["total"] == 1
        assert (await call("check", action="format"))["total"] == 2
        assert (await call("check", no_image=True))["summary"].endswith("nothing found.")

        assert "needs selector" in (await call("browse", action="senders"))["message"]
        assert "does not take ref" in (await call("evaluate", valid=False, source="1", ref="x"))["message"]
        assert (
            "timeout is wrong" in (await call("evaluate", valid=False, source="1", timeout="soon"))["message"]
        )
        assert "has no action" in (await call("debug", valid=False, action="fly"))["message"]

        with anyio.move_on_after(1):
            await call("evaluate", source="Semaphore new wait", timeout=0)
        while (await call("debug", action="list"))["sessions"][0]["state"] != "suspended":
            pass

    converse(terminal, script)


def test_an_agent_runs_affected_tests_measures_coverage_and_profiles(shop):
    async def script(call, tools):
        assert (await call("test"))["passed"] == 6
        coupon = shop.root / "src/Demo/Coupon.class.st"
        coupon.write_text(coupon.read_text().replace("^ aPrice", "^ 0 + aPrice"))
        affected = await call("test", affected=True)
        assert (affected["passed"], affected["left_out"]) == (2, 4)
        found = await call("browse", action="tests", method="Coupon>>applyTo:")
        assert (found["total"], found["outdated"]) == (2, 0)
        assert "git" in (await call("test", since="HEAD"))["message"]

        assert (await call("test", coverage="lcov.info", fail_under=100))["code"] == "coverage_too_low"
        assert "SF:src/Demo/Coupon.class.st" in (shop.root / "lcov.info").read_text()
        await call("test", by_test=True, cover=["Coupon"])
        page = await call("test", action="coverage", limit=1)
        assert (len(page["uncovered"]), page["total_uncovered"], page["next_offset"]) == (1, 2, 1)
        page = await call("test", action="coverage", names=["Coupon"], test="*>>testEmptyCartCostsNothing")
        assert page["lines"]["covered"] == 0

        profile = await call("profile", source="Report new searchFor: 400", output="hot.cpuprofile")
        assert (profile["lines"][0]["label"], profile["lines"][0]["line"]) == ("Report>>#searchFor:", SEARCH)
        assert json.loads((shop.root / "hot.cpuprofile").read_text())["samples"]
        assert (await call("profile", test=["CouponTest"]))["tests"]["verdict"] == "passed"
        assert "Give one thing" in (await call("profile"))["message"]

    cart = shop.root / "src/Demo/Cart.class.st"
    cart.write_text(cart.read_text().replace("self priceOf:", "self netPriceOf:"))
    plant(shop.workspace)
    (shop.root / "src/Hot/ReportTest.class.st").unlink()
    converse(shop, script)
