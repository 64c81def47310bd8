--- An application that runs by itself: its Transcript, and its processes.
local server = require("stlive.server")
local ui = require("stlive.ui")

local M = {}

local MOST_LINES = 10000
local transcripts = {} -- buffers, by client

local function transcript_of(client)
  local buffer = transcripts[client.id]
  if not (buffer and vim.api.nvim_buf_is_loaded(buffer)) then
    buffer = ui.scratch_buffer("stlive://transcript" .. client.root_dir, "stlivetranscript")
    transcripts[client.id] = buffer
  end
  return buffer
end

--- A window whose cursor is on the last line follows the text.
function M.accept_text(id, text)
  local client = vim.lsp.get_client_by_id(id)
  if not client then
    return
  end
  local buffer = transcript_of(client)
  local following = vim.tbl_filter(function(window)
    return vim.api.nvim_win_get_cursor(window)[1] == vim.api.nvim_buf_line_count(buffer)
  end, vim.fn.win_findbuf(buffer))
  local last = vim.api.nvim_buf_get_lines(buffer, -2, -1, true)[1]
  vim.bo[buffer].modifiable = true
  vim.api.nvim_buf_set_lines(buffer, -2, -1, true, vim.split(last .. text, "\n", { plain = true }))
  vim.api.nvim_buf_set_lines(buffer, 0, math.max(vim.api.nvim_buf_line_count(buffer) - MOST_LINES, 0), true, {})
  vim.bo[buffer].modifiable = false
  for _, window in ipairs(following) do
    vim.api.nvim_win_set_cursor(window, { vim.api.nvim_buf_line_count(buffer), 0 })
  end
end

function M.log()
  ui.show_buffer(transcript_of(server.client()))
  vim.cmd.normal({ "G", bang = true })
end

local function act_on(process, client)
  local prompt = ui.one_line(process.name)
  vim.ui.select({ "Pause", "Profile", "End" }, { prompt = prompt }, function(action)
    if action == "Pause" then
      server.ask("pauseProcess", { process = process.id }, function(session)
        server.announce(session, ("Paused %s as %s"):format(prompt, session))
      end, client)
    elseif action == "Profile" then
      require("stlive.profiler").take({ process = process.id })
    elseif action == "End" then
      server.ask("endProcess", { process = process.id }, function()
        vim.notify(("Ended %s."):format(prompt))
      end, client)
    end
  end)
end

function M.processes()
  local client = server.client()
  server.ask("listProcesses", {}, function(processes)
    if #processes == 0 then
      return vim.notify("The application has no process.")
    end
    local function label(each)
      return ("%s (%s%s)"):format(ui.one_line(each.name), each.state, each.method and " in " .. each.method or "")
    end
    vim.ui.select(processes, { prompt = "Processes", format_item = label }, function(process)
      return process and act_on(process, client)
    end)
  end, client)
end

return M
