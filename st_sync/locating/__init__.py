"""Finding the image's code in files."""
