"""Edge of Darkness: guilds craft one shared deck, whose backs attack from a cube tower."""
