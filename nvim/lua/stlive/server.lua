--- The commands and notifications that st-lsp adds to LSP.
local ui = require("stlive.ui")

local M = {}

local statuses = {} -- by client
local announced = {} -- sessions
local running = {} -- the requests that run code

--- The buffer's client or, in a window such as the quickfix list, that of the working folder.
function M.client()
  local root = require("stlive.settings").root(0)
  local client = vim.lsp.get_clients({ name = "stlive", bufnr = 0 })[1]
    or vim.iter(vim.lsp.get_clients({ name = "stlive" })):find(function(each)
      return each.root_dir == root
    end)
  return client or error("st-lsp is not running here. Open a .st file, or see :checkhealth stlive.", 0)
end

--- Without a `uri`, the argument gets the project's. Answers the request's id.
local function send(client, name, argument, on_answer, on_end)
  argument.uri = argument.uri or vim.uri_from_fname(client.root_dir)
  local params = { command = "stlive." .. name, arguments = { argument } }
  return select(2, client:request("workspace/executeCommand", params, function(failure, answer)
    if on_end then
      on_end()
    end
    if failure then
      ui.fail(failure.message)
    elseif on_answer then
      ui.guarded(on_answer)(answer)
    end
  end))
end

function M.ask(name, argument, on_answer, client)
  send(client or M.client(), name, argument, on_answer)
end

--- For completion, which cannot go on without the answer. Answers nil if there is none in time.
function M.wait_for(name)
  local is_running, client = pcall(M.client)
  if is_running then
    local params = { command = "stlive." .. name, arguments = { { uri = vim.uri_from_fname(client.root_dir) } } }
    return (client:request_sync("workspace/executeCommand", params, 5000) or {}).result
  end
end

--- Like `ask`, for what `cancel` is to stop.
function M.ask_to_run(name, argument, on_answer)
  local request = { client = M.client() }
  running[request] = true
  request.id = send(request.client, name, argument, on_answer, function()
    running[request] = nil
  end)
end

--- For a request that lasts. Answers a function that cancels it.
function M.ask_until_cancelled(name, argument, on_end)
  local client, is_cancelled = M.client(), false
  argument.uri = vim.uri_from_fname(client.root_dir)
  local params = { command = "stlive." .. name, arguments = { argument } }
  local _, id = client:request("workspace/executeCommand", params, function(failure)
    on_end()
    return failure and not is_cancelled and ui.fail(failure.message)
  end)
  return function()
    is_cancelled = true
    client:cancel_request(id)
  end
end

function M.cancel()
  vim.notify(next(running) and "Cancelling." or "No evaluation and no test is running.")
  for request in pairs(running) do
    running[request] = nil
    if request.id then
      request.client:cancel_request(request.id)
    end
  end
end

--- For what no user waits for, and what fails when the image stops.
local function ask_quietly(id, name, root, on_answer)
  local client = vim.lsp.get_client_by_id(id)
  if client then
    local params = { command = "stlive." .. name, arguments = { { uri = root } } }
    client:request("workspace/executeCommand", params, function(failure, answer)
      return not failure and on_answer(answer)
    end)
  end
end

function M.status()
  local client = vim.lsp.get_clients({ name = "stlive", bufnr = 0 })[1]
  return client and statuses[client.id]
end

function M.accept_status(id, status)
  local before = statuses[id]
  statuses[id] = status
  if status.image == "running" and not (before and before.image == "running") then
    ask_quietly(id, "watchImage", status.root, function()
      M.accept_change(id, { root = status.root, what = "runs" })
    end)
  end
  vim.api.nvim_exec_autocmds("User", { pattern = "StliveStatus", data = status, modeline = false })
  vim.cmd.redrawstatus()
end

function M.announce(session, cause)
  if not announced[session] then
    announced[session] = true
    vim.notify(ui.one_line(cause):gsub("%.$", "") .. ". :Stlive attach debugs it.", vim.log.levels.WARN)
  end
end

--- Tells of the newest failure that a shell, an agent or a background process caused.
function M.accept_change(id, change)
  if change.what ~= "runs" or not require("stlive.settings").get().notify_on_crash then
    return
  end
  ask_quietly(id, "listSuspended", change.root, function(runs)
    local is_quiet = require("stlive.debugger").is_attached()
    for run in vim.iter(runs):rev() do
      if run.isFailure and not announced[run.session] and not is_quiet then
        M.announce(run.session, run.cause)
        is_quiet = true
      end
      announced[run.session] = announced[run.session] or run.isFailure
    end
  end)
end

--- Calls back with what there is to run at the cursor: see `stlive.runnableAt`.
function M.runnable(on_answer)
  if vim.bo.filetype ~= "st" or vim.bo.buftype ~= "" then
    return on_answer({ cwd = require("stlive.settings").root(0) })
  end
  local cursor = vim.lsp.util.make_position_params(0, M.client().offset_encoding)
  M.ask("runnableAt", { uri = cursor.textDocument.uri, position = cursor.position }, on_answer)
end

return M
