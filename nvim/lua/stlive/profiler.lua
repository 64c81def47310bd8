--- Profile it. The hot lines get a mark, and go to the quickfix list.
local server = require("stlive.server")
local ui = require("stlive.ui")

local M = {}

local HOT = 0.05 -- the share from which a mark stands out
local namespace = vim.api.nvim_create_namespace("stlive.profile")
local group = vim.api.nvim_create_augroup("stlive.profile", {})
local lines = {} -- of the last profile, by file

vim.api.nvim_set_hl(0, "StliveHotLine", { link = "DiagnosticWarn", default = true })
vim.api.nvim_set_hl(0, "StliveWarmLine", { link = "Comment", default = true })

local function mark(buffer)
  vim.api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
  for _, each in ipairs(lines[vim.api.nvim_buf_get_name(buffer)] or {}) do
    if each.line <= vim.api.nvim_buf_line_count(buffer) then
      local highlight = each.share >= HOT and "StliveHotLine" or "StliveWarmLine"
      local options = { virt_text = { { each.mark, highlight } }, number_hl_group = highlight }
      vim.api.nvim_buf_set_extmark(buffer, namespace, each.line - 1, 0, options)
    end
  end
end

local function mark_all()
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

-- After an edit, the figures are no longer those of the text.
vim.api.nvim_create_autocmd({ "BufModifiedSet", "BufWritePre", "FileChangedShellPost" }, {
  group = group,
  callback = function(event)
    local name = vim.api.nvim_buf_get_name(event.buf)
    if lines[name] and (vim.bo[event.buf].modified or event.event == "FileChangedShellPost") then
      lines[name] = nil
      mark(event.buf)
    end
  end,
})

local function show(profile)
  local items = {}
  lines = {}
  for _, each in ipairs(profile.lines) do
    local name = vim.uri_to_fname(each.uri)
    local buffer = vim.fn.bufadd(name)
    if not vim.bo[buffer].modified then
      name = vim.api.nvim_buf_get_name(buffer)
      lines[name] = vim.list_extend(lines[name] or {}, { each })
    end
    table.insert(items, { bufnr = buffer, lnum = each.line, text = each.mark .. ": " .. each.text })
  end
  mark_all()
  ui.quickfix("Smalltalk profile", items)
  local problem = ui.given(profile.problem)
  vim.notify(problem and profile.summary .. "\n" .. problem or profile.summary, problem and vim.log.levels.WARN)
end

--- `argument` is that of `stlive.profile`.
function M.take(argument)
  ui.save_all()
  argument.accept, argument.quiet = require("stlive.settings").get().accept, true
  server.ask_to_run("profile", argument, show)
end

--- The words are `clear`, a number of seconds, or tests. Without any, it takes the range, or what is at the cursor.
function M.run(call, words)
  if words[1] == "clear" then
    lines = {}
    return mark_all()
  elseif #words > 0 then
    return M.take(tonumber(words[1]) and { seconds = tonumber(words[1]) } or { tests = words })
  end
  local selection = require("stlive.playground").selection(call)
  local range = selection.range
  M.take({ uri = selection.uri, range = call.range > 0 and range or { start = range.start, ["end"] = range.start } })
end

return M
