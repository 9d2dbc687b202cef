"""The notebook side: editors, the bug hunt and experiments."""
