"""The table of Founders of Gloomhaven."""
