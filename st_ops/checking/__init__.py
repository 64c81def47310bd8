"""Checking and formatting a project's files, for CI and agents."""
