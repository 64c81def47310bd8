--- Asks a recorded run where a value came from, how it changed, or what was called. <CR> goes to a row's moment.
local debugger = require("stlive.debugger")
local ui = require("stlive.ui")

local M = {}

local MOST_ROWS = 500

local buffer
--- By line number.
local moments = {}

function M.go_to(moment)
  debugger.send("goToMoment", { moment = moment })
end

--- nvim-dap shows the frame in the window that has the focus, unless that holds a special buffer.
local function go_to_row()
  local moment = moments[vim.fn.line(".")]
  if moment then
    vim.cmd.wincmd("p")
    M.go_to(moment)
  end
end

local function place(row)
  return row.source and ("  %s:%d"):format(row.source.name, row.line) or ""
end

local function show(heading, rows, text_of, answer)
  local lines = { ui.one_line(heading) }
  moments = {}
  for _, row in ipairs(rows) do
    table.insert(lines, (text_of(row):gsub("[\r\n]", " ")) .. place(row))
    moments[#lines] = row.moment
  end
  table.insert(lines, answer.remark)
  table.insert(lines, answer.more and ("There are more than %d. The shell pages through them."):format(MOST_ROWS) or nil)
  if not (buffer and vim.api.nvim_buf_is_loaded(buffer)) then
    buffer = ui.scratch_buffer("stlive://past", "stlive-past")
    vim.keymap.set("n", "<CR>", ui.guarded(go_to_row), { buffer = buffer })
  end
  vim.bo[buffer].modifiable = true
  vim.api.nvim_buf_set_lines(buffer, 0, -1, true, lines)
  vim.bo[buffer].modifiable = false
  ui.show_buffer(buffer)
  vim.api.nvim_win_set_cursor(0, { math.min(2, #lines), 0 })
end

local function inquire(question, name, text_of)
  name = name or vim.fn.expand("<cword>")
  debugger.send(question, { name = name, count = MOST_ROWS }, function(answer)
    show(("%s is %s"):format(name, answer.value), answer.steps, text_of, answer)
  end)
end

local function step_text(step)
  return ("  %-10s %s  %s"):format((step.kind:gsub("_", " ")), step.at or "", step.label)
end

--- Without a `name`, about the word under the cursor.
function M.why(name)
  inquire("why", name, step_text)
end

function M.history(name)
  inquire("history", name, function(step)
    return step_text(step) .. "  -> " .. step.value
  end)
end

function M.trace(selector)
  debugger.send("trace", { selector = selector, count = MOST_ROWS }, function(answer)
    show("Calls", answer.calls, function(call)
      local given = call.arguments and (" (%s)"):format(table.concat(call.arguments, ", ")) or ""
      local outcome = call.result and "-> " .. call.result or ("(%s)"):format(call.outcome)
      local what = call.exception and "! " .. call.exception or call.label .. given
      return ("%s%s %s"):format(("  "):rep(math.min(call.depth, 20)), what, outcome)
    end, answer)
  end)
end

return M
