--- Marks on the lines of saved files. An edit takes a file's away, since they are no longer those of its text.
local M = {}

local function real(path)
  return vim.uv.fs_realpath(path) or path
end

local function file_of(buffer)
  return real(vim.api.nvim_buf_get_name(buffer))
end

--- Gives a function that replaces all marks. It takes lists of items by path. An item has a `line`, and `extmark_of`
--- gives its options.
function M.new(name, extmark_of)
  local namespace = vim.api.nvim_create_namespace(name)
  local group = vim.api.nvim_create_augroup(name, {})
  local items = {} -- by file

  local function mark(buffer)
    vim.api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
    if vim.bo[buffer].modified then
      items[file_of(buffer)] = nil
    end
    for _, each in ipairs(items[file_of(buffer)] or {}) do
      if each.line <= vim.api.nvim_buf_line_count(buffer) then
        vim.api.nvim_buf_set_extmark(buffer, namespace, each.line - 1, 0, extmark_of(each))
      end
    end
  end

  vim.api.nvim_create_autocmd({ "BufReadPost", "BufModifiedSet", "BufWritePre", "FileChangedShellPost" }, {
    group = group,
    callback = function(event)
      if next(items) then
        if event.event == "FileChangedShellPost" then
          items[file_of(event.buf)] = nil
        end
        mark(event.buf)
      end
    end,
  })

  return function(items_by_path)
    items = {}
    for path, each in pairs(items_by_path) do
      items[real(path)] = each
    end
    for _, buffer in ipairs(vim.api.nvim_list_bufs()) do
      if vim.api.nvim_buf_is_loaded(buffer) then
        mark(buffer)
      end
    end
  end
end

return M
