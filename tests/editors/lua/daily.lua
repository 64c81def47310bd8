-- With `path` set, and no stlive on PATH.
local user = ...

-- Shells get the plugin's stlive.
user.same(user.shell("eval", "6 * 7").result.value.print, "42")

-- A failed assert:equals: lists its differences, and opens as a diff.
user.open("src/Daily-Tests/TillTest.class.st", "#( 1 2 3 )")
vim.cmd("Stlive test")
user.told("1 ran, 0 passed, 1 failed")
user.same(vim.fn.getqflist()[2].text, "at 2: expected 5, got 2")
vim.cmd("Stlive compare")
user.same({ vim.wo.diff, user.text(vim.fn.winbufnr(1)), user.text() }, { true, "Array\n\t1\n\t5\n\t3", "Array\n\t1\n\t2\n\t3" })
vim.cmd.tabclose()

-- Parameter cases are completed before they have run.
user.open("src/Daily-Tests/TillTest.class.st", "Receipt new")
local cases = vim.fn.getcompletion("Stlive test OddTest>>#testOdd[", "cmdline")
user.same(#cases, 4)
vim.cmd("Stlive test " .. cases[3])
user.told("1 ran, 1 passed")

-- A class that a test names is offered in the package under test first.
user.open("src/Daily-Tests/TillTest.class.st", "Receipt new")
local offers
function vim.ui.select(items, options)
  offers = vim.tbl_map(options.format_item, items)
end
vim.lsp.buf.code_action()
user.wait("the quick fixes", function()
  return offers
end)
user.same(vim.list_slice(offers, 1, 2), { "Create class Receipt in Daily", "Create class Receipt in Daily-Tests" })

-- Drift tells its kinds apart.
assert(user.shell("eval", "Coupon compile: 'extra ^ 1'; compile: 'percent ^ 0'; removeSelector: #applyTo:").ok)
user.wait("the drift", function()
  return require("stlive").status():find("3 drifted", 1, true)
end)
vim.cmd("Stlive drift")
local kinds = user.wait("the drift list", function()
  local list = vim.fn.getqflist({ title = true, items = true })
  return list.title == "Smalltalk drift" and vim.tbl_map(function(each)
    return each.text:match("^(.-%)):")
  end, list.items)
end)
user.same(vim.fn.sort(kinds), {
  "Coupon>>#applyTo: (removed from the image)",
  "Coupon>>#extra (added to the image)",
  "Coupon>>#percent (changed in the image)",
})
