"""The code in the image: reading it, changing it, and settling where it differs from the files."""
