"""The rules of Edge of Darkness, a file per chapter of the rulebook."""
