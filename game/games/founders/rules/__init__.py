"""The rules of Founders of Gloomhaven, a file per chapter of the rulebook."""
