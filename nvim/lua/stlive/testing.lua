--- Running tests, with the failures in the quickfix list.
local server = require("stlive.server")
local ui = require("stlive.ui")

local M = {}

local RED = { failed = true, error = true, timeout = true, unexpected_pass = true }

local function run(targets)
  ui.save_all()
  local arguments = vim.list_extend({ "test", "run", "--details", "--no-session", "--" }, targets)
  require("stlive.shell").call(arguments, function(report)
    local items = {}
    for _, test in ipairs(report.tests or {}) do
      if RED[test.outcome] then
        local text = test.id .. ": " .. ui.one_line(test.message or test.outcome)
        table.insert(items, { filename = test.path, lnum = test.failed_line or test.line, text = text, type = "E" })
      end
    end
    ui.quickfix("Smalltalk tests", items)
    local level = report.failed > 0 and vim.log.levels.WARN or vim.log.levels.INFO
    vim.notify(("%d of %d passed"):format(report.ran - report.failed, report.ran), level)
  end)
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
