local user = ...

local function failures()
  return vim.tbl_map(function(each)
    return { vim.fs.basename(vim.fn.bufname(each.bufnr)), each.lnum + 1, each.message }
  end, vim.diagnostic.get(nil, { namespace = vim.api.nvim_create_namespace("stlive.tests") }))
end

local function signs()
  local found, namespace = {}, vim.api.nvim_create_namespace("stlive.coverage")
  for _, each in ipairs(vim.api.nvim_buf_get_extmarks(0, namespace, 0, -1, { details = true })) do
    found[each[2] + 1] = each[4].sign_hl_group
  end
  return found
end

local function change(old, new)
  vim.cmd(("%%s/%s/%s/ | write"):format(old, new))
end

-- Nothing runs on a save until the switch is on. Then a failure shows at its line, and no window opens.
user.open("src/Demo/Cart.class.st")
change("self priceOf:", "self netPriceOf:")
user.open("src/Demo/Coupon.class.st")
vim.cmd("Stlive watch")
user.told("6 ran, 6 passed.")
change("100 - percent", "90 - percent")
user.told("2 ran, 0 passed, 2 failed, 4 left out as unaffected.")
local found = failures()
table.sort(found, function(one, other)
  return one[1] < other[1]
end)
user.same(#found, 2)
user.same(vim.list_slice(found[2], 1, 2), { "CouponTest.class.st", 14 })
assert(found[2][3]:find("Got 52 instead of 60", 1, true), found[2][3])
user.same({ #vim.api.nvim_list_wins(), #vim.fn.getqflist() > 1 }, { 1, true })
change("90 - percent", "100 - percent")
user.told("2 ran, 2 passed, 4 left out")
user.same(failures(), {})

-- Once it is off, the affected tests wait for whoever runs them next.
vim.cmd("Stlive watch")
user.told("Tests no longer run on save.")
change("100 - percent", "100 - percent + 0")
user.same(user.shell("test", "run", "--affected").result.ran, 2)

-- Coverage marks each line, also in a file that is opened later, until its text changes.
vim.cmd("Stlive coverage CartTest>>testTotalAddsPrices")
user.told("Covered: lines")
user.open("src/Demo/Cart.class.st")
found = signs()
user.same({ found[18], found[19], found[32] }, { "StlivePartlyCovered", "StliveCovered", "StliveNotCovered" })
user.keys("O<Esc>")
vim.api.nvim_exec_autocmds("BufModifiedSet", { buffer = 0 })
user.same(signs(), {})
