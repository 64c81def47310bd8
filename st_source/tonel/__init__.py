"""Tonel files: reading them, and writing or patching one definition at a time."""
