"""All the figures, by the land in which they are portrayed."""

from tools.studio.models.cloudspire.figures.defaults import defaults
from tools.studio.models.cloudspire.figures.rigs import Unit
from tools.studio.paints import Colour


def peoples(colour: Colour) -> dict[str, dict[str, Unit]]:
    """Those who serve anyone wear `colour`."""
    return {
        "meadow": defaults(colour),
    }
