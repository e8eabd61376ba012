"""Development scripts that make the committed art, sounds and screenshots."""
