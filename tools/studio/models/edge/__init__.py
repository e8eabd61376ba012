"""The models of Edge of Darkness."""
