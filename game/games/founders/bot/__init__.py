"""What the bots know of Founders of Gloomhaven."""

from game.games.founders.bot.tactics import FoundersTactics

__all__ = ["FoundersTactics"]
