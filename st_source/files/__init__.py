"""Sources on disk: which files they are, and reading one. No other part of `st_source` touches a file."""
