"""What the player shows for the entrance code. scenes.py has the values that one picture shows.

                      captions and questions   picture
the table of splits   steps.py                 table_drawing.py
a pick or a merge     split_steps.py           drawing.py, with the digits of tiles.py
a user's own rule     own_rule.py
"""
