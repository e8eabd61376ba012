"""The rules of Cloudspire, a file per chapter of its rulebook."""
