"""Matplotlib figures: what the puzzles draw with, and what is made of their drawings."""
