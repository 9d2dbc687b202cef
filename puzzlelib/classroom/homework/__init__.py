"""Homework: making the student edition, and marking a folder of hand-ins."""
