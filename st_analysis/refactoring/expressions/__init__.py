"""Refactorings of expressions and statements."""
