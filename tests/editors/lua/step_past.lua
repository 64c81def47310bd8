local user = ...
local dap = require("dap")

local function stopped_at(line)
  user.wait("a stop at line " .. line, function()
    local session = dap.session()
    local frame = session and session.stopped_thread_id and session.current_frame
    return frame and frame.name == "Cart>>#total" and frame.line == line and vim.fn.line(".") == line
  end)
end

vim.cmd("Stlive past")
user.told("No Smalltalk run is stopped")

user.open("src/Demo/Cart.class.st", "sum := 0")
local line = vim.fn.line(".")
dap.toggle_breakpoint()
vim.cmd("Stlive debug Cart new add: 10; add: 32; total")
stopped_at(line)
for step = 1, 2 do
  vim.cmd("Stlive past")
  stopped_at(line + step)
end
dap.terminate()
user.wait("the end of the session", function()
  return not dap.session()
end)
