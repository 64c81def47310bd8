"""Processes and blocks keep code that was compiled before their class was reshaped."""

import pytest

from pharo_server.errors import StliveError
from pharo_server.process import launcher
from pharo_server.wire.messages.debugger import Frames, RestartFrame
from pharo_server.wire.messages.runs import Sessions, Terminate
from pharo_server.wire.messages.sync import ExpectRename
from st_sync.loading.syncer import Syncer

PADDING = [f"extra{each}" for each in range(20)]
ACCOUNT = [
    "initialize | balance := 100. visits := 0",
    "hook | ^ [ visits := visits + 1 ]",
    "serve: aBlock | [ visits := visits + 1. aBlock value ] whileTrue",
]


def slots(bench, receiver, *names):
    return bench.value(f"#( {' '.join(names)} ) collect: [ :each | {receiver} instVarNamed: each ]")


def reshape(name, *slot_names, superclass="Object"):
    """As evaluated code does it."""
    return (
        f"Smalltalk classInstaller make: [ :builder | builder name: #{name}; superclass: {superclass};"
        f" slots: #( {' '.join(slot_names)} ); package: 'P' ]"
    )


def failure(bench, source):
    return bench.value(f"[ {source} ] on: Error do: [ :error | error messageText ]")


@pytest.fixture
def account(bench):
    bench.put("Account", *ACCOUNT, instVars=["visits", "balance"])
    bench.put("Savings", superclass="Account", instVars=["rate"])
    bench.load()
    bench.value("kept := Savings new. hook := kept hook")
    return bench


@pytest.mark.parametrize(
    ("priority", "between"),
    [(30, "nil"), (50, "(Delay forMilliseconds: 1) wait"), (79, "(Delay forMilliseconds: 1) wait")],
    ids=["busy", "waiting", "urgent"],
)
def test_a_service_loop_loses_no_round(account, priority, between):
    """It counts in a slot and in a variable, while the slot is reordered, renamed and moved."""
    account.value(
        "rounds := 0. goOn := true. done := Semaphore new."
        f" [ kept serve: [ rounds := rounds + 1. {between}. goOn ]. done signal ] forkAt: {priority}"
    )
    wait = "seen := rounds. [ rounds < (seen + 3) ] whileTrue: [ (Delay forMilliseconds: 1) wait ]"
    for above, below in (
        (["balance", "visits"], []),
        ([*PADDING, "balance", "visits"], []),
        (["balance", "calls"], []),
        (["balance"], ["calls"]),
        (["calls", "balance"], []),
    ):
        account.value(wait)
        if above == ["balance", "calls"]:
            account.client.call(ExpectRename("Account", "calls", "visits"))
        account.put("Account", instVars=above)
        account.put("Savings", superclass="Account", instVars=["rate", *below])
        account.load()
    account.value(f"{wait}. goOn := false. done wait")
    assert slots(account, "kept", "calls", "balance", "rate") == account.value("{ rounds. 100. nil }")


def test_a_process_that_needs_a_removed_slot_stops_as_a_session(account):
    account.value("gate := Semaphore new. [ kept serve: [ gate wait. true ] ] forkAt: 50")
    account.value(reshape("Account", "balance"))
    account.value("gate signal")
    [session] = [each for each in account.client.call(Sessions(forked=True)) if each.state == "suspended"]
    assert session.stop.message.startswith(
        "Savings no longer has the slot visits, which old code of Account>>#serve: reads."
    )
    assert session.stop.first_application_frame.label == "Account>>#serve:"
    account.client.call(Terminate(session.id))
    assert slots(account, "kept", "balance", "rate") == "#(100 nil)"


def test_a_method_may_reshape_its_own_class(account):
    account.compile("Account", f"grow | {reshape('Account', *PADDING, 'balance', 'visits')}. visits := 7")
    account.value("kept grow")
    assert slots(account, "kept", "visits", "balance", "extra0") == "#(7 100 nil)"


def test_a_subscriber_runs_only_mended_code_even_if_it_waits(account):
    account.value(
        "count := 0. Object codeChangeAnnouncer when: ClassModificationApplied"
        " do: [ :each | (Delay forMilliseconds: 5) wait. count := count + 1. hook value ] for: kept"
    )
    try:
        account.value(reshape("Account", "balance", "visits"))
    finally:
        account.value("Object codeChangeAnnouncer unsubscribe: kept")
    assert account.value("count > 0") == "true"
    assert slots(account, "kept", "visits", "balance") == account.value("{ count. 100 }")


@pytest.mark.parametrize(
    "wait", ["(Delay forMilliseconds: 30) wait", "lock critical: [ nil ]"], ids=["delay", "lock"]
)
def test_nothing_else_runs_while_a_load_waits_with_a_value_in_its_hands(account, wait):
    """The lock's holder is the one exception, and only until it lets go."""
    account.value(f"""
        rounds := 0. goOn := true. done := Semaphore new. lock := Mutex new. asked := false.
        [ kept serve: [ rounds := rounds + 1. (Delay forMilliseconds: 1) wait. goOn ]. done signal ]
            forkAt: 50.
        [ lock critical: [ [ asked ] whileFalse: [ (Delay forMilliseconds: 20) wait ] ] ] forkAt: 45.
        Object codeChangeAnnouncer
            when: ClassModificationApplied do: [ :each | asked := true. {wait} ] for: kept""")
    account.put("Account", instVars=["balance"])
    account.put("Savings", superclass="Account", instVars=["rate", "visits"])
    try:
        account.load()
    finally:
        account.value("Object codeChangeAnnouncer unsubscribe: kept. goOn := false")
    account.value("done wait")
    assert account.value("asked") == "true"
    assert slots(account, "kept", "visits", "balance") == account.value("{ rounds. 100 }")


def test_a_load_that_waits_for_another_process_does_not_hang(account):
    account.value("""
        asked := answered := false.
        [ [ asked ] whileFalse: [ (Delay forMilliseconds: 5) wait ]. answered := true ] fork.
        Object codeChangeAnnouncer when: ClassModificationApplied do: [ :each |
            asked := true. [ answered ] whileFalse: [ (Delay forMilliseconds: 5) wait ] ] for: kept""")
    account.put("Account", instVars=["balance"])
    account.put("Savings", superclass="Account", instVars=["rate", "visits"])
    try:
        account.load()
    finally:
        account.value("Object codeChangeAnnouncer unsubscribe: kept")
    assert account.value("{ answered. hook value }") == "#(true 1)"


def test_a_definition_that_fails_in_a_debugger_leaves_the_image_working(account):
    stopped = account.workspace.run(reshape("Account", "visits", "balance", "rate")).session
    assert stopped.state == "suspended"
    account.value("Account compile: 'one ^ 1'")
    assert account.changes()[0].key == "Account>>#one"
    account.value(reshape("Account", "balance", "visits"))
    account.client.call(Terminate(stopped.id))
    assert account.value("hook value. Processor activeProcess priority") == "40"
    assert slots(account, "kept", "visits", "balance") == "#(1 100)"


def test_code_of_a_former_superclass_stays_right_for_both_kinds_of_receiver(account):
    account.put(
        "Checking", "hook | ^ [ super hook value ]", "name | ^ [ super printString ]", superclass="Account"
    )
    account.put("Ledger", instVars=["first", "second", "visits"])
    account.put("Savings", superclass="Checking", instVars=["rate"])
    account.load()
    account.value("other := Checking new. hooks := { other hook. kept hook. kept name }")
    account.value(reshape("Savings", "rate", superclass="Ledger"))
    assert account.value("{ hook value. hooks first value. hooks third value }") == "#(1 1 'a Savings')"
    assert "Savings no longer inherits Account>>#hook" in failure(account, "hooks second value")
    assert slots(account, "kept", "first", "second", "visits") == "#(nil nil 1)"


def test_a_frame_whose_receiver_has_left_its_class_cannot_be_restarted(account):
    stopped = account.workspace.run("kept serve: [ nil halt ]").session
    account.value(reshape("Savings", "rate"))
    frames = account.client.call(Frames(stopped.id)).frames
    [frame] = [each for each in frames if each.label == "Account>>#serve:"]
    with pytest.raises(StliveError, match="no longer inherits"):
        account.client.call(RestartFrame(frame.ref))
    account.client.call(Terminate(stopped.id))


def test_instances_of_a_removed_class_keep_their_slots_when_its_successor_is_reshaped(account):
    account.value(
        "old := Account new. oldHook := old hook. Savings removeFromSystem. Account removeFromSystem"
    )
    account.value(reshape("Account", "visits", "balance"))
    account.value(reshape("Account", "balance", "visits"))
    assert account.value("{ oldHook value. old hook value }") == "#(1 2)"
    assert slots(account, "old", "visits", "balance") == "#(2 100)"


def test_a_block_follows_a_rename_across_a_restart(account):
    account.client.call(ExpectRename("Account", "calls", "visits"))
    account.put("Account", instVars=["balance", "calls"])
    account.load()
    account.put("Account", instVars=["visits", "balance", "calls"])
    account.load()
    account.client.close()
    launcher.stop(account.workspace.instance, save=True, force=True)
    account.syncer = Syncer(account.project, account.client)
    assert account.value("hook value") == "1"
    assert slots(account, "kept", "visits", "balance", "calls") == "#(nil 100 1)"
