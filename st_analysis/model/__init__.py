"""Documents, the codebase that they make up, and what the names and expressions in them mean."""
