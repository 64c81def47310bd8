--- Coverage as signs.
local line_marks = require("stlive.line_marks")
local ui = require("stlive.ui")

local M = {}

local SIGNS = {
  covered = { sign_text = "▏", sign_hl_group = "StliveCovered", priority = 5 },
  partial = { sign_text = "▒", sign_hl_group = "StlivePartlyCovered", priority = 5 },
  missed = { sign_text = "█", sign_hl_group = "StliveNotCovered", priority = 5 },
}

vim.api.nvim_set_hl(0, "StliveCovered", { link = "DiagnosticOk", default = true })
vim.api.nvim_set_hl(0, "StlivePartlyCovered", { link = "DiagnosticWarn", default = true })
vim.api.nvim_set_hl(0, "StliveNotCovered", { link = "DiagnosticError", default = true })

local show = line_marks.new("stlive.coverage", function(each)
  return SIGNS[each.state]
end)

--- Runs these tests, or all. `clear` takes the signs away.
function M.run(targets)
  if targets[1] == "clear" then
    return show({})
  end
  require("stlive.testing").run_with(targets, { coverage = true }, function(results)
    local coverage, lines = ui.given(results.coverage), {}
    for _, file in ipairs(coverage and coverage.files or {}) do
      lines[file.path] = file.lines
    end
    show(lines)
    if coverage then
      vim.notify(coverage.summary)
    end
  end)
end

return M
