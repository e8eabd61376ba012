"""What the bots know of Imperial Settlers."""
