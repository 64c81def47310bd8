-- A service that a shell started, and the inspector.
local user = ...

local function press(keys)
  vim.api.nvim_feedkeys(vim.keycode(keys), "mtx", false)
end

user.open("try.st")
assert(user.shell("eval", "gate := Semaphore new. Transcript show: 'before'; cr").ok)
assert(user.shell("eval", "[ [ gate wait. Transcript show: 'tick é' ] repeat ] forkNamed: 'ticker'").ok)
vim.cmd("Stlive log")
user.sees("before")
assert(user.shell("eval", "gate signal").ok)
user.sees("tick é")
press("q")
vim.cmd("1Stlive eval")
user.told("own")
vim.cmd("Stlive log")
user.sees("own")
user.same(user.text(), "before\ntick éown")
press("q")

local offered, action
function vim.ui.select(items, options, choose)
  offered = options.format_item and vim.tbl_map(options.format_item, items) or offered
  choose(options.format_item and items[1] or action)
end
action = "Pause"
vim.cmd("Stlive processes")
user.told("Paused ticker as dbg-")
user.same(offered, { "ticker (waiting in an evaluation)" })
user.same(user.shell("processes").result.processes[1].state, "suspended")
action = "End"
vim.cmd("Stlive processes")
user.told("Ended ticker.")
user.same(user.shell("processes").result.total, 0)

local function enter(pattern)
  assert(vim.fn.search(pattern, "cw") > 0, "no line " .. pattern .. " in\n" .. user.text())
  press("<CR>")
end

vim.cmd("2Stlive inspect")
user.sees("coupon")
enter("^prices")
user.sees("Cart > prices")
enter("50 more")
user.sees("150  1500")
assert(user.shell("eval", "(cart instVarNamed: #prices) at: 1 put: (String new: 5000 withAll: $x)").ok)
press("r")
user.sees("1    'xxx")
vim.fn.search("^1 ", "cw")
press("Y")
user.told("Copied 5002 characters.")
user.same(vim.fn.getreg('"'), "'" .. ("x"):rep(5000) .. "'")
press("-")
user.same({ vim.fn.getline(1), vim.fn.getline("."):match("^%a+") }, { "Cart", "prices" })
press("q")

if user.shell("eval", "Smalltalk hasClassNamed: #StInspectionCollector").result.value.print == "true" then
  vim.cmd("3Stlive inspect")
  user.sees("(views)")
  enter("^(views)")
  user.sees("Broken   failed")
  enter("^Prices")
  user.sees("#  Tea     Cups for 12\n1  Sencha  3\n2  Assam   4\n3  Maté    <ZeroDivide>")
  enter("Assam")
  user.sees("key    'Assam'")
  press("--")
  enter("^Endless")
  user.sees("1  (2 below)")
  enter("^1 ")
  user.sees("3  (2 below)")
  press("--")
  enter("^Card")
  user.sees("Teas\n<b>of the day</b>")
  press("-")
  enter("^Logo")
  user.sees(".png")
  user.same(vim.fn.readblob(vim.fn.getline("."), 1, 3), "PNG")
end
