-- Uses the plugin in a real Neovim, set up as docs/editors.md says. `./dev editors test` runs it.

local PATIENCE = 60000

local scene = {
  'var score = 0',
  'object door {',
  '  state closed {',
  '    on click if score > 1',
  '      and score < 9 {',
  '      print("{score} }") // {',
  '      -> open',
  '    }',
  '  }',
  '  state open {',
  '    enter { score = scroe + 1 }',
  '  }',
  '}',
}

local function expect(what, found, wanted)
  assert(vim.deep_equal(found, wanted), ('%s: found %s, not %s'):format(what, vim.inspect(found), vim.inspect(wanted)))
  io.write('ok  ', what, '\n')
end

local path = vim.fn.tempname() .. ' 门.vrflow'
vim.fn.writefile(scene, path)
vim.cmd.edit(vim.fn.fnameescape(path))
expect('the file type', vim.bo.filetype, 'vrflow')

vim.treesitter.get_parser():parse()
local captures = vim.treesitter.get_captures_at_pos(0, 2, 9)
expect("a state's colour", captures[#captures].capture, 'label')
expect('the folds', { vim.fn.foldlevel(1), vim.fn.foldlevel(2), vim.fn.foldlevel(7) }, { 0, 1, 3 })

vim.cmd('silent %left | silent normal! gg=G')
expect('indenting', vim.api.nvim_buf_get_lines(0, 0, -1, true), scene)

local buffer = vim.api.nvim_get_current_buf()
local function errors()
  return vim.diagnostic.get(buffer, { severity = vim.diagnostic.severity.ERROR })
end

vim.wait(PATIENCE, function()
  return vim.tbl_get(errors(), 1, 'col') == 20
end)
local first = assert(errors()[1], 'no error was reported')
expect('the error', { #errors(), first.code, first.lnum, first.col }, { 1, 'unknown-name', 10, 20 })

vim.api.nvim_buf_set_text(buffer, 10, 20, 10, 25, { 'score' })
vim.wait(PATIENCE, function()
  return #errors() == 0
end)
expect('the error goes once it is mended', errors(), {})

vim.api.nvim_buf_set_lines(buffer, 6, 7, true, { '      -> ' })
local client = vim.lsp.get_clients({ bufnr = buffer })[1]
local place = { textDocument = { uri = vim.uri_from_bufnr(buffer) }, position = { line = 6, character = 9 } }
local result = assert(client:request_sync('textDocument/completion', place, PATIENCE, buffer)).result
local offered = {}
for _, item in ipairs(result.items or result) do
  offered[item.label] = true
end
expect('states after an arrow', { offered.closed, offered.open, offered.score }, { true, true })
