"""Finding the line of a student's function that has the mistake.

recording.py lists what each line did on the input that failed. repair.py tries the edits of
edits.py, to see if one makes every test pass. find.py uses both results to choose a line.
"""
