--- The switch for continuous runs. Failures are diagnostics at their lines, and no window opens by itself.
local server = require("stlive.server")
local ui = require("stlive.ui")

local M = {}

local namespace = vim.api.nvim_create_namespace("stlive.tests")
local token = 0
local watch -- while it is on: its token, how to stop it, and the failures of the run so far

local function show(items)
  local by_buffer = {}
  for _, each in ipairs(items) do
    if each.filename and each.lnum then
      local buffer = vim.fn.bufadd(each.filename)
      local diagnostic = { lnum = each.lnum - 1, col = 0, message = each.text, source = "SUnit" }
      by_buffer[buffer] = vim.list_extend(by_buffer[buffer] or {}, { diagnostic })
    end
  end
  vim.diagnostic.reset(namespace)
  for buffer, diagnostics in pairs(by_buffer) do
    vim.diagnostic.set(namespace, buffer, diagnostics)
  end
end

--- Takes `stlive/testResults`.
function M.accept_batch(batch)
  if watch and batch.token == watch.token then
    local before = #watch.failures
    if #require("stlive.testing").add_failures(watch.failures, batch.tests) > before then
      show(watch.failures)
    end
  end
end

--- Takes `stlive/testRun`.
function M.accept_progress(progress)
  if not (watch and progress.token == watch.token) then
    return
  elseif progress.event == "started" then
    watch.failures = {}
  elseif progress.event == "finished" then
    show(require("stlive.testing").show(progress.results, { quietly = true }))
  elseif progress.event == "refused" then
    show({})
    vim.notify(progress.message, vim.log.levels.WARN)
  end
end

local function stop()
  local stopped = watch
  watch = nil
  show({})
  return stopped and stopped.cancel()
end

--- With `off`, or with nothing while it is on, it goes off. Other words are targets.
function M.switch(words)
  local was_on = watch ~= nil
  stop()
  if words[1] == "off" or (#words == 0 and was_on) then
    return vim.notify("Tests no longer run on save.")
  end
  token = token + 1
  local mine = { token = "watch-" .. token, failures = {} }
  local targets = words[1] == "on" and vim.list_slice(words, 2) or words
  local argument = { tests = targets, accept = require("stlive.settings").get().accept, token = mine.token }
  mine.cancel = server.ask_until_cancelled("watchTests", argument, function()
    if watch == mine then
      mine.cancel = function() end
      stop()
    end
  end)
  watch = mine
  vim.notify("The affected tests run on each save, until :Stlive watch off.")
end

return M
