"""The models of 7 Wonders Armada."""
