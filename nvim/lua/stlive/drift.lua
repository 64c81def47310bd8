--- What differs between files and image: listing it, comparing the two sides, and keeping one.
local server = require("stlive.server")
local ui = require("stlive.ui")

local M = {}

local function with_all(action)
  if (server.status() or {}).image == "off" then
    error("No image is running, so nothing can differ. :Stlive start starts it.", 0)
  end
  server.ask("listDrift", {}, action)
end

--- Files may have failed to load all the same, as the server's status says.
local function no_drift()
  return (server.status() or {}).detail or "No definition differs between file and image."
end

--- Calls back with the named definition, the one that is being compared, or the one that the user picks.
local function with_one(label, action)
  label = label or vim.t.stlive_drift
  with_all(function(all)
    local matching = vim.tbl_filter(function(each)
      return not label or each.label == label
    end, all)
    if #matching == 0 then
      vim.notify(label and label .. " is in step." or no_drift())
    elseif #matching == 1 then
      action(matching[1])
    else
      local function describe(each)
        return ("%s (%s)"):format(each.label, each.summary)
      end
      vim.ui.select(matching, { prompt = "Which definition?", format_item = describe }, function(chosen)
        return chosen and action(chosen)
      end)
    end
  end)
end

function M.list()
  with_all(function(all)
    local items = vim.tbl_map(function(each)
      local file = ui.given(each.file) and vim.uri_to_fname(each.file)
      local text = ("%s (%s): %s"):format(each.label, each.summary, each.message)
      return { filename = file, lnum = each.line + 1, text = text, type = "W" }
    end, all)
    ui.quickfix("Smalltalk drift", items)
    if #all == 0 then
      vim.notify(no_drift())
    end
  end)
end

function M.compare(label)
  local root = server.client().root_dir
  with_one(label, function(difference)
    local file = { title = "file: " .. difference.label, text = difference.fileText }
    ui.diff(root, file, { title = "image: " .. difference.label, text = difference.imageText })
    vim.t.stlive_drift = difference.label
  end)
end

function M.keep(side, label)
  local command = ({ file = "keepFile", image = "keepImage" })[side]
    or error("Say which side to keep: :Stlive keep file, or :Stlive keep image.", 0)
  local client = server.client()
  with_one(label, function(difference)
    server.ask(command, { uri = ui.given(difference.file), label = difference.label }, function()
      if vim.t.stlive_drift == difference.label then
        vim.cmd.tabclose()
      end
      ui.reload_all()
      vim.notify(("Kept the %s's version of %s."):format(side, difference.label))
    end, client)
  end)
end

return M
