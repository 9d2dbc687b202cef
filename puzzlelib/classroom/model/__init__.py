"""The data that a puzzle gives to the rest of the classroom. Start with contract.py.

contract.py   all that a puzzle must provide
steps.py      Step and Question: what a walkthrough is made of
shapes.py     Shape, Piece, Group and Canvas: what a picture is made of
task.py       Task and Mistake: an exercise, and how to test it
"""
