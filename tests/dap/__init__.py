"""Tests of st-dap, through its real process."""
