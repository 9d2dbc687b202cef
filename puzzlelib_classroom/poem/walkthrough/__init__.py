"""What the player shows for Literature Club.

steps.py writes the captions and questions, and own_rule.py those of a user's rule. scenes.py has
the values that one picture shows. drawing.py draws them, with the words and bars of pieces.py.
"""
