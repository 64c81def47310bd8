"""The image as a process and a file: stopping, copying, resetting and attaching it, and what it loads."""
