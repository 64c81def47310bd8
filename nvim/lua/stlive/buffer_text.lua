--- Tells st-dap the text in which a breakpoint's line is counted, since a buffer may differ from its file.
local M = {}

local function text_of(path)
  for _, buffer in ipairs(vim.api.nvim_list_bufs()) do
    local is_ours = vim.api.nvim_buf_is_loaded(buffer) and vim.bo[buffer].filetype == "st"
    if is_ours and vim.api.nvim_buf_get_name(buffer) == path then
      return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, true), "\n")
    end
  end
end

--- nvim-dap has no listener that sees a request before it is sent.
function M.add_to(session)
  if session.config.type ~= "pharo" or rawget(session, "request") then
    return
  end
  local request = session.request
  function session.request(self, command, arguments, ...)
    if command == "setBreakpoints" then
      arguments.text = text_of(arguments.source.path)
    end
    return request(self, command, arguments, ...)
  end
end

return M
