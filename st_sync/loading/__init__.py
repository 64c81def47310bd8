"""From the files to the image."""
