"""What the bots know of 7 Wonders Armada."""
