"""The table of 7 Wonders Armada: drawing, clicks and animation."""
