"""Trees, plants, land, water and air, and the settings that are made of them.

Each stands on the origin, at a toy's scale: a tree is half as tall again as a person. What moves
takes the `share` of its cycle, and loops.
"""
