"""The table of Cloudspire."""
