--- Calling the `stlive` command, without blocking the editor.
local settings = require("stlive.settings")
local ui = require("stlive.ui")

local M = {}

local function start(arguments, on_exit)
  local options = settings.get()
  local command = { settings.program("stlive"), "--project", settings.root(0), "--instance", options.instance }
  local how = { text = true, env = { STLIVE_RUNTIME = options.runtime } }
  return vim.system(vim.list_extend(command, arguments), how, on_exit and vim.schedule_wrap(on_exit))
end

local function answer_of(finished)
  local is_json, answer = pcall(vim.json.decode, finished.stdout, { luanil = { object = true } })
  return is_json and answer or { error = { message = "stlive gave no answer: " .. finished.stderr } }
end

function M.wait_for(arguments)
  return answer_of(start(arguments):wait())
end

--- Shows the command's own words.
function M.show(arguments)
  start(vim.list_extend({ "--text" }, arguments), function(finished)
    local level = finished.code == 0 and vim.log.levels.INFO or vim.log.levels.ERROR
    vim.notify(vim.trim(finished.stdout .. finished.stderr), level)
    ui.reload_all()
  end)
end

return M
