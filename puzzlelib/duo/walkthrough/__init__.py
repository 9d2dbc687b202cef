"""What the player shows for Uno Duo.

steps.py     the captions, questions and scenes
drawing.py   the picture of a scene; cards.py draws one card
form.py      the input boxes
presets.py   the example inputs, and the rules in brief
"""
