"""The commands, one module for each area. `st_cli.catalog` says which module has which."""
