"""Requests, answers and events of the image's server, one module for each of its packages."""
