"""What the player shows for Uno Duo: steps, pictures, input boxes and presets."""
