"""All the figures, by the land in which they are portrayed."""

from tools.studio.models.cloudspire.figures.brawnen import BRAWNEN
from tools.studio.models.cloudspire.figures.defaults import defaults
from tools.studio.models.cloudspire.figures.grovetenders import GROVETENDERS
from tools.studio.models.cloudspire.figures.heirs import HEIRS
from tools.studio.models.cloudspire.figures.mercenaries import mercenaries
from tools.studio.models.cloudspire.figures.narora import NARORA
from tools.studio.models.cloudspire.figures.rigs import Unit
from tools.studio.models.cloudspire.figures.sites import SITES
from tools.studio.models.cloudspire.figures.wilds import WILDS
from tools.studio.paints import Colour, plain


def peoples(colour: Colour) -> dict[str, dict[str, Unit]]:
    """Those who serve anyone wear `colour`."""
    return {
        "brawnen": BRAWNEN,
        "grovetenders": GROVETENDERS,
        "heirs": HEIRS,
        "narora": NARORA,
        "market": mercenaries(colour),
        "wilds": WILDS | SITES,
        "meadow": defaults(colour),
    }


#: A card has no owner to take a colour from.
PORTRAYED = peoples(plain("#1f9490"))
