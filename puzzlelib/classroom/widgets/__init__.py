"""What a notebook shows. Start with editor.py.

editor.py       input boxes above a player. Its parts are form.py (the boxes), history.py (the
                Preset list), keeping.py (Keep in notebook) and exporting.py.
hunt.py         the bug hunt, which is a kind of editor
watch.py        an editor that shows a student's own run: watch_steps.py has the captions, and
                watch_drawing.py has the picture
report.py       a check's progress, and the buttons under its report
experiment.py   a plot with sliders
live.py         the box that holds each of these; controls.py has buttons, rows and messages
"""
