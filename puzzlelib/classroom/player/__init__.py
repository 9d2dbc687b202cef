"""The player: one JavaScript file that serves both the notebook and the offline page."""
