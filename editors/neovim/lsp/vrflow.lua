-- How to start the language server.

---@type vim.lsp.Config
return { cmd = { 'vrflow', 'lsp' }, filetypes = { 'vrflow' }, root_markers = { '.git' } }
