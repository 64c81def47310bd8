local M = {}

--- For a status line: the runtime and the drift count, or nothing outside a Smalltalk buffer.
---@return string
function M.status()
  local status = require("stlive.server").status()
  if not status then
    return ""
  elseif status.image ~= "running" then
    return "image " .. status.image
  end
  local runtime = status.runtime == "pharo" and "Pharo " .. (status.version:match("%d+") or "")
    or "embedded runtime"
  local state = status.drift > 0 and status.drift .. " drifted" or status.problems > 0 and "load failed"
  return runtime .. ": " .. (state or "in step")
end

return M
