"""The `stlive` command."""
