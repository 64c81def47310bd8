"""What a project's code means. It needs no server, event loop or image: `analysis.py` is the way in."""
