local user = ...
local dap = require("dap")
local is_alone = vim.env.NVIM_DAP_ALONE ~= nil

local stops, configurations = 0, 0
dap.listeners.after.event_stopped.story = function()
  stops = stops + 1
end
dap.listeners.after.configurationDone.story = function()
  configurations = configurations + 1
end

--- The buffer's line at the next stop.
local function line_after(action)
  local before, old = stops, dap.session() and dap.session().current_frame
  action()
  local frame = user.wait("a stop", function()
    local now = stops > before and dap.session().current_frame
    return now and now ~= old and now
  end)
  user.same(vim.api.nvim_buf_get_name(0), frame.source.path)
  return vim.trim(vim.fn.getline(frame.line))
end

local function break_at(text)
  assert(vim.fn.search("\\V" .. text) > 0, "no such text")
  local is_answered = not dap.session()
  dap.listeners.after.setBreakpoints.story = function()
    is_answered = true
  end
  dap.toggle_breakpoint()
  user.wait("the adapter's answer", function()
    return is_answered
  end)
end

local function finish()
  dap.clear_breakpoints()
  dap.terminate()
  user.wait("the end of the session", function()
    return not dap.session()
  end)
end

vim.cmd.edit("src/Demo/Steps.class.st")
if is_alone then
  dap.adapters.pharo = { type = "executable", command = "st-dap", options = { initialize_timeout_sec = 60 } }
else
  require("stlive.debugger").register()
end
local function launch()
  dap.run({ type = "pharo", request = "launch", name = "Steps", cwd = vim.fn.getcwd(), expression = "Steps new go" })
end
user.same(line_after(launch), "self halt.")
vim.fn.append(vim.fn.search("a := 1\\."), { "\ta := 11.", "\ta := 12.", "\ta := 13." })
break_at("a := 12.")
break_at("a := 2.")
break_at("^ a")
vim.cmd("silent write")
if is_alone then
  user.wait("the adapter to ask again", function()
    return configurations == 2
  end)
end
for _, expected in ipairs({ "a := 12.", "a := 2.", "^ a" }) do
  user.same(line_after(dap.continue), expected)
end
finish()
if is_alone then
  return
end
user.same(configurations, 1)

-- A playground that is never saved, of which only some lines are debugged.
vim.cmd.edit("notes.st")
vim.api.nvim_buf_set_lines(0, 0, -1, true, { "not code at all (", "n := 6.", "m := n * 7.", "m", "3 +" })
user.wait("st-lsp", function()
  return #vim.lsp.get_clients({ bufnr = 0, name = "stlive" }) > 0
end)
break_at("m := n")
local function debug_it()
  vim.cmd("2,4Stlive debug")
end
user.same(line_after(debug_it), "n := 6.")
user.same(line_after(dap.continue), "m := n * 7.")
finish()
