"""What a user can do, and what each result means. The fronts decode, call one operation, and render."""
