"""Menus, the window's main loop, and the command line."""
