"""What the files declare and use, kept small enough to hold all of Pharo."""
