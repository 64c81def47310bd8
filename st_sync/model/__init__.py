"""Definitions as the files and the image have them, side by side."""
