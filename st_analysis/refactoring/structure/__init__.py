"""Refactorings of whole definitions and packages."""
