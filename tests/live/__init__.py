"""Tests of the image's server and its launcher."""
