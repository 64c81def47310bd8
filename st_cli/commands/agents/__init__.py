"""For agents and models."""
