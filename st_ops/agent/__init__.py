"""A language model at work in the image, and the carrying of its requests, which keeps the key out of it."""
