"""How solutions to Literature Club are tested, and its worksheet."""
