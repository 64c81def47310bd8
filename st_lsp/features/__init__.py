"""One file per feature. Each registers its handlers through `st_lsp.registry` when imported."""
