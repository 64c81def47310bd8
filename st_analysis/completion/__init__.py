"""What could stand at the cursor, and descriptions of it."""
