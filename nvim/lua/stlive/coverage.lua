--- Coverage as signs. An edit takes a file's away, since they are no longer those of its text.
local ui = require("stlive.ui")

local M = {}

local SIGNS = {
  covered = { sign_text = "▏", sign_hl_group = "StliveCovered", priority = 5 },
  partial = { sign_text = "▒", sign_hl_group = "StlivePartlyCovered", priority = 5 },
  missed = { sign_text = "█", sign_hl_group = "StliveNotCovered", priority = 5 },
}
local namespace = vim.api.nvim_create_namespace("stlive.coverage")
local group = vim.api.nvim_create_augroup("stlive.coverage", {})
local lines = {} -- by file

vim.api.nvim_set_hl(0, "StliveCovered", { link = "DiagnosticOk", default = true })
vim.api.nvim_set_hl(0, "StlivePartlyCovered", { link = "DiagnosticWarn", default = true })
vim.api.nvim_set_hl(0, "StliveNotCovered", { link = "DiagnosticError", default = true })

local function file_of(buffer)
  return vim.uv.fs_realpath(vim.api.nvim_buf_get_name(buffer)) or ""
end

local function mark(buffer)
  vim.api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
  for _, each in ipairs(not vim.bo[buffer].modified and lines[file_of(buffer)] or {}) do
    if each.line <= vim.api.nvim_buf_line_count(buffer) then
      vim.api.nvim_buf_set_extmark(buffer, namespace, each.line - 1, 0, SIGNS[each.state])
    end
  end
end

local function show(files)
  lines = {}
  for _, file in ipairs(files) do
    lines[vim.uv.fs_realpath(file.path) or file.path] = file.lines
  end
  for _, buffer in ipairs(vim.api.nvim_list_bufs()) do
    if vim.api.nvim_buf_is_loaded(buffer) then
      mark(buffer)
    end
  end
end

vim.api.nvim_create_autocmd("BufReadPost", {
  group = group,
  callback = function(event)
    mark(event.buf)
  end,
})

vim.api.nvim_create_autocmd({ "BufModifiedSet", "BufWritePre", "FileChangedShellPost" }, {
  group = group,
  callback = function(event)
    if next(lines) and (vim.bo[event.buf].modified or event.event == "FileChangedShellPost") then
      lines[file_of(event.buf)] = nil
      mark(event.buf)
    end
  end,
})

--- Runs these tests, or all. `clear` takes the signs away.
function M.run(targets)
  if targets[1] == "clear" then
    return show({})
  end
  require("stlive.testing").run_with(targets, { coverage = true }, function(results)
    local coverage = ui.given(results.coverage)
    show(coverage and coverage.files or {})
    if coverage then
      vim.notify(coverage.summary)
    end
  end)
end

return M
