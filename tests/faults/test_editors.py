"""An editor says at once that its image has died, and what waits for the next."""

from tests.dap.debugger import Debugger
from tests.lsp.client import Client as Editor


def test_a_death_is_told_with_what_waits_and_a_stop_is_not(rig):
    def status(**wanted):
        def matches():
            sent = editor.sent("stlive/status")
            return sent and wanted.items() <= sent[-1].items()

        editor.wait_until(matches)
        return editor.sent("stlive/status")[-1]

    def warnings():
        return [each["message"] for each in editor.sent("window/showMessage")]

    rig.ok("eval", "Note compile: 'two ^ 2'")
    rig.ok("image", "save")
    rig.compile("three ^ 3")
    with Editor([rig.root], env=rig.env) as editor:
        status(image="running")
        rig.ok("stop")
        status(image="off")
        rig.ok("eval", "age := 1")
        status(image="running")
        debugger = Debugger(rig)
        debugger.launch("self halt")
        rig.kill()

        died = status(summary="image died: 2 changes in its log")
        assert (died["image"], died["warning"], warnings()) == ("off", True, [died["detail"]])
        for part in (
            "killed",
            "2 unsaved changes wait",
            "Note>>#two",
            "Note>>#three",
            "objects that it had at",
        ):
            assert part in died["detail"]
        debugger.dap.wait("terminated")
        assert died["detail"] in debugger.dap.output("stderr")
        debugger.dap.close()

        rig.ok("stop", "--discard")
        status(summary="image off", warning=False)
