"""The fade from one scene to the next."""

from pygame import Surface

_SECONDS = 0.18


class Fade:
    """Laid over each frame and lifted before the next, so that the painter keeps to patches."""

    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._old: Surface | None = None
        self._beneath: Surface | None = None
        self._left = 0.0

    def begin(self) -> None:
        self._old, self._left = self._surface.copy(), _SECONDS

    def advance(self, seconds: float) -> bool:
        """Whether a frame is due."""
        due, self._left = self._old is not None, self._left - seconds
        if self._left <= 0:
            self._old = None
        return due

    def lift(self) -> None:
        if self._beneath is not None:
            self._surface.blit(self._beneath)

    def lay(self) -> None:
        if self._old is None:
            self._beneath = None
            return
        self._beneath = self._beneath or Surface(self._surface.get_size(), 0, self._surface)
        self._beneath.blit(self._surface)
        self._old.set_alpha(round(255 * self._left / _SECONDS))
        self._surface.blit(self._old)
