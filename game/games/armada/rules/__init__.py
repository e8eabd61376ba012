"""The rules of 7 Wonders Armada, a file per chapter of the rulebook."""
