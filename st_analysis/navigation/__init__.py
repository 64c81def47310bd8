"""Finding one's way in the code: symbols, references, and the structure of a document."""
