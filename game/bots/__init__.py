"""Bots: the same search and levels for every game."""

from game.bots.levels import LEVELS, Bot, make_bot

__all__ = ["LEVELS", "Bot", "make_bot"]
