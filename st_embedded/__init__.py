"""A small Pharo-dialect runtime, started as a process like any VM."""
