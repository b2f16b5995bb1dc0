-- Uses the plugin in a real Neovim, set up as docs/editors.md says. `./dev editors test` runs it.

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
