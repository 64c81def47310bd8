-- Tests that ran in a shell give inlay hints.
local user = ...

user.open("src/Demo/Cart.class.st", "Cart >> add:")
vim.cmd("Stlive hints")
user.shell("test", "run")
user.wait("the hints", function()
  return vim.iter(vim.lsp.inlay_hint.get({ bufnr = 0 })):any(function(each)
    return each.inlay_hint.label == ": SmallInteger"
  end)
end)
vim.cmd("Stlive hints")
user.same(vim.lsp.inlay_hint.is_enabled({ bufnr = 0 }), false)
