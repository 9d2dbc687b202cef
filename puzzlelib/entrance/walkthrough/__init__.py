"""What the player shows for the entrance code.

steps.py           the captions and questions about the table of splits
split_steps.py     the captions and questions of a pick, and of a merge
own_rule.py        the steps of a user's own pick or merge
scenes.py          the values that one picture shows
drawing.py         the picture of a pick or a merge; tiles.py draws its parts
table_drawing.py   the picture of the table
form.py            the input boxes
presets.py         the example inputs, and the rules in brief
"""
