--- `:checkhealth stlive`
local settings = require("stlive.settings")

local M = {}

local function check_options()
  if vim.g.stlive ~= nil and type(vim.g.stlive) ~= "table" then
    return vim.health.error("vim.g.stlive must be a table.")
  end
  for name in pairs(vim.g.stlive or {}) do
    if settings.defaults[name] == nil and name ~= "path" and name ~= "runtime" then
      vim.health.warn(("vim.g.stlive.%s is not an option."):format(name))
    end
  end
end

local function check_program(name)
  local succeeded, outcome = pcall(function()
    local program = settings.program(name)
    local finished = vim.system({ program, "--help" }, { text = true }):wait()
    return finished.code == 0 and program or error(program .. " does not run: " .. finished.stderr, 0)
  end)
  vim.health[succeeded and "ok" or "error"](outcome)
  return succeeded
end

local function check_project()
  local answer = require("stlive.shell").wait_for({ "doctor" })
  if not answer.result then
    return vim.health.error(answer.error.message)
  end
  for _, each in ipairs(answer.result.checks) do
    vim.health[({ ok = "ok", warning = "warn" })[each.status] or "error"](each.name .. ": " .. each.message)
  end
end

function M.check()
  vim.health.start("Programs")
  check_options()
  local all_run = not vim.list_contains(vim.tbl_map(check_program, { "stlive", "st-lsp", "st-dap" }), false)
  if pcall(require, "dap") then
    vim.health.ok("nvim-dap is installed.")
  else
    vim.health.warn("nvim-dap is not installed.", "Everything but debugging works without it.")
  end
  if all_run then
    vim.health.start("Pharo, and the project in " .. settings.root(0))
    check_project()
  end
end

return M
