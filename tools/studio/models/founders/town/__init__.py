"""The buildings and the ground of the city. A cell is one unit wide."""
