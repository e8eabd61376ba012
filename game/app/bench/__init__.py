"""`quintet bench`: what the engine, the bots and the window cost on this machine."""
