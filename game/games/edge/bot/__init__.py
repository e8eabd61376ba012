"""What the bots know of Edge of Darkness."""
