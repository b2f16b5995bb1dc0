-- Gives Neovim the tree-sitter grammar that lies beside this plugin, compiling it on first use and after an update.

local M = {}

local editors = vim.fn.fnamemodify(vim.uv.fs_realpath(debug.getinfo(1, 'S').source:sub(2)), ':h:h:h:h')
local grammar = editors .. '/tree-sitter'
local sources = { grammar .. '/src/parser.c', grammar .. '/src/scanner.c' }
local is_loaded = false

---@param path string
---@return string
local function read(path)
  return table.concat(vim.fn.readfile(path), '\n')
end

---@return string library
local function compile()
  local version = vim.fn.sha256(read(sources[1]) .. read(sources[2])):sub(1, 16)
  local library = ('%s/vrflow/%s.so'):format(vim.fn.stdpath('cache'), version)
  if not vim.uv.fs_stat(library) then
    vim.fn.mkdir(vim.fs.dirname(library), 'p')
    -- Another Neovim mustn't load it half written.
    local unfinished = library .. vim.fn.getpid()
    local result = vim.system({ 'cc', '-shared', '-fPIC', '-O2', '-o', unfinished, unpack(sources) }):wait()
    assert(result.code == 0, result.stderr)
    assert(vim.uv.fs_rename(unfinished, library))
  end
  return library
end

---@return boolean is_ready
function M.load()
  if is_loaded then
    return true
  end
  local is_built, library = pcall(compile)
  if not is_built then
    vim.notify_once('VRFlow: highlighting needs a working C compiler, `cc`.\n' .. library, vim.log.levels.WARN)
    return false
  end
  assert(vim.treesitter.language.add('vrflow', { path = library }))
  for _, name in ipairs({ 'highlights', 'folds', 'indents' }) do
    vim.treesitter.query.set('vrflow', name, read(('%s/queries/%s.scm'):format(grammar, name)))
  end
  is_loaded = true
  return true
end

return M
