"""Scenes, widgets, sprites, animation and sound. Knows no game."""
