"""`doctor`'s trials and report, and features that are turned off."""

import json
import os
import re
from pathlib import Path

import pytest

from pharo_server.install import local_pharo, server_code
from tests.pharo.support import answer, evaluate_without_stlive, need, printed, stlive, write_baseline

SECRET = "sk-not-for-any-report"
TEST = "CartTest>>testTotalAddsPrices"


@pytest.fixture
def shop(workspace, tmp_path, monkeypatch):
    """With a home of its own, since the doctor's verdicts are kept there."""
    monkeypatch.setenv("STLIVE_HOME", str(tmp_path / "home"))
    (tmp_path / "home").mkdir()
    workspace.copy_example()
    return workspace


@pytest.fixture
def on_pharo(runtime):
    if runtime != "pharo":
        pytest.skip("needs Pharo")


def refusal(shop, *words):
    error = stlive(shop, *words, code=1)
    assert error["code"] == "feature_off", error
    return error["message"]


def messages(result, name):
    return " ".join(each["message"] for each in result["checks"] if each["name"] == name)


def changed_pharo(tmp_path, change):
    image = tmp_path / "changed/Pharo.image"
    image.parent.mkdir()
    local_pharo.copy_image(Path(os.environ["STLIVE_IMAGE"]), image)
    assert evaluate_without_stlive(image, f"{change}. Smalltalk snapshot: true andQuit: true").returncode == 0
    return str(image)


def test_features_stay_off_until_the_doctor_finds_them_working(shop, tmp_path):
    version = "embedded runtime"
    if shop.runtime == "pharo":
        version = "Pharo " + printed(shop, "SystemVersion current dottedMajorMinor").strip("'")
        stlive(shop, "stop")
    names = ["recording", "affected-tests", "coverage", "profiling", "object-breakpoints", "types"]
    verdicts = {version: dict.fromkeys(names, "it broke"), "Pharo 99.0": {"views": "it broke"}}
    (tmp_path / "home/features-off.json").write_text(json.dumps(verdicts))

    assert "profiling is off, because it broke" in refusal(shop, "profile", "3 + 4")
    assert "coverage is off" in refusal(shop, "test", "run", "--coverage", "lcov.info")
    assert "affected-tests is off" in refusal(shop, "test", "run", "--affected")
    assert "types is off" in refusal(shop, "method", "types", "Cart>>total")
    assert stlive(shop, "test", "run", "CouponTest")["passed"] == 1
    cart = stlive(shop, "eval", "Cart new")["value"]["ref"]
    assert "object-breakpoints is off" in stlive(shop, "break", "set", cart, code=1)["message"]
    debugged = json.dumps(answer(shop, "test", "debug", TEST, code=1))
    assert "priceOf:" in debugged and "This run is not recorded" in debugged
    assert "recording is off" in refusal(shop, "debug", "why", "last", "each")
    assert "recording is off" in refusal(shop, "debug", "step", "last", "back")
    assert stlive(shop, "debug", "eval", "last", "each")["value"]["print"] == "10"

    with shop.instance.log_path.open("a") as log:
        log.write("stlive: Cart is at fault\nstlive:   Cart>>total\nstlive:   StliveLoad>>apply\n")
    env = shop.env | {"STLIVE_AGENT_KEY": SECRET, "STLIVE_AGENT_URL": f"http://127.0.0.1/{SECRET}"}
    if shop.runtime == "embedded":
        env |= {"STLIVE_VM": "", "STLIVE_IMAGE": ""}
    result = stlive(shop, "doctor", "--report", env=env)
    assert "load, crash, step, fix, snapshot" in messages(result, "loop")
    assert f"These work: {', '.join(names)}" in messages(result, "features")
    assert stlive(shop, "test", "run", "CouponTest", "--affected")["passed"] == 1
    kept = json.loads((tmp_path / "home/features-off.json").read_text())
    assert kept == verdicts | {version: {}}

    report = Path(result["report"]).read_text()
    assert version in report and "StliveLoad>>apply" in report and "STLIVE_AGENT_KEY is set" in report
    private = [SECRET, "Cart", "Demo", str(tmp_path), shop.instance.port_file().token]
    assert [each for each in [*private, os.environ.get("STLIVE_IMAGE", SECRET)] if each in report] == []


def test_the_doctor_names_what_a_changed_pharo_breaks_and_turns_it_off(on_pharo, shop, tmp_path, monkeypatch):
    change = """Object removeSelector: #beWritableObject.
        Smalltalk at: #Metacello ifPresent: [ :it | it class compile: 'new self error: ''moved''' ]"""
    monkeypatch.setenv("STLIVE_IMAGE", changed_pharo(tmp_path, change))
    need(shop, "Metacello")

    result = stlive(shop, "doctor")
    assert "what object-breakpoints uses: Object>>#beWritableObject" in messages(result, "needs")
    features = messages(result, "features")
    assert "These work: recording, affected-tests, coverage, profiling" in features
    assert "object-breakpoints is turned off" in features
    assert "baselines is turned off" in features and "moved" in features
    stlive(shop, "stop")
    assert "baselines is off" in refusal(shop, "load", "Other", "--repository", f"tonel://{tmp_path}")
    write_baseline(shop, "src", "Shop", "spec package: 'Demo'; package: 'Demo-Tests'")
    stlive(shop, "image", "reset", "--discard")
    assert stlive(shop, "test", "run", "CouponTest")["passed"] == 1


def test_a_feature_that_does_not_compile_or_start_or_lacks_a_name_turns_itself_off(on_pharo, shop):
    folder = shop.project.ensure_state("instances", "default", "pharo")
    path = Path(server_code.install_settings(folder)["code"])
    code = json.loads(path.read_text())
    for each in code["classes"]:
        if each["name"] == "StliveStatementCounter":
            each["superclass"] = "GoneFromPharo"
    for each in code["methods"]:
        if (each["class_name"], each["selector"]) == ("StliveTestTracking", "start"):
            each["source"] = "start 1 / 0"
        if (each["class_name"], each["selector"]) == ("StliveProfile", "pause"):
            each["source"] = "pause AlsoGone new renamedSince"
    path.write_text(json.dumps(code))

    assert "StliveStatementCounter did not compile" in refusal(shop, "test", "run", "--coverage", "lcov.info")
    assert "did not start (ZeroDivide" in refusal(shop, "test", "run", "--affected")
    assert "this Pharo lacks #renamedSince, AlsoGone" in refusal(shop, "profile", "3 + 4")
    assert stlive(shop, "test", "run", "CouponTest")["passed"] == 1
    stlive(shop, "stop")
    assert "did not compile" in refusal(shop, "test", "run", "--coverage", "lcov.info")


def test_a_server_that_cannot_start_names_what_pharo_lacks(on_pharo, shop, tmp_path, monkeypatch):
    monkeypatch.setenv("STLIVE_IMAGE", changed_pharo(tmp_path, "Smalltalk globals removeKey: #MetaLink"))
    message = stlive(shop, "doctor", code=1)["message"]
    assert re.search(r"Choose another Pharo.* This Pharo lacks .*MetaLink", message)
