local M = {}

--- For a status line: the runtime and the drift count, or nothing outside a Smalltalk buffer.
---@return string
function M.status()
  local status = require("stlive.server").status()
  return status and status.summary or ""
end

return M
