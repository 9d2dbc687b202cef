"""What the player shows for Uno Duo. steps.py writes the captions, and drawing.py the picture."""
