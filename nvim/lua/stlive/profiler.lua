--- Profile it. The hot lines get a mark, and go to the quickfix list.
local line_marks = require("stlive.line_marks")
local server = require("stlive.server")
local ui = require("stlive.ui")

local M = {}

local HOT = 0.05 -- the share from which a mark stands out

vim.api.nvim_set_hl(0, "StliveHotLine", { link = "DiagnosticWarn", default = true })
vim.api.nvim_set_hl(0, "StliveWarmLine", { link = "Comment", default = true })

local mark = line_marks.new("stlive.profile", function(each)
  local highlight = each.share >= HOT and "StliveHotLine" or "StliveWarmLine"
  return { virt_text = { { each.mark, highlight } }, number_hl_group = highlight }
end)

local function show(profile)
  local items, lines = {}, {}
  for _, each in ipairs(profile.lines) do
    local path = vim.uri_to_fname(each.uri)
    lines[path] = vim.list_extend(lines[path] or {}, { each })
    table.insert(items, { bufnr = vim.fn.bufadd(path), lnum = each.line, text = each.mark .. ": " .. each.text })
  end
  mark(lines)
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
    return mark({})
  elseif #words > 0 then
    return M.take(tonumber(words[1]) and { seconds = tonumber(words[1]) } or { tests = words })
  end
  local selection = require("stlive.playground").selection(call)
  local range = selection.range
  M.take({ uri = selection.uri, range = call.range > 0 and range or { start = range.start, ["end"] = range.start } })
end

return M
