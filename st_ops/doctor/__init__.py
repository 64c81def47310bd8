"""What is wrong with the setup, and what to do about it."""
