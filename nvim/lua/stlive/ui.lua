local M = {}

function M.fail(message)
  vim.notify(message, vim.log.levels.ERROR)
end

--- The function, with its errors shown as plain messages and not as Lua traces.
function M.guarded(action)
  return function(...)
    local succeeded, why = pcall(action, ...)
    if not succeeded then
      M.fail(tostring(why))
    end
  end
end

--- JSON's null is no `nil` in Lua.
function M.given(value)
  return value ~= vim.NIL and value or nil
end

function M.one_line(text)
  return (text:gsub("%s+", " "))
end

--- `quietly` fills the list, and neither opens nor closes its window.
function M.quickfix(title, items, quietly)
  local is_ours = vim.fn.getqflist({ title = true }).title == title
  vim.fn.setqflist({}, is_ours and "r" or " ", { title = title, items = items })
  if quietly then
    return
  end
  local window = vim.api.nvim_get_current_win()
  vim.cmd.cwindow()
  pcall(vim.api.nvim_set_current_win, window)
end

local function show_side(side)
  vim.bo.buftype, vim.bo.bufhidden, vim.bo.buflisted, vim.bo.modeline = "nofile", "wipe", false, false
  vim.api.nvim_buf_set_lines(0, 0, -1, true, vim.split(M.given(side.text) or "", "\n"))
  vim.bo.modifiable, vim.bo.syntax = false, "st"
  vim.wo[0][0].winbar = side.title:gsub("%%", "%%%%")
  vim.cmd.diffthis()
end

--- Opens a tab in the project `root`, with two texts side by side. Each side has a `title` and a `text`.
function M.diff(root, left, right)
  vim.cmd.tabnew()
  vim.cmd.tcd({ vim.fn.fnameescape(root), mods = { silent = true } })
  show_side(left)
  vim.cmd("rightbelow vnew")
  show_side(right)
end

--- A read-only buffer without a file, which `q` hides. One of that name that was unloaded gives way.
function M.scratch_buffer(name, filetype)
  for _, old in ipairs(vim.api.nvim_list_bufs()) do
    if vim.api.nvim_buf_get_name(old) == name then
      vim.api.nvim_buf_delete(old, { force = true })
    end
  end
  local buffer = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_buf_set_name(buffer, name)
  vim.bo[buffer].modifiable, vim.bo[buffer].undolevels, vim.bo[buffer].filetype = false, -1, filetype
  vim.keymap.set("n", "q", "<Cmd>hide<CR>", { buffer = buffer, nowait = true })
  return buffer
end

--- Goes to the buffer's window, which is split off if there is none.
function M.show_buffer(buffer)
  if vim.fn.win_gotoid(vim.fn.bufwinid(buffer)) == 0 then
    vim.api.nvim_open_win(buffer, true, { split = "below" })
  end
end

--- Saves the Smalltalk buffers that have edits, since the image follows the files.
function M.save_all()
  for _, buffer in ipairs(vim.api.nvim_list_bufs()) do
    local options = vim.bo[buffer]
    local has_file = options.buftype == "" and vim.api.nvim_buf_get_name(buffer) ~= ""
    if options.modified and options.filetype == "st" and has_file then
      vim.api.nvim_buf_call(buffer, vim.cmd.update)
    end
  end
end

--- Takes in what stlive wrote. Without a buffer, :checktime may put that off and skips hidden ones.
function M.reload_all()
  for _, buffer in ipairs(vim.api.nvim_list_bufs()) do
    if vim.api.nvim_buf_is_loaded(buffer) and vim.bo[buffer].filetype == "st" then
      vim.cmd.checktime(tostring(buffer))
    end
  end
end

return M
