"""Renames: one kind of name a module. Each is done whole, or refused with the reason."""
