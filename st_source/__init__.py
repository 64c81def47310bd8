"""Smalltalk and Tonel text. No I/O."""
