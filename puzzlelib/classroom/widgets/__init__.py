"""The notebook side: editors, the bug hunt, watching, experiments and reports."""
