"""Refactorings: each answers a `Change`, or raises a `Refusal`. None writes a file."""
