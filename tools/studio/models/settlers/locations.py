"""The cards as they stand in a village."""

from tools.studio.models.settlers.decks import DIORAMAS

SHEETS = [each.cut_out() for each in DIORAMAS]
