"""The models of Cloudspire."""
