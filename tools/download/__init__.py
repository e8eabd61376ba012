"""Turns the folder that PyInstaller built into a download."""
