-- Makes Neovim know .vrflow files, and start the language server for them.

vim.filetype.add({ extension = { vrflow = 'vrflow' } })
vim.lsp.enable('vrflow')
