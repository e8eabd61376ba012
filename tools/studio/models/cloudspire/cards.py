"""The pictures of relics, equipment and events."""

from tools.studio.models.cloudspire.pictures.events import EVENTS
from tools.studio.models.cloudspire.pictures.parts import sheet_of
from tools.studio.models.cloudspire.pictures.treasures import TREASURES

SHEETS = [sheet_of(name, picture) for name, picture in (TREASURES | EVENTS).items()]
