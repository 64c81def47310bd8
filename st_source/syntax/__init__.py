"""Smalltalk code: tokens, trees, scopes and rewriting."""
