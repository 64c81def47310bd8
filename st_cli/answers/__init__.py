"""What commands answer, as JSON and as text."""
