"""Listing, running and debugging SUnit tests, and the verdict on a run."""
