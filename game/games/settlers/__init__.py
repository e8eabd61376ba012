"""Imperial Settlers: five rounds of building, dealing and razing."""
