"""Homework: making the student edition, and marking a folder of hand-ins.

student_edition.py makes the homework. solutions.py removes what the teacher has marked, and
leaks.py makes sure that no solution is left. statements.py finds code in any text.
Marking starts in folder.py, and uses these in order:

1. hand_ins.py finds the students' files, and reads their cells.
2. cells.py runs the cells in another process, shell.py, and collects the student's attempts.
3. marker.py chooses each exercise's best attempt. score.py scores one attempt, and doubts.py
   removes a score that may be unfair.
4. table.py writes marks.csv or marks.xlsx, feedback.py writes each student's page, and summary.py
   gives the text that the command prints.
"""
