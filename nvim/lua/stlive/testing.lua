--- Running tests, with the failures in the quickfix list. What the results mean is the server's to say.
local server = require("stlive.server")
local settings = require("stlive.settings")
local ui = require("stlive.ui")

local M = {}

local TITLE = "Smalltalk tests"
local LISTED = { failed = true, errored = true }

-- The newest run, and what it has listed so far.
local token, listed = 0, {}

local function add_tests(items, tests)
  for _, test in ipairs(tests) do
    if LISTED[test.status] then
      local text = test.id .. ": " .. ui.one_line(test.headline)
      table.insert(items, { filename = test.path, lnum = test.failedLine or test.line, text = text, type = "E" })
    end
  end
  return items
end

--- Takes `stlive/testResults`.
function M.accept_batch(batch)
  local before = #listed
  if batch.token == token and #add_tests(listed, batch.tests) > before then
    ui.quickfix(TITLE, listed)
  end
end

--- Takes the answer of `stlive.runTest`, or the adapter's event `pharo/testResults`.
function M.show(results)
  local items, lines = {}, { results.summary }
  for _, each in ipairs(results.mismatches) do
    if each.blocking then
      local text = ui.one_line(each.text)
      table.insert(items, { filename = ui.given(each.path), lnum = ui.given(each.line), text = text, type = "E" })
    else
      table.insert(lines, each.text)
    end
  end
  ui.quickfix(TITLE, add_tests(items, results.tests))
  vim.list_extend(lines, { ui.given(results.objection) })
  vim.notify(table.concat(lines, "\n"), results.verdict == "passed" and vim.log.levels.INFO or vim.log.levels.WARN)
end

local function run(targets)
  ui.save_all()
  token, listed = token + 1, {}
  local argument = { tests = targets, accept = settings.get().accept, keepSessions = false, token = token, quiet = true }
  server.ask_to_run("runTest", argument, M.show)
end

--- Without targets: the test or test class at the cursor, else all of the project's tests.
function M.run(targets)
  if #targets > 0 then
    return run(targets)
  end
  server.runnable(function(runnable)
    run({ runnable.test })
  end)
end

return M
