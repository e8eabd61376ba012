"""What the dioramas and landscapes are made of."""
