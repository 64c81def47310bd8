--- The inspector: one buffer that shows an object's parts, and dives into them.
local server = require("stlive.server")
local ui = require("stlive.ui")

local M = {}

local PAGE = 100
local KEYS = "<CR> dive   - back   r refresh   Y copy the value   q close"
local marks = vim.api.nvim_create_namespace("stlive.inspector")

local buffer
local client
--- The way from the inspected object to the one in view. Each place has a `name`, and a `value` or a `ref`.
local trail = {}
--- What <CR> does, and the value that is shown, by line.
local targets = {}

local function here()
  return trail[#trail]
end

--- Lines up the cells of the rows.
local function aligned(rows)
  local widths = {}
  for _, row in ipairs(rows) do
    for index, cell in ipairs(row) do
      widths[index] = math.min(math.max(widths[index] or 0, vim.fn.strdisplaywidth(cell)), 40)
    end
  end
  return vim.tbl_map(function(row)
    local line = ""
    for index, cell in ipairs(row) do
      line = line .. cell .. (" "):rep(math.max(widths[index] - vim.fn.strdisplaywidth(cell), 0) + 2)
    end
    return (line:gsub(" +$", ""))
  end, rows)
end

local function cells_of(part, kind)
  local cells = ui.given(part.cells)
  if kind == "text" then
    return cells
  elseif kind == "views" then
    cells = { part.name, part.value.class, part.value.print }
  elseif cells and ui.given(part.children) then
    cells = vim.list_extend(vim.list_slice(cells), { ("(%d below)"):format(part.children) })
  end
  return vim.tbl_map(ui.one_line, cells or { part.name, part.value.print })
end

local function draw()
  local place, lines, headings = here(), {}, {}
  local page = place.page or { named = {}, items = {} }
  local kind = ui.given(page.kind)
  targets = {}
  local function add(text, target)
    table.insert(lines, (text:gsub("\n", " ")))
    targets[#lines] = target
    headings[#lines] = not target or nil
  end
  local function add_parts(parts, columns)
    local rows = vim.tbl_map(function(part)
      return cells_of(part, kind)
    end, parts)
    local has_titles = #parts > 0 and table.concat(columns or {}) ~= ""
    local texts = aligned(has_titles and vim.list_extend({ columns }, rows) or rows)
    if has_titles then
      add(table.remove(texts, 1))
    end
    for index, part in ipairs(parts) do
      local name = ui.given(part.cells) and ui.one_line(part.cells[1] or part.name) or part.name
      add(texts[index], { name = name, value = part.value, is_view = kind == "views" })
    end
  end

  add(vim.iter(trail):map(function(each) return ui.one_line(each.name) end):join(" > "))
  if place.value and not place.is_view then
    add(("%s: %s"):format(place.value.class, ui.one_line(place.value.print)), { value = place.value, is_self = true })
  end
  add("")
  local first = #lines + 1
  if ui.given(page.views) then
    add("(views)", { name = "views", ref = page.views })
  end
  if place.picture then
    add(place.picture.path, { path = place.picture.path })
  end
  add_parts(page.items, page.columns)
  if #page.items < (ui.given(page.total) or 0) then
    add(("… %d more"):format(page.total - #page.items), { more = true })
  end
  if #page.items > 0 and #page.named > 0 then
    add("")
  end
  add_parts(page.named)
  add("")
  add(KEYS)

  vim.bo[buffer].modifiable = true
  vim.api.nvim_buf_set_lines(buffer, 0, -1, true, lines)
  vim.bo[buffer].modifiable = false
  vim.api.nvim_buf_clear_namespace(buffer, marks, 0, -1)
  for line in pairs(headings) do
    local group = line == #lines and "Comment" or "Title"
    vim.api.nvim_buf_set_extmark(buffer, marks, line - 1, 0, { end_col = #lines[line], hl_group = group })
  end
  for _, window in ipairs(vim.fn.win_findbuf(buffer)) do
    vim.api.nvim_win_set_cursor(window, { math.min(place.line or first, #lines), 0 })
  end
end

local function ref_of(place)
  return place.ref or place.value and place.value.ref
end

--- Answers only while the user is still at the place from which it was asked.
local function ask(name, argument, on_answer)
  local origin = here()
  server.ask(name, argument, function(answer)
    if here() == origin and vim.api.nvim_buf_is_valid(buffer) then
      on_answer(answer)
    end
  end, client)
end

local function fetch(place, on_fetched)
  local ref = ref_of(place)
  if not ref then
    return on_fetched()
  end
  ask("parts", { ref = ref, limit = PAGE }, function(page)
    place.page = page
    if page.kind == "picture" then
      return ask("picture", { ref = ref }, function(picture)
        place.picture = picture
        on_fetched()
      end)
    elseif place.value and not place.is_view then
      return ask("describe", { ref = ref }, function(value)
        place.value = value
        on_fetched()
      end)
    end
    on_fetched()
  end)
end

local function target_at_cursor()
  here().line = vim.fn.line(".")
  return targets[here().line] or {}
end

local function dive()
  local place, target = here(), target_at_cursor()
  if target.path then
    local _, why = vim.ui.open(target.path)
    return why and ui.fail(why)
  elseif target.more then
    local count = #place.page.items
    ask("parts", { ref = ref_of(place), offset = count, limit = PAGE }, function(page)
      if #place.page.items == count then
        vim.list_extend(place.page.items, page.items)
        place.page.total = page.total
        draw()
      end
    end)
  elseif ref_of(target) and not target.is_self then
    local deeper = vim.deepcopy(target)
    fetch(deeper, function()
      table.insert(trail, deeper)
      draw()
    end)
  end
end

local function back()
  if #trail > 1 then
    table.remove(trail)
    draw()
  end
end

local function refresh()
  target_at_cursor()
  fetch(here(), draw)
end

local function copy()
  local register, target = vim.v.register, target_at_cursor()
  local function keep(text, is_cut)
    vim.fn.setreg(register, text)
    vim.notify(("Copied %s%d characters."):format(is_cut and "the first " or "", vim.fn.strchars(text)))
  end
  local value = target.value
  if not value then
    return
  elseif not value.ref or target.is_view and value.class ~= "text" then
    keep(value.print, value.cut)
  elseif target.is_view then
    ask("text", { ref = value.ref }, function(whole)
      keep(whole.text, whole.cut)
    end)
  else
    ask("describe", { ref = value.ref, whole = true }, function(whole)
      keep(whole.print, whole.cut)
    end)
  end
end

--- Shows a value of an evaluation, under the `name` of its code.
function M.show(name, value, from_client)
  if not (buffer and vim.api.nvim_buf_is_loaded(buffer)) then
    buffer = ui.scratch_buffer("stlive://inspector", "stliveinspector")
    for key, action in pairs({ ["<CR>"] = dive, ["-"] = back, ["<BS>"] = back, r = refresh, Y = copy }) do
      vim.keymap.set("n", key, ui.guarded(action), { buffer = buffer, nowait = true })
    end
  end
  client, trail = from_client, { { name = name, value = value } }
  ui.show_buffer(buffer)
  vim.wo.wrap = false
  draw()
  fetch(here(), draw)
end

return M
