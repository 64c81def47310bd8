"""From the image to the files."""
