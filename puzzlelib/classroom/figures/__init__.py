"""Painting pictures and plots, with matplotlib or as SVG."""
