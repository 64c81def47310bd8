"""Saving an image, and opening it again on whatever library and bytecode the release then has."""
