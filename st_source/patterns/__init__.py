"""Pharo's pattern language: searching and rewriting code by its syntax tree."""
