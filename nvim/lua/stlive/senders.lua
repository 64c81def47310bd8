--- A method's senders in the files, in the quickfix list.
local server = require("stlive.server")

local M = {}

--- With `narrowed`, only those that may reach the method around the position.
function M.show(uri, position, narrowed)
  server.ask("senders", { uri = uri, position = position, narrowed = narrowed or false }, function(found)
    if #found == 0 then
      return vim.notify(narrowed and "No send in the files may reach this method." or "No file sends it.")
    end
    local items = vim.lsp.util.locations_to_items(found, server.client().offset_encoding)
    vim.fn.setqflist({}, " ", { title = "Senders", items = items })
    vim.cmd("botright copen")
  end)
end

function M.reaching()
  local place = vim.lsp.util.make_position_params(0, server.client().offset_encoding)
  M.show(place.textDocument.uri, place.position, true)
end

return M
