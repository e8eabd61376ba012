"""Sound effects. With no audio device the app runs silently."""

import time

import pygame

from game.files.folders import asset

# One sound played many times at once is only a loud noise.
_LEAST_GAP_SECONDS = 0.06


class Sounds:
    def __init__(self) -> None:
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._last_played: dict[str, float] = {}
        self._available: bool | None = None

    def play(self, name: str, volume: int) -> None:
        """`name` is a file of `assets/sounds`; `volume` runs to 100."""
        now = time.monotonic()
        if not volume or now - self._last_played.get(name, -1) < _LEAST_GAP_SECONDS:
            return
        if not self._has_device():
            return
        if name not in self._loaded:
            self._loaded[name] = pygame.mixer.Sound(asset("sounds", f"{name}.wav"))
        self._last_played[name] = now
        self._loaded[name].set_volume(volume / 100)
        self._loaded[name].play()

    def _has_device(self) -> bool:
        if self._available is None:
            try:
                pygame.mixer.init()
            except (pygame.error, NotImplementedError):
                self._available = False
            else:
                self._available = True
        return self._available
