"""The player. The same JavaScript and CSS serve both the notebook and the offline page."""
