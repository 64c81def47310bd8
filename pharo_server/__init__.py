"""The image side: the server's Smalltalk sources, its client and the launcher."""
