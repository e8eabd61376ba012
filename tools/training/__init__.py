"""Trains the bots, and measures them against earlier ones."""

# Before numpy, whose threads it limits.
import game.bots.learned  # noqa: F401
