"""Each game's light: a sun from the left, a rim from behind, and the sky."""

from typing import NamedTuple


class Light(NamedTuple):
    sun: str
    strength: float
    #: Degrees above the horizon, and round from the camera to its left.
    height: float
    bearing: float
    #: What fills the shadows.
    ambient: str
    rim: str
    rim_strength: float
    #: A picture's sky, from its top to the horizon. Far things fade into the last.
    sky: tuple[str, ...]
    #: The colour of the clouds, if there are any.
    clouds: str = "#ffffff"
    stars: bool = False


DAY = Light("#fff0d4", 3.0, 50, 50, "#a8b4d4", "#dceaff", 1.6, ("#4d94dc", "#93c4ee", "#e6f0f0"))
SEA = Light("#fff6e0", 3.3, 46, 48, "#a8bcdc", "#d4f4ff", 1.6, ("#2f8fdc", "#7fcdf0", "#f4f4e0"))
GOLDEN = Light(
    "#ffdca0", 3.4, 30, 55, "#a8a4c4", "#ffd8b0", 2.2, ("#5a88c4", "#f0c8a0", "#ffe6b0"), "#fff0d8"
)
DUSK = Light(
    "#ffc08c", 3.0, 24, 55, "#7874ac", "#9cb4ff", 3.0, ("#2a2058", "#8a4a84", "#f09a68"), "#c87890"
)
NIGHT = Light(
    "#b8c4ff", 2.0, 40, 45, "#545488", "#c8a0ff", 3.5, ("#0e0c28", "#282058", "#54407c"), "", True
)
STORM = Light(
    "#e8ecf4", 2.4, 42, 50, "#8894ac", "#c8e0ff", 2.4, ("#2c3448", "#566880", "#98a8b0"), "#3a4458"
)
