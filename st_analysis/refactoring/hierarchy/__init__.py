"""Refactorings that move methods and slots between a class, its relatives and its other side."""
