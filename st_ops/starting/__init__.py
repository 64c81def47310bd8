"""Starting an image, and giving it back what its predecessor held."""
