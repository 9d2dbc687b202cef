"""What the player shows for Literature Club.

steps.py       the captions
questions.py   the questions for Practice
own_rule.py    the steps of a user's own score or winners
scenes.py      the values that one picture shows
drawing.py     the picture; rows.py arranges the words, and pieces.py draws words and bars
form.py        the input boxes
presets.py     the example inputs, and the rules in brief
"""
