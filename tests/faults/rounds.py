"""One round of a working day, for the soak in benchmarks/ and its short version."""

from pharo_server.wire.messages.debugger import Frames, Step
from pharo_server.wire.messages.objects import Parts
from pharo_server.wire.messages.runs import Terminate
from pharo_server.wire.messages.sync import CompileMethod


def work_a_round(rig, syncer, number):
    """Answers a reference and a suspended session, neither of which is ever released."""
    client = rig.client
    ref = rig.run("(1 to: 10) collect: [ :each | Note new ]").session.value.ref
    client.call(Parts(ref))
    crash = rig.run(f"Note new missing: {number}").session.id
    client.call(Frames(crash, limit=3))
    halted = rig.run("self halt. Note new one. 3").session.id
    assert client.call(Step(session=halted, kind="over")).session.stop.reason == "step"
    client.call(Terminate(halted))
    client.call(CompileMethod("Note", False, f"draft ^ {number}"))
    rig.write_note(one=number + 2)
    assert syncer.sync_files(["Notes/Note.class.st"]).compiled == ["Note>>#one"]
    return ref, crash
