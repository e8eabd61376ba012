"""Self-play: fits a game's weights, and calibrates its chance of winning."""
