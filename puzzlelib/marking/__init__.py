"""Marking a folder of hand-ins: find them, run their cells, check and score, and write it up."""
