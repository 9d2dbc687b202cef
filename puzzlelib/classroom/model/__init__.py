"""The data that a puzzle gives to the rest of the classroom: steps, shapes and exercises."""
