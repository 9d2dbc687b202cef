"""What a notebook shows. Start with editor.py.

editor.py       input boxes above a player. It uses history.py (the Preset list) and saving.py.
subject.py      what an editor shows. The next two are other subjects.
hunt.py         the bug hunt
watch.py        a student's own run: watch_steps.py has the captions, and
                watch_drawing.py has the picture
report.py       a check's progress, and the buttons under its report
experiment.py   a plot with sliders
live.py         the player, and the box that holds each of these
controls.py     buttons, rows and messages
"""
