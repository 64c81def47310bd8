local user = ...

local function status_has(text)
  user.wait("the status " .. text, function()
    return require("stlive").status():find(text, 1, true)
  end)
end

local function drift_markers()
  return vim.tbl_filter(function(each)
    return each.code == "drift-image-ahead"
  end, vim.diagnostic.get(0))
end

-- Reading needs no image.
user.open("src/Demo-Tests/CartTest.class.st", "total equals: 42")
user.same({ vim.bo.filetype, vim.bo.commentstring }, { "st", '"%s"' })
vim.lsp.buf.definition()
user.wait("the implementor", function()
  return vim.api.nvim_get_current_line() == "Cart >> total ["
end)
status_has("image off")

-- A red test is at its line.
user.open("src/Demo-Tests/CartTest.class.st", "total equals: 42")
vim.cmd("Stlive test")
user.told("1 ran, 0 passed, 1 failed. Ran on")
local failure = vim.fn.getqflist()[1]
user.same({ failure.bufnr, failure.lnum }, { vim.fn.bufnr(), vim.fn.line(".") })
assert(failure.text:find("priceOf:", 1, true), failure.text)
status_has(vim.env.STLIVE_RUNTIME == "pharo" and "Pharo 1" or "embedded runtime")

-- A crash in a shell is told, and runs again once the file is mended.
local session = user.shell("eval", "Cart new add: 10; total").error.session
user.told(":Stlive attach debugs it")
user.open("src/Demo/Cart.class.st", "priceOf: each")
user.keys("cwnetPriceOf<Esc>:write<CR>")
user.same(user.shell("debug", "rerun", session).result.value.print, "10")
vim.cmd("Stlive test CartTest")
user.told("5 ran, 5 passed. Ran on")
user.same(vim.fn.getqflist(), {})

-- The playground, on a line and on a selection after wide characters.
user.open("try.st")
vim.cmd("Stlive eval")
user.told("a Cart")
user.keys("2G0fcv$:Stlive eval<CR>")
user.same(user.told("42"), "42")
vim.cmd("2Stlive print")
user.sees('cart total "44"')
vim.cmd("write | 3Stlive inspect")
user.sees("an OrderedCollection(10 32)")

-- Drift is marked, listed and compared, and either side can be kept.
user.open("src/Demo/Cart.class.st")
assert(user.shell("eval", "Cart compile: 'size ^ -1' classified: 'accessing'").ok)
status_has("1 drifted")
local marker = user.wait("a drift marker", function()
  return drift_markers()[1]
end)
user.same(vim.fn.getline(marker.lnum + 1), "Cart >> size [")
vim.cmd("Stlive drift")
user.wait("the drift list", function()
  return vim.tbl_get(vim.fn.getqflist(), 1, "lnum") == marker.lnum + 1
end)
vim.cmd("Stlive diff")
user.sees("^ -1")
assert(vim.wo.diff and user.text(vim.fn.winbufnr(1)):find("^ prices size", 1, true))
vim.cmd("Stlive keep file")
user.told("Kept the file's version of Cart>>#size")
user.same(user.shell("eval", "Cart new size").result.value.print, "0")
status_has("in step")

assert(user.shell("eval", "Cart compile: 'first ^ prices first' classified: 'accessing'").ok)
status_has("1 drifted")
vim.api.nvim_buf_set_lines(0, -1, -1, true, { "" })
vim.cmd("Stlive save")
user.told("unsaved edits of Demo/Cart.class.st")
vim.cmd.write()
vim.cmd("Stlive save")
user.sees("Cart >> first [")
status_has("in step")

local report = user.health()
assert(report:find("st-lsp", 1, true) and report:find("Tonel packages", 1, true), report)
assert(not report:find("ERROR"), report)

vim.cmd("Stlive attach")
user.told("needs the plugin nvim-dap")
user.open("src/Demo/Cart.class.st")
vim.cmd("Stlive stop --force --discard")
user.told("Stopped the image")
status_has("image off")
