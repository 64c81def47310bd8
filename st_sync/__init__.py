"""Keeps Tonel files and the image in step."""
