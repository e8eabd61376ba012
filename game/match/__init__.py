"""A game in progress: seats, history, undo and saves."""
