"""The table of Edge of Darkness."""
