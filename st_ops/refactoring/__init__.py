"""Applying a refactoring to the files and the image, and taking it back."""
