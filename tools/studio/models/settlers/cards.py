"""The cards' pictures."""

from tools.studio.models.settlers.decks import DIORAMAS

SHEETS = [each.picture() for each in DIORAMAS]
