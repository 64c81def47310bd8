local user = ...
local dap = require("dap")

local function stopped_in(name, text)
  user.wait("a stop in " .. name .. " at " .. text, function()
    local session = dap.session()
    local frame = session and session.stopped_thread_id and session.current_frame
    return frame and frame.name == name and vim.fn.getline("."):find(text, 1, true)
  end)
end

local function listed(text)
  user.wait("a row with " .. text, function()
    return vim.bo.filetype == "stlive-past" and vim.fn.search("\\V" .. text, "cw") > 0
  end)
end

user.open("src/Past/Office.class.st", "self take: 1")
vim.cmd("Stlive debug Office open day: 5")
stopped_in("Order>>#greeting", "asUppercase")
vim.cmd("Stlive why customer")
user.told("has no record")

local first = dap.session().stopped_thread_id
vim.cmd("Stlive rerun --record")
user.wait("the new thread", function()
  return (dap.session().stopped_thread_id or first) ~= first
end)
stopped_in("Order>>#greeting", "asUppercase")
vim.fn.search("customer", "c")
vim.cmd("Stlive why")
listed("found := self customerAt: anId")
vim.cmd.normal(vim.keycode("<CR>"))
stopped_in("Office>>#take: (past)", "found := self")
dap.step_back()
user.wait("the start of the statement", function()
  local frame = dap.session().stopped_thread_id and dap.session().current_frame
  return frame and frame.endColumn - frame.column > 25
end)
dap.step_back()
stopped_in("Office>>#day: (past)", "self take: 3")

vim.cmd("Stlive history orders")
listed("orders add: (Order for: found)")
vim.cmd("Stlive trace take:")
listed("Office>>#take: (2)")
vim.cmd.wincmd("p")
vim.cmd("Stlive now")
stopped_in("Order>>#greeting", "asUppercase")
dap.terminate()
user.wait("the end of the session", function()
  return not dap.session()
end)
