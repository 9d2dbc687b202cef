"""All that the three puzzles share. You do not need to read it to understand an algorithm."""
