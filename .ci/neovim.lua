-- Drives `dossier lsp` through Neovim's own client, in a layer whose cards/new.yaml is open.
local function wait_for(what, is_done)
  assert(vim.wait(60000, is_done, 20), "Neovim never saw " .. what)
end

local function has_error(code)
  return vim.iter(vim.diagnostic.get(0)):any(function(found) return found.code == code end)
end

local function line(number)
  return vim.fn.getline(number)
end

local function check()
  wait_for("the server", function() return #vim.lsp.get_clients({ bufnr = 0 }) == 1 end)
  local cards = vim.api.nvim_get_current_buf()
  local status = [[- {id: chill, name: "🧊 Chill", Max_stacks: 3}]]
  vim.cmd.edit("statuses/new.yaml")
  wait_for("the second file", function() return #vim.lsp.get_clients({ bufnr = 0 }) == 1 end)
  vim.fn.setline(1, status)
  wait_for("the unknown key", function() return has_error("unknown_key") end)
  local column = vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })[1].col
  assert(status:sub(column + 1, column + 3) == "Max", "the diagnostic is at the wrong column")
  vim.fn.cursor(1, column + 1)
  vim.lsp.buf.code_action({ apply = true })
  wait_for("the fix", function() return line(1):find("max_stacks") ~= nil and not has_error("unknown_key") end)

  vim.fn.cursor(1, 9)
  vim.lsp.buf.rename("frost")
  wait_for("the rename", function() return line(1):find("id: frost") ~= nil end)
  vim.api.nvim_set_current_buf(cards)
  assert(line(3) == "  effects: [{apply: frost}]", line(3))

  vim.fn.setline(3, "  effects: [{apply: {status: fr")
  local at = { textDocument = vim.lsp.util.make_text_document_params(), position = { line = 2, character = #line(3) } }
  local items = vim.lsp.get_clients()[1]:request_sync("textDocument/completion", at, 60000, cards).result.items
  assert(vim.iter(items):any(function(item) return item.label == "bleeding" end), "no status is offered")

  vim.fn.setline(3, "  cost: 1")
  vim.fn.cursor(1, 8)
  vim.lsp.buf.definition()
  wait_for("the built-in card", function() return vim.fn.bufname():find("^dossier://") ~= nil and line(".") == "- id: slash" end)
end

local has_passed, fault = pcall(check)
io.stdout:write(has_passed and "Neovim shows, fixes, renames, completes and follows.\n" or fault .. "\n")
vim.cmd(has_passed and "qall!" or "cquit")
