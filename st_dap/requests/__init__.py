"""One module for each group of DAP requests."""
