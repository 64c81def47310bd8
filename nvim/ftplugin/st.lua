vim.bo.commentstring = '"%s"'
vim.bo.expandtab = false
vim.b.undo_ftplugin = (vim.b.undo_ftplugin and vim.b.undo_ftplugin .. " | " or "")
  .. "setlocal commentstring< expandtab<"

-- A mirror file shows the image's code, and is written again whenever that changes.
if vim.fs.normalize(vim.api.nvim_buf_get_name(0)):find("/.stlive/mirror/", 1, true) then
  vim.bo.readonly = true
end

require("stlive.debugger").register()
