"""What the player shows for the entrance code: steps, pictures, input boxes and presets."""
