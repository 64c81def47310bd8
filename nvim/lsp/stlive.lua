local settings = require("stlive.settings")
local options = settings.get()
local has_told = false

---@type vim.lsp.Config
return {
  cmd = function(dispatchers)
    return vim.lsp.rpc.start({ settings.program("st-lsp") }, dispatchers)
  end,
  filetypes = { "st" },
  root_dir = function(buffer, start_in)
    local found, why = pcall(settings.program, "st-lsp")
    if not found then
      if not has_told then
        has_told = true
        vim.notify(why, vim.log.levels.ERROR)
      end
    elseif vim.bo[buffer].buftype == "" then
      start_in(settings.root(buffer))
    end
  end,
  init_options = {
    runtime = options.runtime,
    instance = options.instance,
    autoStart = options.auto_start,
    watch = options.watch,
    critiques = options.critiques,
    accept = options.accept,
    clientCommands = { "stlive.showSenders", "stlive.debugTest", "stlive.startRename" },
  },
  handlers = {
    ["stlive/status"] = function(_, status, context)
      require("stlive.server").accept_status(context.client_id, status)
    end,
    ["stlive/imageChanged"] = function(_, change, context)
      require("stlive.server").accept_change(context.client_id, change)
    end,
    ["stlive/transcript"] = function(_, written, context)
      require("stlive.service").accept_text(context.client_id, written.text)
    end,
    ["stlive/testResults"] = function(_, batch)
      require("stlive.testing").accept_batch(batch)
      require("stlive.watch").accept_batch(batch)
    end,
    ["stlive/testRun"] = function(_, progress)
      require("stlive.watch").accept_progress(progress)
    end,
  },
  commands = {
    ["stlive.runTest"] = function(command)
      require("stlive.ui").guarded(require("stlive.testing").run)({ command.arguments[1].test })
    end,
    ["stlive.profile"] = function(command)
      require("stlive.ui").guarded(require("stlive.profiler").take)(command.arguments[1])
    end,
    ["stlive.showSenders"] = function(command)
      require("stlive.ui").guarded(require("stlive.senders").show)(unpack(command.arguments))
    end,
    ["stlive.startRename"] = function(command)
      local position = command.arguments[2]
      local place = { uri = command.arguments[1], range = { start = position, ["end"] = position } }
      vim.lsp.util.show_document(place, require("stlive.server").client().offset_encoding)
      vim.lsp.buf.rename(nil, { name = "stlive" })
    end,
    ["stlive.debugTest"] = function(command)
      require("stlive.ui").guarded(require("stlive.debugger").run)(command.arguments[1])
    end,
    ["stlive.showDifference"] = function(command)
      require("stlive.drift").compare(command.arguments[1].label)
    end,
  },
}
