"""What needs, or sets up, real Pharo."""
