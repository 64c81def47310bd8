--- Do it, print it and inspect it.
local server = require("stlive.server")
local ui = require("stlive.ui")

local M = {}

--- The Visual selection if the command's range is that, else the range's whole lines.
local function selection(call)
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
  return { uri = vim.uri_from_bufnr(0), range = range }
end

function M.eval(call)
  local argument = selection(call)
  argument.quiet = true
  server.ask("evaluate", argument, function(result)
    local failure = result.error
    if not failure then
      local printed = result.value.print .. (result.value.cut and "…" or "")
      vim.notify((((result.output or "") .. (result.output and "\n" or "") .. printed):gsub("[\r\n]+", "\n")))
    elseif failure.session then
      server.announce(failure.session, failure.type .. ": " .. failure.message)
    else
      ui.fail(failure.type .. ": " .. failure.message)
    end
  end)
end

function M.print(call)
  server.ask("print", selection(call))
end

function M.inspect(call)
  server.ask("inspect", selection(call))
end

return M
