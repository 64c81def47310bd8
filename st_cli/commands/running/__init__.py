"""Running and debugging code."""
