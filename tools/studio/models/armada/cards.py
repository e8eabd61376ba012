"""A picture for each card and leader, and `any_<colour>` for those that players add."""

from tools.studio.models.armada.scenes import (
    civic,
    commerce,
    expansion_guilds,
    guilds,
    institutions,
    materials,
    military,
    navigation,
    queens,
    rulers,
    science,
    statesmen,
    thinkers,
    underworld,
)

SHEETS = [
    *civic.SHEETS,
    *commerce.SHEETS,
    *expansion_guilds.SHEETS,
    *guilds.SHEETS,
    *institutions.SHEETS,
    *materials.SHEETS,
    *military.SHEETS,
    *navigation.SHEETS,
    *queens.SHEETS,
    *rulers.SHEETS,
    *science.SHEETS,
    *statesmen.SHEETS,
    *thinkers.SHEETS,
    *underworld.SHEETS,
]
