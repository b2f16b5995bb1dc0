-- Settings for each .vrflow buffer.

vim.bo.commentstring = '// %s'
vim.bo.comments = ':///,://'
vim.bo.expandtab = true
vim.bo.shiftwidth = 2
vim.bo.softtabstop = -1
vim.bo.indentexpr = "v:lua.require'vrflow.indent'(v:lnum)"
vim.bo.indentkeys = '0},0),0],!^F,o,O'
vim.b.undo_ftplugin = 'setlocal commentstring< comments< expandtab< shiftwidth< softtabstop< indentexpr< indentkeys<'

if require('vrflow.parser').load() then
  vim.treesitter.start()
  vim.wo[0][0].foldmethod = 'expr'
  vim.wo[0][0].foldexpr = 'v:lua.vim.treesitter.foldexpr()'
  vim.wo[0][0].foldlevel = 99
  vim.b.undo_ftplugin = vim.b.undo_ftplugin
    .. " foldmethod< foldexpr< foldlevel< | call v:lua.vim.treesitter.stop()"
end

if vim.fn.executable('vrflow') == 0 then
  vim.notify_once(
    "VRFlow: `vrflow` isn't on the PATH. To install it, run `cargo install --locked --path .` in VRFlow's folder.",
    vim.log.levels.WARN
  )
end
