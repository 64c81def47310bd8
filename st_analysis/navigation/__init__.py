"""Finding one's way in the code: definitions, references, callees and search."""
