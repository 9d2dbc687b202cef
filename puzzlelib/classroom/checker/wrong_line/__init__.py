"""Finding the line of a student's function that has the mistake."""
