"""Keeping files and image in step."""
