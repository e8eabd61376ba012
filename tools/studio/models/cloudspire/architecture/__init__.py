"""The factions' fortresses and spires. One unit is the radius of a hex."""
