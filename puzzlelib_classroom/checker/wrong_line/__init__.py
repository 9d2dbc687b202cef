"""Finding the line of a student's function that has the mistake.

repair.py looks for the smallest edit that makes every test pass. It tries the lesson's own lines,
and the edits of edits.py. find.py names the repaired line, or else says what the recording shows.
"""
