-- Tests that ran in a shell give inlay hints, and narrow a method's senders.
local user = ...

user.open("src/Porters/Sack.class.st", "weigh:")
vim.cmd("Stlive hints")
user.shell("test", "run", "SackTest")
user.wait("the hints", function()
  return vim.iter(vim.lsp.inlay_hint.get({ bufnr = 0 })):any(function(each)
    return each.inlay_hint.label == ": SmallInteger"
  end)
end)
vim.cmd("Stlive hints")
user.same(vim.lsp.inlay_hint.is_enabled({ bufnr = 0 }), false)

vim.cmd("Stlive senders")
local senders = user.wait("the senders", function()
  local list = vim.fn.getqflist({ title = true, items = true })
  return list.title == "Senders" and list.items
end)
user.same({ #senders, senders[1].text }, { 1, "SackTest >> lift: load [ ^ load weigh: 2 ]" })
