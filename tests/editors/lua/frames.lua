local user = ...
local dap = require("dap")

local function stopped_in(name)
  return user.wait("a stop in " .. name, function()
    local session = dap.session()
    local frame = session and session.stopped_thread_id and session.current_frame
    return frame and frame.name == name and frame
  end)
end

local function stop()
  dap.terminate()
  user.wait("the end of the session", function()
    return not dap.session()
  end)
end

-- An evaluation is in the selected frame, whose variables then show what it has assigned.
assert(user.shell("eval", "sum := 999").ok)
user.open("src/Daily-Tests/TillTest.class.st", "Till new sum")
vim.cmd("Stlive debug")
stopped_in("Till>>#sum")
user.open("frame.st")
vim.cmd("2Stlive eval")
user.same(user.told("43"), "43")
user.wait("the new value", function()
  return vim.tbl_get(dap.session().current_frame, "scopes", 1, "variables", 1, "value") == "43"
end)
dap.up()
stopped_in("TillTest>>#testSum")
user.open("frame.st")
vim.cmd("3Stlive eval")
user.same(user.told("TillTest"), "TillTest")

-- A save makes the old frame stale, and leaves the cursor and the selected frame alone.
user.open("src/Daily/Till.class.st", "^ sum")
user.keys("A + 0<Esc>:write<CR>")
user.wait("a stale frame", function()
  local session = dap.session()
  return session.threads[session.stopped_thread_id].frames[1].name == "Till>>#sum (stale)"
end)
user.same({ vim.api.nvim_get_current_line(), dap.session().current_frame.name }, { "\t^ sum + 0", "TillTest>>#testSum" })
stop()
user.open("frame.st")
vim.cmd("1Stlive eval")
user.told("999")

user.open("halts.st")
vim.cmd("Stlive debug")
stopped_in("DoIt")
user.keys("GA + 1<Esc>:write<CR>")
stopped_in("DoIt (stale)")
stop()

-- A range is debugged with the self that it is evaluated with.
user.open("src/Daily/Till.class.st")
vim.cmd("2Stlive debug")
stopped_in("DoIt")
user.open("frame.st")
vim.cmd("3Stlive eval")
user.told("Till class")
stop()

-- An abstract method is stubbed in its protocol.
vim.cmd("Stlive debug Drawer new capacityIn: #coins")
stopped_in("Till>>#capacityIn:")
vim.cmd("Stlive create")
user.sees("{ #category : 'measuring' }\nDrawer >> capacityIn: aUnit [")
stop()
