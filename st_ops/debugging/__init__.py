"""Looking at suspended sessions, moving them, and breakpoints."""
