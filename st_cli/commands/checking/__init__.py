"""The commands for CI: `check` and `format`."""
