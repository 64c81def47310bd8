"""Instances, snapshots, and `run`."""

import json


def test_restart_clone_and_reset(terminal, runtime):
    terminal.workspace.copy_example()
    old = terminal.result("eval", "cart := Cart new add: 1; yourself")["value"]["ref"]
    terminal.result("method", "compile", "Cart", "first ^ prices first")
    session = terminal.crash()
    overview = terminal.result("overview")
    assert overview["packages"][0] == {"name": "Demo", "classes": 3, "names": ["Cart", "Coupon", "Order"]}
    assert (overview["variables"][0]["name"], overview["sessions"][0]["id"]) == ("cart", session)
    assert overview["drift"] == [{"label": "Cart>>#first", "state": "image_ahead"}]

    assert terminal.error("image", "restart")["code"] == "confirmation_required"
    terminal.result("image", "restart", "--force")
    assert terminal.value("cart first") == "1"
    assert terminal.error("obj", "show", old)["code"] == "stale_ref"
    info = terminal.result("image", "info")
    assert (info["runtime"], info["unsaved_definitions"], info["bytes"] > 0) == (runtime, 1, True)

    assert terminal.result("image", "clone", "twin")["instance"] == "twin"
    assert terminal.error("image", "clone", "twin")["code"] == "already_exists"
    assert terminal.value("cart add: 2; size", "--instance", "twin") == "2"
    assert terminal.value("cart size") == "1"
    terminal.result("image", "restart", "--discard", "--instance", "twin")
    assert terminal.value("cart size", "--instance", "twin") == "1"
    terminal.result("stop", "--discard", "--instance", "twin")
    instances = terminal.result("instances")["instances"]
    assert [(each["name"], each["running"]) for each in instances] == [("default", True), ("twin", False)]

    reset = terminal.result("image", "reset")
    assert (reset["exported"], terminal.value("Cart includesSelector: #first")) == (1, "false")
    assert terminal.result("vars", "list")["total"] == 0
    terminal.result("image", "import", reset["export_file"])
    assert terminal.value("(Cart new add: 5; yourself) first") == "5"


def test_a_program_has_stdout_and_the_exit_code_to_itself(shop):
    (shop.root / "src").rename(shop.root / "lib")
    shop.workspace.write("lib/Demo/Noisy.class.st", NOISY)
    program = (
        "Transcript showCr: (Coupon percent: args first) printString; showCr: args last. Smalltalk exit: 3"
    )
    done = shop.run("run", "--load", "lib", "--eval", program, "--", "é", "--text")
    (shop.root / "lib").rename(shop.root / "src")
    assert (done.stdout, done.stderr, done.returncode) == ("'é'% off\n--text\n", "", 3)
    assert shop.result("instances")["instances"] == []


NOISY = """Class { #name : 'Noisy', #superclass : 'Object', #package : 'Demo' }

Noisy class >> initialize [
	Stdio stdout nextPutAll: 'loading'; flush
]
"""


def test_a_program_lasts_while_its_processes_do(shop):
    script = shop.workspace.write(
        "late.st", "[ (Delay forMilliseconds: 200) wait. Transcript showCr: 'late' ] fork. 7"
    )
    done = shop.run("run", "--file", script, "--print")
    assert (done.stdout, done.returncode) == ("late\n7\n", 0)


def test_a_program_that_fails_says_where_on_stderr(shop):
    log = shop.root / "calls.jsonl"
    done = shop.run("run", "--eval", "Cart new add: 1; total", "--log", log)
    assert (done.stdout, done.returncode, json.loads(log.read_text())["exit"]) == ("", 1, 1)
    assert "#priceOf:" in done.stderr
    assert "src/Demo/Cart.class.st:58" in done.stderr
