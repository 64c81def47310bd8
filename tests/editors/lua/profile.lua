-- Profile it: a line, a test, a service; and code that never ends.
local user = ...

local function marks()
  local found = {}
  local namespace = vim.api.nvim_get_namespaces()["stlive.profile"]
  for _, each in ipairs(vim.api.nvim_buf_get_extmarks(0, namespace, 0, -1, { details = true })) do
    found[vim.trim(vim.fn.getline(each[2] + 1))] = each[4].virt_text[1]
  end
  return found
end

local function hottest()
  return vim.fn.getqflist()[1].text
end

user.open("try.st", "Report")
vim.cmd("Stlive profile")
user.told("in garbage collection")
assert(marks()["Report new buildFor: 1500"][1]:find("in what it calls"))
vim.cmd.cfirst()
user.same(vim.trim(vim.fn.getline(".")), "names includes: 0 -> 0 ]")
local mark = marks()["names includes: 0 -> 0 ]"]
assert(mark[1]:find("^%d+%%.* in the library") and mark[2] == "StliveHotLine", mark[1])
user.keys("ggO<Esc>")
vim.cmd.write()
user.same(marks(), {})

user.open("src/Hot/ReportTest.class.st", "1 equals: 2")
vim.cmd("Stlive profile")
user.told("1 of 1 test failed.")
assert(marks()["Report new countFor: 100."] and not marks()["self assert: (Report new buildFor: 600) notNil"])
vim.cmd("Stlive profile clear")
user.same(marks(), {})
vim.cmd("Stlive profile ReportTest>>testBuild")
user.told("in garbage collection")
assert(hottest():find("names includes:"), hottest())

user.open("try.st")
vim.fn.setline(1, "[ Report new countFor: 300. Transcript show: 'round ' , 'done'; cr ] repeat")
vim.cmd("1Stlive profile")
vim.cmd("Stlive log")
user.sees("round done")
vim.cmd("Stlive cancel")
assert(user.told("in garbage collection"):find("Interrupted"))
assert(hottest():find("each %+ 1"), hottest())

assert(user.shell("eval", "[ [ Report new litterFor: 100 ] repeat ] forkAt: 20").ok)
vim.cmd("Stlive profile 0.5")
user.told("in garbage collection")
assert(hottest():find("Array new: 8"), hottest())
