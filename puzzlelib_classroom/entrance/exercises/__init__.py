"""How solutions to the entrance code are tested, and its worksheet."""
