"""The image as a process and a snapshot."""
