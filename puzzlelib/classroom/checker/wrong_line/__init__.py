"""Finding the line of a student's function that has the mistake.

repair.py looks for one edit that makes every test pass. The edits come from lesson.py, and
from edits.py. find.py names the lines of those repairs, or else says what the recording shows.
"""
