local user = ...

local function listed()
  return vim.tbl_map(function(each)
    return { vim.fs.basename(vim.fn.bufname(each.bufnr)), each.lnum, each.text }
  end, vim.fn.getqflist())
end

-- Each parameter case is a test, which runs again by its id. A skipped test has not run.
user.open("src/Kinds/OddTest.class.st")
vim.cmd("Stlive test Kinds")
user.told("5 ran, 3 passed, 2 failed, 1 skipped. Ran on")
user.same(#listed(), 2)
user.same(vim.list_slice(listed()[1], 1, 2), { "OddTest.class.st", 13 })
require("stlive.testing").run({ listed()[1][3]:match("^(OddTest>>#testOdd%[.*%]): ") })
user.told("1 ran, 0 passed, 1 failed")

-- A run on old code is not green, and lists the problem at its place, until that is accepted.
user.open("src/Demo/Cart.class.st", "prices size")
local line = vim.fn.line(".")
user.keys("i(<Esc>")
vim.cmd("Stlive test PlainTest>>testSize")
assert(user.told("but not on the files' code"):find("Cart>>#size (load_failed)", 1, true))
user.same(vim.list_slice(listed()[1], 1, 2), { "Cart.class.st", line })
assert(listed()[2][3]:find("PlainTest>>#testSize: It passed, but", 1, true), listed()[2][3])
user.open("try.st")
vim.cmd("1Stlive eval")
user.told("The image does not hold the files' code")
vim.g.stlive = { accept = { "load_failed" } }
vim.cmd("Stlive test PlainTest>>testSize")
assert(user.told("1 ran, 1 passed. Ran on"):find("Cart>>#size (load_failed)", 1, true))
user.same(listed(), {})

-- An evaluation's warnings are told, and a compile error is shown at its place.
user.told("Mind the gap")
vim.cmd("2Stlive eval")
user.told("Unknown variable nobody")
user.same(vim.fn.getline("."):sub(vim.fn.col(".")), "nobody")

-- A failure is listed while the run goes on, and the run can be cancelled.
vim.fn.writefile({
  "Class { #name : 'WaitTest', #superclass : 'TestCase', #package : 'Kinds' }",
  "WaitTest >> testFirst [ self assert: false ]",
  "WaitTest >> testForever [ self timeLimit: 10 minutes. Semaphore new wait ]",
}, "src/Kinds/WaitTest.class.st")
vim.cmd("Stlive test WaitTest")
user.wait("the first failure", function()
  return #listed() == 1
end)
vim.cmd("Stlive cancel")
user.told("(interrupted)")

-- Live data goes only after a yes to the server's question.
assert(user.shell("eval", "kept := Coupon new").ok)
vim.fn.delete("src/Demo/Coupon.class.st")
user.shell("eval", "1")
local function keep_file(answer)
  function vim.ui.select(items, options, on_choice)
    vim.notify(options.prompt)
    on_choice(vim.iter(items):find(function(each)
      return each.title == answer
    end))
  end
  user.wait("the pending removal", function()
    return require("stlive").status():find("2 drifted", 1, true)
  end)
  vim.cmd("Stlive keep file Coupon")
  user.told("This drops live data for good: Coupon has")
end
local function has_coupon()
  return user.shell("eval", "Smalltalk hasClassNamed: #Coupon").result.value.print
end
keep_file("Cancel")
user.told("nothing was changed")
user.same(has_coupon(), "true")
keep_file("Drop the Data")
user.told("Kept the file's version of Coupon")
user.same(has_coupon(), "false")
