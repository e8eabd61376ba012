"""Buildings, and their parts. Each stands on the origin and faces south; place it with `at`.

A door is 0.45 high and a storey 0.6. Width runs in x and depth in y. A `#rrggbb` or a `seat()` is
given the pattern that suits its part; any other `Paint` is used as it is.

Parts: `layout`, `roofs`, `fittings`, `masonry`, `forts`, `tents`.
Styles: `timber`, `classical`, `roman`, `egyptian`, `japanese`, `barbarian`, `gothic`.
"""
