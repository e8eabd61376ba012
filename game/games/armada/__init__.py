"""7 Wonders with its Armada expansion."""
