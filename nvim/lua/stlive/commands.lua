--- The words of `:Stlive`.
local debugger = require("stlive.debugger")
local drift = require("stlive.drift")
local past = require("stlive.past")
local playground = require("stlive.playground")
local shell = require("stlive.shell")
local ui = require("stlive.ui")

local M = {}

--- What follows the first `count` words, as it was typed.
local function text_after(call, count)
  local text = call.args:match("^%s*" .. ("%S*%s*"):rep(count) .. "(.-)%s*$")
  return text ~= "" and text or nil
end

--- Words that go to the `stlive` command as they are.
local function passed_on(word)
  return function(call)
    shell.show(#call.fargs > 1 and call.fargs or { word })
  end
end

--- Only the language server knows which buffers have unsaved edits. Without it, none is open.
local function save(call)
  if #call.fargs > 1 then
    error(":Stlive save takes no options. Write your buffers, then see `stlive save --help` in a shell.", 0)
  elseif #vim.lsp.get_clients({ name = "stlive" }) == 0 then
    return shell.show({ "save", "--all" })
  end
  require("stlive.server").ask("saveChanges", {}, ui.reload_all)
end

local actions = {
  start = passed_on("start"),
  stop = passed_on("stop"),
  status = passed_on("status"),
  save = save,
  init = function(call)
    vim.notify("Setting up Pharo…")
    shell.show(call.fargs)
  end,
  eval = playground.eval,
  print = playground.print,
  inspect = playground.inspect,
  test = function(call)
    require("stlive.testing").run(vim.list_slice(call.fargs, 2))
  end,
  watch = function(call)
    require("stlive.watch").switch(vim.list_slice(call.fargs, 2))
  end,
  coverage = function(call)
    require("stlive.coverage").run(vim.list_slice(call.fargs, 2))
  end,
  senders = require("stlive.senders").reaching,
  hints = function()
    vim.lsp.inlay_hint.enable(not vim.lsp.inlay_hint.is_enabled({ bufnr = 0 }), { bufnr = 0 })
  end,
  compare = require("stlive.testing").compare,
  profile = function(call)
    require("stlive.profiler").run(call, vim.list_slice(call.fargs, 2))
  end,
  log = require("stlive.service").log,
  processes = require("stlive.service").processes,
  cancel = require("stlive.server").cancel,
  drift = drift.list,
  diff = function(call)
    drift.compare(text_after(call, 1))
  end,
  keep = function(call)
    drift.keep(call.fargs[2], text_after(call, 2))
  end,
  debug = function(call)
    if call.range > 0 and #call.fargs == 1 then
      return playground.debug(call)
    end
    debugger.launch(text_after(call, 1))
  end,
  attach = function(call)
    debugger.attach(call.fargs[2])
  end,
  past = debugger.step_past,
  rerun = function(call)
    debugger.rerun(call.fargs[2] == "--record")
  end,
  why = function(call)
    past.why(text_after(call, 1))
  end,
  history = function(call)
    past.history(text_after(call, 1))
  end,
  trace = function(call)
    past.trace(text_after(call, 1))
  end,
  now = function()
    past.go_to(nil)
  end,
  ["return"] = function(call)
    debugger.return_value(text_after(call, 1))
  end,
  create = debugger.create_method,
}

local function words()
  return vim.fn.sort(vim.tbl_keys(actions))
end

function M.run(call)
  local action = actions[call.fargs[1] or "status"]
  if not action then
    return ui.fail(("There is no :Stlive %s. Choose from: %s."):format(call.fargs[1], table.concat(words(), ", ")))
  end
  ui.guarded(action)(call)
end

function M.complete(word, line)
  local choices = line:match("Stlive%s+%S*$") and words() or line:match("keep%s+%S*$") and { "file", "image" } or {}
  if line:match("Stlive%s+profile%s") or line:match("Stlive%s+coverage%s") then
    choices = vim.list_extend({ "clear" }, require("stlive.testing").targets())
  elseif line:match("Stlive%s+rerun%s") then
    choices = { "--record" }
  elseif line:match("Stlive%s+watch%s") then
    choices = vim.list_extend({ "on", "off" }, require("stlive.testing").targets())
  elseif line:match("Stlive%s+test%s") then
    choices = vim.startswith(word, "-") and { "--examples" } or require("stlive.testing").targets()
  end
  return vim.tbl_filter(function(each)
    return vim.startswith(each, word)
  end, choices)
end

return M
