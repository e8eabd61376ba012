"""The pictures on the cards: a module for each kind of card, and what they share."""
