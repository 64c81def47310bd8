-- Plays the story that $STORY names. It gets these helpers, and fails by raising an error.
local user = { messages = {} }

function vim.notify(message)
  table.insert(user.messages, message)
end

function user.wait(what, condition)
  local answer
  local came = vim.wait(tonumber(vim.env.PATIENCE) * 1000, function()
    answer = condition()
    return answer and true or false
  end, 20)
  return came and answer or error("Waited in vain for " .. what, 2)
end

--- Waits for a message that holds the text, and takes it away.
function user.told(text)
  return user.wait("the message " .. text, function()
    for index, message in ipairs(user.messages) do
      if message:find(text, 1, true) then
        return table.remove(user.messages, index)
      end
    end
  end)
end

function user.same(found, expected)
  if not vim.deep_equal(found, expected) then
    error(("Expected %s, found %s"):format(vim.inspect(expected), vim.inspect(found)), 2)
  end
end

function user.text(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer or 0, 0, -1, true), "\n")
end

function user.sees(text)
  user.wait("the text " .. text, function()
    return user.text():find(text, 1, true)
  end)
end

--- Opens the file with the cursor at the text, once the language server serves it.
function user.open(path, text)
  vim.cmd.edit(path)
  vim.cmd.normal({ "gg0", bang = true })
  assert(not text or vim.fn.search("\\V" .. text, "c") > 0, "no such text")
  user.wait("st-lsp", function()
    return require("stlive").status() ~= ""
  end)
end

function user.keys(keys)
  vim.api.nvim_feedkeys(vim.keycode(keys), "ntx", false)
end

function user.shell(...)
  return vim.json.decode(vim.system({ "stlive", ... }):wait().stdout)
end

function user.health()
  vim.cmd("checkhealth stlive")
  user.sees("nvim-dap")
  local report = user.text()
  vim.cmd.bwipeout()
  return report
end

vim.schedule(function()
  local succeeded, why = xpcall(assert(loadfile(vim.env.STORY)), debug.traceback, user)
  if not succeeded or vim.v.errmsg ~= "" then
    io.stdout:write(("%s\n%s\nMessages: %s\n"):format(why, vim.v.errmsg, vim.inspect(user.messages)))
    vim.cmd("cquit!")
  end
  io.stdout:write("The story has ended.\n")
  vim.cmd("qall!")
end)
