"""`refactor`: changes to the files that keep what the code does."""
