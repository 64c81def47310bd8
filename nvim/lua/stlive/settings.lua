--- The user's options, and where the programs and the project are. No file of a project has a say in them.
local M = {}

M.defaults = {
  instance = "default",
  auto_start = false,
  watch = true,
  critiques = true,
  accept = {},
  notify_on_crash = true,
}

function M.get()
  return vim.tbl_extend("force", M.defaults, type(vim.g.stlive) == "table" and vim.g.stlive or {})
end

--- The full path of stlive, st-lsp or st-dap. Fails with the remedy.
function M.program(name)
  local given = M.get().path
  if not given then
    local found = vim.fn.exepath(name)
    return found ~= "" and found
      or error(name .. " is not on PATH. Install stlive, or name its folder in vim.g.stlive.path.", 0)
  end
  given = vim.fs.normalize(given)
  if vim.fs.abspath(given) ~= given then
    error(("vim.g.stlive.path is %s, which is not an absolute path."):format(given), 0)
  end
  local folder = vim.fn.executable(given) == 1 and vim.fs.dirname(vim.uv.fs_realpath(given)) or given
  local found = vim.fn.exepath(vim.fs.joinpath(folder, name))
  return found ~= "" and found
    or error(("%s has no %s. Correct vim.g.stlive.path, or unset it to search PATH."):format(folder, name), 0)
end

--- Messages advise commands of `stlive`, so :terminal and :! get the plugin's program and image.
function M.offer_to_shells()
  local options = M.get()
  if options.instance ~= "default" then
    vim.env.STLIVE_INSTANCE = options.instance
  end
  local is_found, program = pcall(M.program, "stlive")
  if not (options.path and is_found) then
    return
  elseif vim.fn.has("win32") == 1 then
    vim.env.PATH = vim.env.PATH .. ";" .. vim.fs.dirname(program)
    return
  end
  -- A link in a folder of its own comes before another stlive, and brings no `python` along.
  local links = vim.fn.tempname()
  vim.fn.mkdir(links)
  vim.uv.fs_symlink(program, vim.fs.joinpath(links, "stlive"))
  vim.env.PATH = links .. ":" .. vim.env.PATH
end

--- Another program also makes folders named .stlive. The rule is `marks_a_project` in pharo_server/state.py.
local function marks_a_project(state)
  local names, is_empty = {}, true
  for name in vim.fs.dir(state) do
    names[name], is_empty = true, is_empty and vim.startswith(name, ".")
  end
  return (names["state.json"] or names.instances or is_empty) and not names["config.json"]
end

--- The nearest folder with one of the markers, as the servers have it.
function M.root(buffer)
  local name = vim.api.nvim_buf_get_name(buffer or 0)
  local start = vim.bo[buffer or 0].buftype == "" and name ~= "" and vim.fs.dirname(name) or vim.fn.getcwd()
  local markers = vim.fs.find({ ".stlive", ".project", ".git" }, { path = start, upward = true, limit = math.huge })
  for _, marker in ipairs(markers) do
    if vim.fs.basename(marker) ~= ".stlive" or marks_a_project(marker) then
      return vim.fs.dirname(marker)
    end
  end
  return vim.fn.getcwd()
end

return M
