-- Indents by counting brackets, which works while a block is still unclosed. Neovim itself reads no indent query.

---A line without its texts and its comment.
---@param number integer
---@return string
local function code(number)
  local line = vim.fn.tr(vim.fn.getline(number), '｛｝（）［］／＂', '{}()[]/"')
  return vim.trim((line:gsub('\\.', ''):gsub('"[^"]*"', '""'):gsub('//.*', '')))
end

---The line that opens the innermost bracket around the start of this one.
---@param number integer
---@return integer?
local function opening_line(number)
  local depth = 0
  for above = number - 1, 1, -1 do
    for bracket in code(above):reverse():gmatch('[][(){}]') do
      depth = depth + (bracket:find('[])}]') and 1 or -1)
      if depth < 0 then
        return above
      end
    end
  end
end

---@param number integer
---@return boolean
local function carries_on(number)
  local line, before = code(number), ' ' .. code(vim.fn.prevnonblank(number - 1))
  local first, last = line:match('^[%w_\128-\255]+'), before:match('%s(%l+)$')
  if line:find('^{') then
    return false
  end
  return vim.list_contains({ 'and', 'or', 'then' }, first)
    or (first == 'else' and not before:find('}$'))
    or vim.list_contains({ 'and', 'or', 'then', 'else' }, last)
    or line:find('^%.') ~= nil
    or before:find('[-+*/%%=<>:]$') ~= nil
end

---@param number integer
---@return integer columns
return function(number)
  local opening, step = opening_line(number), vim.fn.shiftwidth()
  -- The brace after a heading of several lines belongs to the first of them.
  while opening and opening > 1 and code(opening):find('{$') and carries_on(opening) do
    opening = opening - 1
  end
  local outer = opening and vim.fn.indent(opening) or -step
  if code(number):find('^[])}]') then
    return math.max(outer, 0)
  end
  return outer + step + (carries_on(number) and step or 0)
end
