"""A diorama for each card."""

from tools.studio.models.settlers.decks import (
    barbarians,
    country,
    defaults,
    egyptians,
    japan,
    romans,
    townsfolk,
)

_DECKS = country, townsfolk, romans, barbarians, egyptians, japan
DIORAMAS = [each for deck in _DECKS for each in deck.card.dioramas] + defaults.DEFAULTS
