--- Do it, print it, inspect it and debug it.
local debugger = require("stlive.debugger")
local server = require("stlive.server")
local ui = require("stlive.ui")

local M = {}

--- The Visual selection if the command's range is that, else the range's whole lines.
function M.selection(call)
  local first, last = vim.api.nvim_buf_get_mark(0, "<"), vim.api.nvim_buf_get_mark(0, ">")
  local is_visual = call.range == 2 and first[1] == call.line1 and last[1] == call.line2
  local from, to = 0, #vim.fn.getline(call.line2)
  if is_visual and vim.fn.visualmode() == "v" then
    from = first[2]
    if last[2] < to then
      local character = vim.fn.strpart(vim.fn.getline(call.line2), last[2], 1, true)
      to = last[2] + (vim.o.selection == "exclusive" and 0 or #character)
    end
  end
  local encoding = server.client().offset_encoding
  local function position(line, byte)
    return { line = line - 1, character = vim.str_utfindex(vim.fn.getline(line), encoding, byte, false) }
  end
  local range = { start = position(call.line1, from), ["end"] = position(call.line2, to) }
  local accept = require("stlive.settings").get().accept
  return { uri = vim.uri_from_bufnr(0), range = range, accept = accept, frame = debugger.selected_frame() }
end

--- The cursor goes to a compile error, which the server underlines, unless the user has moved on.
local function evaluate(name, argument, on_answer)
  local buffer, tick, encoding = vim.api.nvim_get_current_buf(), vim.b.changedtick, server.client().offset_encoding
  server.ask_to_run(name, argument, function(result)
    local range = result.error and result.error.range
    if range and vim.api.nvim_get_current_buf() == buffer and vim.b.changedtick == tick then
      vim.lsp.util.show_document({ uri = argument.uri, range = range }, encoding)
    end
    if result.inFrame then
      debugger.refresh()
    end
    return on_answer and on_answer(result)
  end)
end

--- Tells of the outcome. With `on_value`, that gets the value instead.
local function evaluate_quietly(argument, on_value)
  argument.quiet = true
  evaluate("evaluate", argument, function(result)
    for _, warning in ipairs(vim.list_extend({ result.objection }, result.warnings or {})) do
      vim.notify(warning, vim.log.levels.WARN)
    end
    local lines = vim.list_extend({ result.output }, { not on_value and result.text or nil })
    if #lines > 0 then
      vim.notify(table.concat(lines, "\n"))
    end
    if result.error and result.error.session then
      server.announce(result.error.session, result.error.headline)
    elseif result.error then
      ui.fail(result.error.headline)
    elseif on_value then
      on_value(result.value)
    end
  end)
end

function M.eval(call)
  evaluate_quietly(M.selection(call))
end

function M.print(call)
  evaluate("print", M.selection(call))
end

function M.inspect(call)
  local client = server.client()
  evaluate_quietly(M.selection(call), function(value)
    require("stlive.inspector").show(value.class, value, client)
  end)
end

function M.debug(call)
  server.ask("launchFor", M.selection(call), function(launch)
    local expression = launch.expression
    launch.expression = nil
    debugger.launch(expression, launch)
  end)
end

return M
