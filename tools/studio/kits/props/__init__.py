"""Things that people make, at the scale of a person 1 tall. Each is on the origin, facing south.

Beside buildings, draw them at the people's `size`. What moves takes the `share` of a looping cycle.
"""
