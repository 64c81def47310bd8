"""Where running code spends its time."""
