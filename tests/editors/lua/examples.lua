-- Examples in comments: at the cursor, by the lens, and all of them.
local user = ...

user.open("src/Money/Price.class.st", "one := ")
vim.cmd("Stlive test")
user.told("1 ran, 0 passed, 1 failed")
vim.cmd.cfirst()
user.same(vim.trim(vim.fn.getline(".")), "one / 0.")

user.open("src/Money/Price.class.st", "Price >> double:")
local client = require("stlive.server").client()
local lenses = client:request_sync("textDocument/codeLens", { textDocument = { uri = vim.uri_from_bufnr(0) } }, 60000)
local lens = vim.iter(lenses.result):find(function(each)
  return each.command and each.command.title == "Run 3 examples"
end)
user.same(lens.range.start.line, vim.fn.line(".") - 1)
client:exec_cmd(lens.command)
user.told("3 ran, 3 passed")

vim.cmd("Stlive test --examples")
user.told("16 ran, 8 passed, 8 failed")
