"""The models of Founders of Gloomhaven."""
