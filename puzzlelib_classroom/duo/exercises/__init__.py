"""How solutions to Uno Duo are tested, and its worksheet."""
