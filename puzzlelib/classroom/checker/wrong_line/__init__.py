"""Finding the line of a student's function that has the mistake.

repair.py tries the edits of edits.py, to see if one makes every test pass. find.py chooses a line,
from that repair and from the recording of the run that failed.
"""
