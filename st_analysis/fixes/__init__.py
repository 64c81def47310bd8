"""Quick fixes and small refactorings: each offer is a title with its edits."""
