"""The commands, in folders that follow the help's headings. `st_cli.line.catalog` says which is where."""
