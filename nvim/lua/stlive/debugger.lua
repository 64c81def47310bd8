--- The adapter and configurations for nvim-dap, and the requests that it has no command for.
local server = require("stlive.server")
local settings = require("stlive.settings")
local ui = require("stlive.ui")

local M = {}

local last_expression

--- nvim-dap replaces `${…}` in a configuration's strings, and `${` is a Smalltalk character. It leaves a
--- list of bytes alone.
local function with_expression(configuration, expression)
  local bytes = vim.fn.str2list(expression, true)
  return vim.tbl_extend("force", configuration, { verbatim = bytes, name = ui.one_line(expression) })
end

--- Fills in what a configuration leaves out: the project, and the thing at the cursor to debug.
local function complete(configuration, on_complete)
  local options = settings.get()
  local defaults = { cwd = settings.root(0), instance = options.instance, runtime = options.runtime, accept = options.accept }
  defaults.stacksEvent = "invalidated"
  local whole = vim.tbl_extend("keep", configuration, defaults)
  if whole.verbatim then
    whole.expression, whole.verbatim = vim.fn.list2str(whole.verbatim, true), nil
  end
  ui.save_all()
  if whole.request == "attach" or whole.expression or whole.program or whole.test then
    return on_complete(whole)
  end
  server.runnable(function(found)
    whole.test, whole.program, whole.expression = found.test, found.program, found.expression
    if whole.test or whole.program or whole.expression then
      return on_complete(whole)
    end
    vim.ui.input({ prompt = "Expression to debug: ", default = last_expression or found.suggestion }, function(text)
      if text and text ~= "" then
        last_expression, whole.expression = text, text
        on_complete(whole)
      end
    end)
  end)
end

--- nvim-dap ignores the event `invalidated`. Its views follow the answers to `stackTrace` and `scopes`.
local function fetch_again(session)
  if session.config.type ~= "pharo" then
    return
  end
  for id, thread in pairs(session.threads) do
    if thread.stopped then
      session:request("stackTrace", { threadId = id }, function(failure, stack)
        if failure or not thread.stopped then
          return
        end
        thread.frames = stack.stackFrames
        for _, frame in ipairs(thread.frames) do
          if session.current_frame and frame.id == session.current_frame.id then
            session.current_frame = frame
            session:_request_scopes(frame)
          end
        end
      end)
    end
  end
end

--- Leaves alone an adapter or configurations that the user has defined. Answers nvim-dap, if it is installed.
function M.register()
  local is_installed, dap = pcall(require, "dap")
  if not is_installed then
    return nil
  end
  dap.listeners.before.event_initialized.stlive = require("stlive.buffer_text").add_to
  dap.adapters.pharo = dap.adapters.pharo
    or ui.guarded(function(on_adapter)
      on_adapter({
        type = "executable",
        command = settings.program("st-dap"),
        enrich_config = ui.guarded(complete),
        options = {
          source_filetype = "st",
          initialize_timeout_sec = 30,
          detached = vim.fn.has("win32") == 0, -- There a detached adapter opens a console window.
        },
      })
    end)
  dap.configurations.st = dap.configurations.st
    or {
      { type = "pharo", request = "launch", name = "Debug the test, script or expression at the cursor" },
      { type = "pharo", request = "attach", name = "Attach to the image" },
    }
  dap.listeners.after.event_invalidated.stlive = fetch_again
  local group = vim.api.nvim_create_augroup("stlive.debugger", {})
  vim.api.nvim_create_autocmd("BufWritePost", { group = group, pattern = "*.st", callback = M.refresh })
  dap.listeners.after["event_pharo/testResults"].stlive = function(_, results)
    require("stlive.testing").show(results)
  end
  return dap
end

local function required_dap()
  return M.register() or error("Debugging needs the plugin nvim-dap. Install it, or use `stlive debug` in a shell.", 0)
end

function M.run(configuration)
  required_dap().run(configuration, { new = true })
end

function M.launch(expression, arguments)
  local configuration = vim.tbl_extend("keep", { type = "pharo", request = "launch", name = "Smalltalk" }, arguments or {})
  M.run(expression and with_expression(configuration, expression) or configuration)
end

function M.attach(session)
  M.run({ type = "pharo", request = "attach", name = "Image", session = session })
end

function M.is_attached()
  local session = package.loaded.dap and package.loaded.dap.session()
  return session and session.config.type == "pharo" and session.config.request == "attach"
end

--- The frame that the user has selected in a stopped run, as the language server takes it.
function M.selected_frame()
  local session = package.loaded.dap and package.loaded.dap.session()
  if session and session.config.type == "pharo" and session.stopped_thread_id and session.current_frame then
    return { id = session.current_frame.id, cwd = session.config.cwd, instance = session.config.instance }
  end
end

--- For what the adapter does not hear of: an evaluation in that frame, or the save of a script.
function M.refresh()
  if M.selected_frame() then
    fetch_again(package.loaded.dap.session())
  end
end

local function stopped_session()
  local session = required_dap().session()
  if not (session and session.config.type == "pharo" and session.stopped_thread_id) then
    error("No Smalltalk run is stopped in the debugger.", 0)
  end
  return session
end

local function send(session, name, arguments, on_answer)
  arguments.threadId = session.stopped_thread_id
  arguments.frameId = session.current_frame and session.current_frame.id
  session:request("pharo/" .. name, arguments, function(failure, answer)
    if failure then
      ui.fail(tostring(failure))
    elseif on_answer then
      on_answer(answer)
    end
  end)
end

--- For a request that works on the files as they are in the buffers.
local function request(name, arguments, on_answer)
  local session = stopped_session()
  ui.save_all()
  send(session, name, arguments, on_answer)
end

--- A `pharo/…` request about the stopped thread, and its selected frame.
function M.send(name, arguments, on_answer)
  send(stopped_session(), name, arguments, on_answer)
end

function M.step_past()
  M.send("stepPast", {})
end

function M.rerun(is_recorded)
  request("rerun", { record = is_recorded })
end

function M.return_value(expression)
  request("returnValue", { expression = expression or "nil" })
end

function M.create_method()
  request("createMethod", {}, function(created)
    ui.reload_all()
    local start = { line = created.line - 1, character = created.column - 1 }
    local place = { uri = vim.uri_from_fname(created.source.path), range = { start = start, ["end"] = start } }
    vim.lsp.util.show_document(place, "utf-16", { reuse_win = true })
  end)
end

return M
