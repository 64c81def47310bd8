local user = ...

local function choose(title)
  function vim.ui.select(items, options, done)
    done(vim.iter(items):find(function(each)
      return options.format_item(each) == title
    end) or error("No action " .. title))
  end
end

-- A selection becomes a method, whose default name is ready to be replaced.
user.open("src/Demo/Cart.class.st", "aPrice < 0")
user.wait("the index", function()
  local client = require("stlive.server").client()
  return client:request_sync("workspace/symbol", { query = "Cart" }, 60000)
end)
local default
function vim.ui.input(options, done)
  default = options.default
  done("isNegative:")
end
choose("Extract method")
user.keys("vf0<Cmd>lua vim.lsp.buf.code_action()<CR><Esc>")
user.sees("(self isNegative: aPrice) ifTrue:")
user.sees("Cart >> isNegative: aPrice [\n\n\t^ aPrice < 0\n]")
user.same(default, "conditionFor:")
vim.cmd.write()
user.same(user.shell("eval", "Cart new isNegative: -1").result.value.print, "true")

-- A refusal says where and why, and changes nothing.
user.open("src/Demo/Cart.class.st", "prices do:")
user.keys("vf]<Cmd>lua vim.lsp.buf.code_action()<CR><Esc>")
user.told("This code changes 'sum', and needs the value that it had")
user.same(vim.bo.modified, false)

-- A rename asks about each edit in doubt, and one that is declined does not take the others with it.
user.open("src/Demo/Cart.class.st", "total [")
vim.api.nvim_buf_set_lines(0, -1, -1, false, { "Cart >> probe: x [ x at: #total. x perform: #total asSymbol ]" })
local answers = { "Ask for each", "Leave it out", "Make it", "Make it" }
function vim.ui.select(items, options, done)
  local answer = table.remove(answers, 1)
  done(vim.iter(items):find(function(each)
    return options.format_item(each) == answer
  end) or error("No choice " .. answer))
end
vim.lsp.buf.rename("sum")
user.sees("Cart >> sum [")
user.sees("[ x at: #total. x perform: #sum asSymbol ]")
