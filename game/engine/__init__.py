"""What the rules of all games share. Standard library only."""
