local user = ...
local dap = require("dap")

local printed = ""
dap.listeners.before.event_output.story = function(_, event)
  printed = printed .. event.output
  io.stdout:write(event.output) -- shown if the story fails
end

local function stopped_in(name, line)
  return user.wait("a stop in " .. name, function()
    local session = dap.session()
    local frame = session and session.stopped_thread_id and session.current_frame
    return frame and frame.name == name and (not line or frame.line == line) and frame
  end)
end

local function local_value(frame, name)
  return user.wait("the variable " .. name, function()
    local locals = vim.tbl_get(frame, "scopes", 1, "variables") or {}
    return vim.iter(locals):find(function(each)
      return each.name == name
    end)
  end).value
end

local function ended_with(text)
  user.wait("the run to print " .. text, function()
    return printed:find("\n" .. text .. "\n", 1, true) and not dap.session()
  end)
  printed = ""
end

-- From a breakpoint, with the configuration that the plugin brings.
user.open("src/Demo/Cart.class.st", "sum := 0")
local line = vim.fn.line(".")
dap.toggle_breakpoint()
function vim.ui.select(items, _, on_choice)
  on_choice(items[1])
end
function vim.ui.input(options, on_text)
  user.same(options.default, "Cart new total")
  on_text("Cart new add: 10; add: 32; total")
end
dap.continue()
user.same(local_value(stopped_in("Cart>>#total", line), "sum"), "nil")
dap.clear_breakpoints()
dap.continue()
user.same(local_value(stopped_in("[] in Cart>>#total", line + 1), "each"), "10")

vim.cmd("Stlive create")
user.wait("the new method", function()
  return vim.api.nvim_get_current_line():find("shouldBeImplemented")
end)
vim.api.nvim_set_current_line("\t^ self netPriceOf: anInteger")
vim.cmd("Stlive rerun")
ended_with("42")

-- A crash from a shell.
assert(not user.shell("eval", "Cart new add: -5").ok)
vim.cmd("Stlive attach")
user.same(local_value(stopped_in("Cart>>#add:"), "aPrice"), "-5")
vim.cmd("Stlive return 7 * 11")
stopped_in("DoIt")
dap.continue()
user.wait("the returned value", function()
  return printed:find("\n77\n", 1, true)
end)
dap.disconnect()
user.wait("the end of the session", function()
  return not dap.session()
end)

vim.cmd("Stlive debug '${file}é' size")
ended_with("8")

-- A debugged test is reported like one that is run.
user.open("src/Demo-Tests/CartTest.class.st", "total equals: 42")
vim.cmd("Stlive debug")
user.told("1 ran, 1 passed. Ran on")
