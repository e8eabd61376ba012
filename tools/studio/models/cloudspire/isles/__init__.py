"""The ground of the isles. One unit is the radius of a hex."""
