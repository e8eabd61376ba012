"""A module for each game, with its `SCENES`, and the parts that they share."""
