"""The data that a puzzle gives to the rest of the classroom. Start with puzzle.py."""
