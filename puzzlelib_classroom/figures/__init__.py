"""Painting shapes: svg.py for the player, and painting.py with matplotlib, for files and stills."""
