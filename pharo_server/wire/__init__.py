"""The connection to an image's server, and the messages that travel on it."""
