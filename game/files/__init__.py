"""Readers for tables and Tiled maps, safe writing, and the data folders."""
