--- Running tests, with the failures in the quickfix list. What the results mean is the server's to say.
local server = require("stlive.server")
local settings = require("stlive.settings")
local ui = require("stlive.ui")

local M = {}

local TITLE = "Smalltalk tests"
local LISTED = { failed = true, errored = true }

-- The newest run, and what it has listed so far.
local token, listed = 0, {}
-- Those of the last results that failed on assert:equals:.
local unequal = {}

--- Adds a quickfix item for each of the tests that failed.
function M.add_failures(items, tests)
  for _, test in ipairs(tests) do
    if LISTED[test.status] then
      local text = test.id .. ": " .. ui.one_line(test.headline)
      table.insert(items, { filename = test.path, lnum = test.failedLine or test.line, text = text, type = "E" })
      for _, difference in ipairs(test.differences or {}) do
        table.insert(items, { text = difference.text, valid = false })
      end
    end
  end
  return items
end

--- Takes `stlive/testResults`.
function M.accept_batch(batch)
  local before = #listed
  if batch.token == token and #M.add_failures(listed, batch.tests) > before then
    ui.quickfix(TITLE, listed)
  end
end

--- Takes the answer of `stlive.runTest`, or the adapter's event `pharo/testResults`.
--- `quietly` opens no window and says only the summary. Answers the quickfix items.
function M.show(results, options)
  local quietly = options and options.quietly
  local items, lines = {}, { results.summary }
  for _, each in ipairs(results.mismatches) do
    if each.blocking then
      local text = ui.one_line(each.text)
      table.insert(items, { filename = ui.given(each.path), lnum = ui.given(each.line), text = text, type = "E" })
    elseif not quietly then
      table.insert(lines, each.text)
    end
  end
  ui.quickfix(TITLE, M.add_failures(items, results.tests), quietly)
  unequal = vim.tbl_filter(function(test)
    return test.expected ~= nil
  end, results.tests)
  vim.list_extend(lines, { not quietly and ui.given(results.objection) or nil })
  vim.notify(table.concat(lines, "\n"), results.verdict == "passed" and vim.log.levels.INFO or vim.log.levels.WARN)
  return items
end

--- `options` are more arguments for `stlive.runTest`, and `on_results` gets its answer too.
function M.run_with(targets, options, on_results)
  ui.save_all()
  token, listed = token + 1, {}
  local argument = { tests = targets, accept = settings.get().accept, keepSessions = false, token = token, quiet = true }
  server.ask_to_run("runTest", vim.tbl_extend("force", argument, options), function(results)
    M.show(results)
    return on_results and on_results(results)
  end)
end

local function run(words)
  local targets = vim.tbl_filter(function(word)
    return word ~= "--examples"
  end, words)
  M.run_with(targets, { examples = #targets < #words })
end

--- Without targets: the test, test class or example at the cursor, else all of the project's tests.
function M.run(targets)
  if #targets > 0 then
    return run(targets)
  end
  server.runnable(function(runnable)
    run({ runnable.test })
  end)
end

--- Shows the two sides of a failed assert:equals:. It is the one on the cursor's line, or else the user picks.
function M.compare()
  local root, path, line = server.client().root_dir, vim.uv.fs_realpath(vim.api.nvim_buf_get_name(0)), vim.fn.line(".")
  local function show(test)
    if test then
      local expected = { title = "expected: " .. test.id, text = test.expected }
      ui.diff(root, expected, { title = "actual: " .. test.id, text = test.actual })
    end
  end
  local here = vim.tbl_filter(function(test)
    return test.path == path and test.failedLine == line
  end, unequal)
  local choices = #here > 0 and here or unequal
  if #choices == 0 then
    error("No assert:equals: failed in the last run of tests.", 0)
  elseif #choices == 1 then
    return show(choices[1])
  end
  local function id_of(test)
    return test.id
  end
  vim.ui.select(choices, { prompt = "Which test?", format_item = id_of }, show)
end

--- For completion: packages, classes, tests and the parameter cases that a running image knows.
function M.targets()
  local found = {}
  for _, class in ipairs(server.wait_for("listTests") or {}) do
    found[class.package], found[class.name] = true, true
    for _, test in ipairs(class.tests) do
      found[class.name .. ">>#" .. test.selector] = true
      for _, case in ipairs(test.cases or {}) do
        found[vim.fn.escape(case.id, " \\")] = true
      end
    end
  end
  return vim.fn.sort(vim.tbl_keys(found))
end

return M
