"""Bots: the same search and levels for every game."""

from game.bots.levels import LEVELS, Bot, make_bot, styles_of

__all__ = ["LEVELS", "Bot", "make_bot", "styles_of"]
