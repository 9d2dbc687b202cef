"""Homework: making the student edition, and marking a folder of hand-ins.

student_edition.py makes the homework. Marking starts in folder.py, and uses these in order:

1. hand_ins.py finds the students' files, and reads their cells.
2. cells.py runs the cells in another process. That process is shell.py, with namespace.py, and
   the two talk with messages.py.
3. marker.py chooses the function that answers each exercise. timed_checker.py checks it, score.py
   gives its score, and notes.py adds notes for the teacher. The results are in marks.py.
4. table.py writes marks.csv or marks.xlsx, feedback.py writes each student's page, and summary.py
   gives the text that the command prints.
"""
