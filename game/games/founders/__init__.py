"""Founders of Gloomhaven: one city, built by all, in which every use of a resource scores."""
