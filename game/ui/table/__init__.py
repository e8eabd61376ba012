"""The table that all games share. A game's table subclasses `scene.TableScene`."""
