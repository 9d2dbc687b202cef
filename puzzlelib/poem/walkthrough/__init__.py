"""What the player shows for Literature Club: steps, pictures, input boxes and presets."""
