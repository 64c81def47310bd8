"""Running code, and what its end means."""
