"""Rigs, buildings and props that the models of all games share."""
