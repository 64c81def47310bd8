"""Reading and changing the code in the image."""
