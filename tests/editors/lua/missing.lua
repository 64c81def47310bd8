local user = ...

vim.cmd.edit("src/Demo/Cart.class.st")
user.told("st-lsp is not on PATH. Install stlive")
vim.cmd("Stlive eval")
user.told("see :checkhealth stlive")
vim.cmd("Stlive evaluate")
user.told("Choose from: attach,")

vim.g.stlive = { path = "bin" }
vim.cmd("Stlive start")
user.told("not an absolute path")

vim.g.stlive = { path = vim.fn.getcwd(), autostart = true }
local report = user.health()
assert(report:find("has no st-dap. Correct vim.g.stlive.path", 1, true), report)
assert(report:find("autostart is not an option", 1, true), report)
