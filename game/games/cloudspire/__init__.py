"""Cloudspire: a tower-defence game on floating isles."""
