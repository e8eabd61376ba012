"""What Cloudspire's bots know."""

from game.games.cloudspire.bot.tactics import CloudspireTactics

__all__ = ["CloudspireTactics"]
