"""The models of Imperial Settlers."""
