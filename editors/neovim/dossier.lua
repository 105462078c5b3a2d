vim.lsp.config("dossier", { cmd = { "dossier", "lsp" }, filetypes = { "yaml", "json", "csv", "tsv", "po" }, root_markers = { "pack.yaml" }, workspace_required = true })
vim.lsp.enable("dossier")

-- The built-in packs are inside the program, so the server supplies their text.
vim.api.nvim_create_autocmd("BufReadCmd", {
  pattern = "dossier://*",
  callback = function(event)
    local client = vim.lsp.get_clients({ name = "dossier" })[1]
    local answer = client:request_sync("workspace/textDocumentContent", { uri = event.match }, 5000)
    vim.api.nvim_buf_set_lines(event.buf, 0, -1, false, vim.split(answer.result.text, "\n"))
    vim.bo[event.buf].buftype = "nofile"
    vim.bo[event.buf].modifiable = false
    vim.bo[event.buf].syntax = "yaml"
  end,
})
