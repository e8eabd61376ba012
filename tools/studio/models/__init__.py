"""A module for each folder of sprites: `models/<place>/<folder>.py` lists its `SHEETS`."""
