if vim.g.loaded_stlive then
  return
end
vim.g.loaded_stlive = true

if vim.fn.has("nvim-0.11") == 0 then
  vim.notify("stlive needs Neovim 0.11 or later.", vim.log.levels.ERROR)
  return
end

vim.filetype.add({ extension = { st = "st" } })

vim.api.nvim_create_user_command("Stlive", function(call)
  require("stlive.commands").run(call)
end, {
  nargs = "*",
  range = true,
  desc = "Work with the project's Smalltalk image",
  complete = function(word, line)
    return require("stlive.commands").complete(word, line)
  end,
})

require("stlive.settings").offer_to_shells()
vim.lsp.enable("stlive")
